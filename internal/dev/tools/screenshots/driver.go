//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// driver runs one game at a time. After an error every later step does nothing, so callers check err only
// once.
type driver struct {
	desk    *desktop.Desktop
	binary  string
	process *desktop.Process
	window  *desktop.Window
	err     error
}

// files is what a player's folder holds, by path.
type files map[string][]byte

func (d *driver) try(step func() error) {
	if d.err == nil {
		d.err = step()
	}
}

// folder returns a new folder that holds some files.
func (d *driver) folder(contents files) (dir string) {
	d.try(func() (err error) { dir, err = os.MkdirTemp(d.desk.Home(), ""); return err })
	for name, data := range contents {
		path := filepath.Join(dir, name)
		d.try(func() error { return os.MkdirAll(filepath.Dir(path), 0o755) })
		d.try(func() error { return os.WriteFile(path, data, 0o644) })
	}
	return dir
}

// launch ends the last game and starts another, as a player who has some files.
func (d *driver) launch(player files, size image.Point, args ...string) {
	if d.process != nil {
		d.try(func() error { return d.process.Signal(os.Interrupt) })
		d.try(func() (err error) { _, err = d.process.Wait(); return err })
	}
	args = append(args, "--verbose", "--size", fmt.Sprintf("%dx%d", size.X, size.Y), "--data-dir", d.folder(player))
	d.try(func() (err error) { d.process, err = d.desk.Launch(exec.Command(d.binary, args...)); return err })
	d.try(func() (err error) { d.window, err = d.process.Window(); return err })
}

func (d *driver) tap(keys ...desktop.Key) { d.try(func() error { return d.desk.Tap(keys...) }) }

func (d *driver) await(logged string) {
	d.try(func() error { _, err := d.process.WaitLog(regexp.MustCompile(logged)); return err })
}

// open presses keys that lead to a screen, and waits for it.
func (d *driver) open(screen string, keys ...desktop.Key) {
	d.tap(keys...)
	d.await("name=" + screen)
}

// snap returns what the window shows now.
func (d *driver) snap() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 2, 2))
	d.try(func() error {
		taken, err := d.window.Image()
		if err == nil {
			picture = taken
		}
		return err
	})
	return picture
}

// still returns what the window shows once that has stopped changing: scenery arrives in strips, and screens slide in.
func (d *driver) still() *image.RGBA {
	const quiet = 600 * time.Millisecond
	last, since := d.snap(), time.Now()
	d.try(func() error {
		return d.process.WaitFor("a still picture", func() (bool, error) {
			time.Sleep(quiet / 6)
			if now := d.snap(); !bytes.Equal(now.Pix, last.Pix) {
				last, since = now, time.Now()
			}
			return time.Since(since) >= quiet, d.err
		})
	})
	return last
}
