//go:build linux

package desktop

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// startServer starts the X server, connects to it and maps its screen.
func (d *Desktop) startServer(size image.Point) error {
	display, err := d.launchXvfb(size)
	if err != nil {
		return err
	}
	d.display, d.env = display, append(d.env, "DISPLAY="+display)
	d.x, err = dial(display)
	if err != nil {
		return err
	}
	d.screen, err = mapFramebuffer(filepath.Join(d.dir, "Xvfb_screen0"))
	return err
}

// launchXvfb lets the server pick a free display, which it names on a pipe once it is ready.
func (d *Desktop) launchXvfb(size image.Point) (display string, err error) {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return "", err
	}
	defer ours.Close()

	cmd := exec.Command("Xvfb", "-displayfd", "3", "-fbdir", d.dir, "-nolisten", "tcp",
		"-noreset", "-nocursor", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	cmd.ExtraFiles = []*os.File{theirs}
	d.server, err = d.Launch(cmd)
	_ = theirs.Close() // So that a server that dies ends the read below.
	if err != nil {
		return "", err
	}

	if err := ours.SetReadDeadline(time.Now().Add(Timeout)); err != nil {
		return "", err
	}
	var number int
	if _, err := fmt.Fscanln(ours, &number); err != nil {
		d.server.stop() // Completes its log.
		return "", d.server.withLog(fmt.Errorf("waiting for a display: %w", err))
	}
	return fmt.Sprintf(":%d", number), nil
}
