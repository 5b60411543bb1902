//go:build linux

package main

import (
	"fmt"
	"image"
	"path/filepath"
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

// online shows a room of bots that is hosted on loopback, and their match.
func (d *driver) online() []*image.RGBA {
	const settings = "[online]\nname = 'Player 1'\nlisten = '127.0.0.1:0'\nreach = 'network'\n" +
		"discovery = false\nbot_strength = 7\n"
	d.launch(files{"settings.toml": []byte(settings), "desktop-offered": nil}, image.Pt(1152, 720))
	d.await("name=title")
	d.open("online", desktop.KeyRight, desktop.KeyRight, desktop.KeyDown, desktop.KeyEnter)
	d.tap(desktop.KeyEnter)
	d.await(`msg="in room"`)
	d.still()
	d.tap(desktop.KeyDown)
	for range 7 {
		d.tap(desktop.KeyEnter)
		d.still()
	}
	room := d.still()
	d.tap(desktop.KeyDown, desktop.KeyRight, desktop.KeyEnter)
	d.still()
	d.tap(desktop.KeyHome, desktop.KeyEnter)
	d.await("msg=match ")
	time.Sleep(25 * time.Second) // for the stacks to grow
	return []*image.RGBA{room, d.snap()}
}
