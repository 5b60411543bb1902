//go:build linux

package desktop

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Desktop is an X server, a window manager and an empty home folder.
// It and all that it returns belong to one goroutine at a time.
type Desktop struct {
	dir       string
	display   string
	env       []string
	processes []*Process // In order of starting.
	server    *Process
	x         *client
	screen    *framebuffer
	focusSink xproto.Window // A tiny window that is given the focus to take it from a program.
	released  map[Key]time.Time
}

// Start brings up a desktop whose screen has the given size in pixels.
// The caller must Close it.
func Start(width, height int) (*Desktop, error) {
	dir, err := os.MkdirTemp("", "desktop-")
	if err != nil {
		return nil, err
	}
	d := &Desktop{dir: dir, released: map[Key]time.Time{}}
	d.env = environment(d.Home())

	err = os.Mkdir(d.Home(), 0o700)
	if err == nil {
		err = d.startServer(image.Pt(width, height))
	}
	if err == nil {
		err = d.startManager()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting a desktop: %w", err), d.Close())
	}
	return d, nil
}

// environment passes on only what programs need in order to run, so that the
// user's language, input method and SDL hints cannot affect a result.
func environment(home string) []string {
	env := []string{
		"HOME=" + home,
		"LANG=C.UTF-8",
		"SDL_AUDIODRIVER=dummy",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", // Left unset, libdbus starts a daemon that outlives us.
	}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "TMPDIR", "GOCOVERDIR"} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// Display returns the X server's name, for DISPLAY.
func (d *Desktop) Display() string { return d.display }

// ServerPID returns the X server's process id.
func (d *Desktop) ServerPID() int { return d.server.PID() }

// Home returns the folder that launched programs see as HOME.
func (d *Desktop) Home() string { return filepath.Join(d.dir, "home") }

// Close ends the processes that the desktop started and removes its files.
func (d *Desktop) Close() error {
	if d.x != nil {
		d.x.conn.Close()
	}
	for _, process := range slices.Backward(d.processes) {
		process.stop()
	}
	var err error
	if d.screen != nil {
		err = d.screen.close()
	}
	d.x, d.processes, d.screen = nil, nil, nil
	return errors.Join(err, os.RemoveAll(d.dir))
}
