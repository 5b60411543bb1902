//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// On a German keyboard, the key of the equals sign is a dead acute accent.
const germanAcute = desktop.KeyEquals

func TestADeadKeyPlaysLikeAnyOther(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.must(f.desk.SetLayout("de"))
		f.write("settings.toml", "[keyboard]\nleft = [\"Equals\"]\n")
		g := f.start("marathon")
		g.tap(germanAcute, germanAcute, desktop.KeyX, germanAcute, desktop.KeySpace)
		g.expectLock(1)
		g.quit()
		g.wantMoves(g.current(), "left left cw left hard")
	})
}

func TestANameIsTypedWithADeadKeyAndComposeAndPasted(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.must(f.desk.SetLayout("de", "compose:caps"))
		g := f.launch("--fumen", "v115@vhAAgH")
		g.expectScreen("title")
		g.expectScreen("editor")
		g.waitDrawnAt(960, 720)
		g.tap(desktop.KeyTab, desktop.KeyDown, desktop.KeyDown, desktop.KeyDown)
		g.tap(desktop.KeyRight, desktop.KeyRight, desktop.KeyEnter) // Save
		g.expectScreen("prompt")
		g.expect("msg=typing")
		g.tap(desktop.KeyM, germanAcute, desktop.KeyE, desktop.KeyX, desktop.KeyBackspace)
		g.tap(desktop.KeyCapsLock, desktop.KeyO, desktop.KeyC, desktop.KeySpace)
		for _, key := range []desktop.Key{desktop.KeyA, desktop.KeyX, desktop.KeyV, desktop.KeyV} {
			f.must(f.desk.Chord(desktop.KeyLeftCtrl, key))
		}
		g.tap(desktop.KeyEnter)
		g.expectScreen("editor")
		g.expect(`msg="position saved"`)
		g.quit()

		saved, _ := filepath.Glob(filepath.Join(f.data, "positions", "*.toml"))
		if len(saved) != 1 {
			f.Fatalf("the saved positions are %q", saved)
		}
		position, err := os.ReadFile(saved[0])
		f.must(err)
		if !strings.Contains(string(position), "'mé© mé©'") {
			f.Errorf("the position has another name:\n%s", position)
		}
	})
}
