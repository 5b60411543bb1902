//go:build linux

package main

import (
	"errors"
	"image"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// The replay viewer draws a game as play does, effects included, and can go to any moment of it.
// Pictures of play are taken there, with its controls cut off.

// viewerShare is the part of a landscape viewer's height that the game takes.
const viewerShare = 0.76

// watch opens a replay, paused at its start, in a window that leaves the game the given size.
func (d *driver) watch(end moment, size image.Point) {
	path := filepath.Join(d.folder(files{"game.mfr": d.file(end)}), "game.mfr")
	d.launch(nil, image.Pt(size.X, int(float64(size.Y)/viewerShare)), "replay", "watch", path)
	d.await("name=viewer")
	d.tap(desktop.KeyEnter, desktop.KeyHome)
}

func crop(picture *image.RGBA, size image.Point) *image.RGBA {
	return picture.SubImage(image.Rectangle{Max: size}).(*image.RGBA)
}

// midGame returns a picture of a game with a good stack.
func (d *driver) midGame(g game, size image.Point) *image.RGBA {
	moments := d.record(g)
	m := moments[best(moments, func(i int) int { return fullness(moments[i]) })]
	d.watch(m, size)
	d.tap(desktop.KeyEnd)
	d.await("msg=seek at=" + strconv.Itoa(m.at) + " ")
	return crop(d.still(), size)
}

// film plays a recorded game from one of its moments, and returns a frame for every step.
// Effects run in real time, so a take that the machine held up is thrown away.
func (d *driver) film(moments []moment, from int, length, step time.Duration, size image.Point) []*image.RGBA {
	const takes = 10
	d.watch(last(moments), size)
	for range takes {
		d.tap(desktop.KeyHome)
		d.stepTo(moments[from].at)
		d.still()
		d.tap(desktop.KeyEnter)
		frames, smooth := d.take(length, step, size)
		if smooth || d.err != nil {
			return frames
		}
		d.tap(desktop.KeyPageUp) // which pauses
	}
	d.err = errors.New("the machine is too busy to film the game smoothly")
	return []*image.RGBA{d.snap()}
}

// stepTo goes forward a lock at a time, which in versus counts either player's.
func (d *driver) stepTo(ms int) {
	seek := regexp.MustCompile(`msg=seek at=([1-9]\d*)`)
	for at := 0; at < ms && d.err == nil; {
		d.tap(desktop.KeyPageDown)
		d.try(func() error {
			found, err := d.process.WaitLog(seek)
			if err == nil {
				at, err = strconv.Atoi(found[1])
			}
			return err
		})
	}
}

func (d *driver) take(length, step time.Duration, size image.Point) (frames []*image.RGBA, smooth bool) {
	const longestDelay = 70 * time.Millisecond
	start := time.Now()
	for at := time.Duration(0); at < length; at += step {
		time.Sleep(at - time.Since(start))
		frames = append(frames, crop(d.snap(), size))
		if time.Since(start) > at+longestDelay {
			return frames, false
		}
	}
	return frames, true
}
