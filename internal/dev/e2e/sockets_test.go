//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// networkSockets counts the game's TCP and UDP sockets. Those to the display and the sound server are of another kind.
func (g *game) networkSockets() (count int) {
	g.Helper()
	proc := fmt.Sprint("/proc/", g.process.PID())
	inodes := map[string]bool{}
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		text, _ := os.ReadFile(filepath.Join(proc, "net", table)) // a machine may lack IPv6
		for row := range strings.Lines(string(text)) {
			const inodeColumn = 9
			inodes["socket:["+strings.Fields(row)[inodeColumn]+"]"] = true
		}
	}
	open, err := filepath.Glob(filepath.Join(proc, "fd", "*"))
	g.must(err)
	for _, fd := range open {
		if target, _ := os.Readlink(fd); inodes[target] {
			count++
		}
	}
	return count
}

func TestNoSocketIsOpenBeforeHostingOrAfter(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.launch()
		g.expectScreen("title")
		g.waitDrawnAt(960, 720)
		g.tap(desktop.KeyEnd, desktop.KeyEnter)
		g.expectScreen("online")
		if n := g.networkSockets(); n != 0 {
			f.Errorf("%d sockets are open before Host or Join", n)
		}
		g.tap(desktop.KeyEnter)
		g.expectScreen(`"ask host"`)
		g.tap(desktop.KeyEnter) // this network
		g.expectScreen("connecting")
		g.expectScreen("room")
		if n := g.networkSockets(); n != 3 {
			f.Errorf("%d sockets are open, want the listener and both ends of the host's own connection", n)
		}
		g.tap(desktop.KeyEscape)
		g.expectScreen("online")
		f.must(g.process.WaitFor("the sockets to close", func() (bool, error) { return g.networkSockets() == 0, nil }))
		g.quit()
	})
}
