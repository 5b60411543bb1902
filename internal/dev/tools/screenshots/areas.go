//go:build linux

package main

import (
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/game/seat"
)

// learn shows Learn's first screen, the opener trainer, the puzzles and the editor.
func (d *driver) learn() []*image.RGBA {
	const diagram = "v115@9gilwhDeR4glRpwhCeR4wwg0RpwhBeBtxwi0whCeBt?wwJeAgWYAFLDmClcJSAVDEHBEooRBUoAVBpyaPC"
	size := image.Pt(1152, 720)
	d.launch(nil, size)
	d.await("name=title")
	d.open("learn", desktop.KeyRight, desktop.KeyRight, desktop.KeyEnter)
	hub := d.still()
	d.open("puzzles", desktop.KeyDown, desktop.KeyRight, desktop.KeyEnter)
	puzzles := d.still()
	d.open("learn", desktop.KeyEscape)
	d.open("openers", desktop.KeyLeft, desktop.KeyEnter)
	d.tap(desktop.KeyEnter)
	d.await(`msg="opener bag"`)
	opener := d.still()

	d.launch(nil, size, "--fumen", diagram)
	d.await("name=editor")
	return []*image.RGBA{hub, opener, puzzles, d.still()}
}

// review shows the first mistake of a weak player's marathon.
func (d *driver) review(g game, size image.Point) *image.RGBA {
	end := last(d.record(g))
	d.launch(nil, size, "replay", "watch", filepath.Join(d.folder(files{"game.mfr": d.file(end)}), "game.mfr"))
	d.await("name=viewer")
	d.tap(desktop.KeyG)
	for index := range g.mode.Spec().MinSeats {
		d.await(fmt.Sprint("msg=reviewed seat=", index))
	}
	if g.mode == seat.Versus {
		d.tap(desktop.KeyT) // to the weaker bot, which has more to learn
	}
	return d.still()
}

// online shows an evening of winner stays in a room on loopback, and the match that the host waits for.
func (d *driver) online() []*image.RGBA {
	const settings = "[online]\nname = 'Player 1'\nlisten = '127.0.0.1:0'\nreach = 'network'\n" +
		"discovery = false\nrounds = 1\n"
	d.launch(files{"settings.toml": []byte(settings), "desktop-offered": nil}, image.Pt(1280, 720))
	d.await("name=title")
	d.open("online", desktop.KeyRight, desktop.KeyRight, desktop.KeyDown, desktop.KeyEnter)
	d.tap(desktop.KeyEnter)
	d.inviteBots(7, 9, 6, 8)
	d.open(`"room options"`, desktop.KeyRight, desktop.KeyRight, desktop.KeyEnter)
	d.open("room", desktop.KeyDown, desktop.KeyDown, desktop.KeyRight, desktop.KeyEscape) // Winner stays
	d.still()
	d.tap(desktop.KeyHome, desktop.KeyEnter)
	d.await("msg=playing")
	d.tap(slices.Repeat([]desktop.Key{desktop.KeySpace}, 30)...)
	d.await(`msg="match result ready"`)
	d.tap(desktop.KeyEscape)
	for d.err == nil && strings.Count(d.process.Log(), "msg=match ") < 4 && d.process.Running() {
		time.Sleep(time.Second) // until the last in line plays, and Player 1 is next
	}
	time.Sleep(12 * time.Second) // for the stacks to grow
	room := d.snap()
	d.open("match", desktop.KeyRight, desktop.KeyEnter)
	time.Sleep(time.Second) // for the scenery
	return []*image.RGBA{room, d.snap()}
}

// inviteBots waits for the game's room, and has bots of some strengths join it as Player 2 and so on.
func (d *driver) inviteBots(strengths ...int) {
	var invite []string
	d.try(func() (err error) {
		invite, err = d.process.WaitLog(regexp.MustCompile(`msg="in room" invite="?([^"\s]+)`))
		return err
	})
	for i, strength := range strengths {
		d.try(func() error {
			_, err := d.desk.Launch(exec.Command(d.binary, "--data-dir", d.folder(nil), "bot", "join", invite[1],
				"--name", fmt.Sprint("Player ", i+2), "--strength", strconv.Itoa(strength), "--matches", "0"))
			return err
		})
		d.still() // so that they come in this order
	}
}
