//go:build linux

package main

import (
	"errors"
	"image"
	"os/exec"
	"slices"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// game describes how to drive one program. Its window opens at the screen's top left corner.
type game struct {
	name    string
	command []string
	env     []string
	// begin goes from the first screen to a falling piece.
	begin func(*desktop.Desktop) error
	// well is where the piece falls and nothing else moves.
	well  image.Rectangle
	pause desktop.Key
}

func ltris() game {
	const up, down, enter = desktop.KeyUp, desktop.KeyDown, desktop.KeyEnter
	return game{
		name: "LTris", command: []string{findGame("ltris")},
		begin: func(d *desktop.Desktop) error {
			return press(d, down, enter, down, down, down, down, down, enter, up, up, up, up, enter)
		},
		well: image.Rect(70, 10, 262, 336), pause: desktop.KeyP,
	}
}

func quadrapassel() game {
	const keyPause desktop.Key = 127
	return game{
		name: "Quadrapassel", command: []string{findGame("quadrapassel")}, env: []string{"GSETTINGS_BACKEND=memory"},
		// Click its Play button, because a key pressed before the first game crashes it.
		begin: func(d *desktop.Desktop) error { return click(d, image.Pt(490, 535)) },
		well:  image.Rect(71, 61, 333, 550), pause: keyPause,
	}
}

func minofall(command []string) game {
	const countdown = 2 * time.Second
	return game{
		name: "Minofall", command: slices.Concat(command, []string{"--size", "640x480"}),
		begin: func(d *desktop.Desktop) error {
			defer time.Sleep(countdown)
			return press(d, desktop.KeyEnter)
		},
		well: image.Rect(243, 58, 397, 370), pause: desktop.KeyP,
	}
}

// findGame falls back on Debian's folder for games, which is not on every PATH.
func findGame(name string) string {
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	return "/usr/games/" + name
}

func (g game) launch(d *desktop.Desktop) (*desktop.Process, error) {
	cmd := exec.Command(g.command[0], g.command[1:]...)
	cmd.Env = g.env
	return d.Launch(cmd)
}

// press taps keys at human speed, since a game that samples the keyboard once a frame misses quicker taps.
func press(d *desktop.Desktop, keys ...desktop.Key) error {
	for _, key := range keys {
		err := d.KeyDown(key)
		time.Sleep(holdFor)
		if err := errors.Join(err, d.KeyUp(key)); err != nil {
			return err
		}
		time.Sleep(150 * time.Millisecond)
	}
	return nil
}
