//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

const (
	presses       = 30
	controlTrials = 10 // Trials with no key, which show whether the detector can be trusted.

	holdFor  = 40 * time.Millisecond // Too short for any game's auto-repeat.
	watchFor = 120 * time.Millisecond
)

// timeShifts presses left and right in turn, and returns how long each took to move the piece on screen.
func timeShifts(d *desktop.Desktop, well image.Rectangle) ([]time.Duration, error) {
	// A garbage collection during a trial would count as latency of the game.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))

	var delays []time.Duration
	falsePositives := 0
	for i := range presses + controlTrials {
		var keys []desktop.Key
		if i < presses {
			keys = append(keys, [...]desktop.Key{desktop.KeyLeft, desktop.KeyRight}[i%2])
		}
		runtime.GC()
		// A random delay keeps the presses from synchronising with a game's frames.
		time.Sleep(10*time.Millisecond + rand.N(30*time.Millisecond))
		frames, err := record(d, well, keys)
		if err != nil {
			return nil, err
		}
		switch delay, moved := firstShift(frames); {
		case moved && keys == nil:
			falsePositives++
		case moved:
			delays = append(delays, delay)
		}
	}
	if len(delays) < presses*7/10 || falsePositives > controlTrials/5 {
		return nil, fmt.Errorf("unreliable: the piece moved after %d of %d presses, and in %d of %d trials without one",
			len(delays), presses, falsePositives, controlTrials)
	}
	return delays, nil
}

// frame is a picture of the well, and how long after the press it was seen.
type frame struct {
	at      time.Duration
	picture *image.RGBA
}

// record taps the keys, and returns the well as it was before and after each change.
// The pictures are analysed later, to take as little CPU from the game as possible.
func record(d *desktop.Desktop, well image.Rectangle, keys []desktop.Key) ([]frame, error) {
	before, err := d.Peek(well)
	if err != nil {
		return nil, err
	}
	frames := []frame{{0, before}}
	pressed := time.Now()
	for _, phase := range []struct {
		change func(desktop.Key) error
		until  time.Duration
	}{{d.KeyDown, holdFor}, {d.KeyUp, watchFor}} {
		for _, key := range keys {
			if err := phase.change(key); err != nil {
				return nil, err
			}
		}
		for ; time.Since(pressed) < phase.until; preciseSleep(200 * time.Microsecond) {
			picture, err := d.Peek(well)
			if err != nil {
				return nil, err
			}
			if !bytes.Equal(picture.Pix, frames[len(frames)-1].picture.Pix) {
				frames = append(frames, frame{time.Since(pressed), picture})
			}
		}
	}
	return frames, nil
}

// firstShift finds when something moved sideways, which lights some columns and darkens others. Falling does
// neither. A piece that slides into view, or fades in or out, does only one.
func firstShift(frames []frame) (at time.Duration, found bool) {
	const enoughColumns = 6 // Less than half of a cell's width in any of the games.
	before := brightColumns(frames[0].picture)
	for _, f := range frames[1:] {
		lit, darkened := 0, 0
		for x, bright := range brightColumns(f.picture) {
			switch {
			case bright && !before[x]:
				lit++
			case !bright && before[x]:
				darkened++
			}
		}
		if min(lit, darkened) >= enoughColumns {
			return f.at, true
		}
	}
	return 0, false
}

func brightColumns(picture *image.RGBA) []bool {
	const bright = 150 // Above any well's background, and below any piece.
	size := picture.Bounds().Size()
	columns := make([]bool, size.X)
	for y := range size.Y {
		for x := range size.X {
			c := picture.RGBAAt(x, y)
			columns[x] = columns[x] || max(c.R, c.G, c.B) >= bright
		}
	}
	return columns
}

// preciseSleep stands in for time.Sleep, which rounds a short wait up to a millisecond.
func preciseSleep(d time.Duration) {
	span := syscall.NsecToTimespec(d.Nanoseconds())
	_ = syscall.Nanosleep(&span, nil) // Waking early does no harm.
}
