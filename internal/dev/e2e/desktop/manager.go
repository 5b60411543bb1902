//go:build linux

package desktop

import (
	_ "embed" // For the window manager's configuration.
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/jezek/xgb/xproto"
)

//go:embed openbox.xml
var openboxConfig []byte

// startManager returns once the window manager has shown that it works, by focusing a window.
func (d *Desktop) startManager() error {
	if err := d.openFocusSink(); err != nil {
		return fmt.Errorf("opening a window: %w", err)
	}
	config := filepath.Join(d.dir, "openbox.xml")
	if err := os.WriteFile(config, openboxConfig, 0o600); err != nil {
		return err
	}
	manager, err := d.Launch(exec.Command("openbox", "--sm-disable", "--config-file", config))
	if err != nil {
		return err
	}
	return manager.WaitFor("the window manager", d.focusing(d.focusSink))
}

// openFocusSink opens a window of one pixel, titled as openbox.xml expects.
func (d *Desktop) openFocusSink() (err error) {
	const title = "focus-sink"
	conn := d.x.conn
	d.focusSink, err = xproto.NewWindowId(conn)
	if err != nil {
		return err
	}
	xproto.CreateWindow(conn, 0, d.focusSink, d.x.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOutput, 0, 0, nil)
	xproto.ChangeProperty(conn, xproto.PropModeReplace, d.focusSink,
		xproto.AtomWmName, xproto.AtomString, 8, uint32(len(title)), []byte(title))
	return xproto.MapWindowChecked(conn, d.focusSink).Check() // Fails too if the window was not made.
}

// focusing returns a condition that holds once the window has the keyboard.
// It asks afresh each time, since a manager that is still starting drops requests.
func (d *Desktop) focusing(window xproto.Window) func() (bool, error) {
	return func() (bool, error) {
		if ok, err := d.x.hasFocus(window); ok || err != nil {
			return ok, err
		}
		const fromPager = 2 // Requests from pagers are never refused as focus stealing.
		return false, d.x.askManager("_NET_ACTIVE_WINDOW", window, fromPager)
	}
}
