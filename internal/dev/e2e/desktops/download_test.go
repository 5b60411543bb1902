//go:build linux

package desktops

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// nobody is the user who plays in the bare system, and can write to neither it nor the game's folder.
const nobody = 65534

// folderIn makes a folder in a system's /tmp, and returns its path as seen from inside the system.
func folderIn(t *testing.T, system, name string, owner int) string {
	t.Helper()
	dir, err := os.MkdirTemp(filepath.Join(system, "tmp"), name)
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	must(t, os.Chmod(dir, 0o755))
	must(t, os.Chown(dir, owner, owner))
	return filepath.Join("/tmp", filepath.Base(dir))
}

func TestTheArchivePlaysOnASystemWithNoSDL(t *testing.T) {
	system := flagValue("system")
	if system == "" {
		t.Skip("run by make test-dist")
	}
	if found, _ := filepath.Glob(filepath.Join(system, "usr/lib/*/libSDL*")); len(found) > 0 {
		t.Fatalf("the system has SDL: %s", found)
	}
	downloads, home := folderIn(t, system, "My Downloads ", 0), folderIn(t, system, "home", nobody)
	unpack := exec.Command("tar", "-xzf", flagValue("archive"), "-C", filepath.Join(system, downloads))
	if output, err := unpack.CombinedOutput(); err != nil {
		t.Fatalf("unpacking: %v\n%s", err, output)
	}

	desk, err := desktop.Start(1280, 800)
	must(t, err)
	t.Cleanup(func() { must(t, desk.Close()) })
	cmd := exec.Command(filepath.Join(downloads, "minofall/minofall"), "--verbose", "--mode", "zen", "--seed", "1")
	cmd.Dir, cmd.Env = "/", []string{"HOME=" + home}
	cmd.SysProcAttr = &syscall.SysProcAttr{Chroot: system, Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	game, err := desk.Launch(cmd)
	must(t, err)
	window, err := game.Window()
	must(t, err)

	// Space also resumes the game if it has paused. Only a piece that the key dropped scores.
	scored := regexp.MustCompile(`msg=locked .* score=[1-9]`)
	must(t, game.WaitFor("a dropped piece", func() (bool, error) {
		return scored.MatchString(game.Log()), desk.Tap(desktop.KeySpace)
	}))
	picture, err := window.WaitImage("a piece at the floor", pieceAtTheFloor)
	must(t, err)
	if dir := flagValue("shots"); dir != "" {
		must(t, desktop.SavePNG(filepath.Join(dir, "archive.png"), picture))
	}
	must(t, window.RequestClose())
	expectCleanExit(t, game)
}
