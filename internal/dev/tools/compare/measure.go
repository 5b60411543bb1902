//go:build linux

package main

import (
	"errors"
	"image"
	"os"
	"slices"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// result is one game's figures. CPU is in per cent of a core.
type result struct {
	name                      string
	start, latency, latency90 time.Duration
	playCPU, pausedCPU        float64
	memory                    memory
}

// settle is long enough for an opening animation and any deferred start-up work to finish.
const settle = 2 * time.Second

func measure(g game) (r result, err error) {
	d, err := desktop.Start(1280, 900)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, d.Close()) }()

	r.name = g.name
	starts := make([]time.Duration, 5)
	for i := range starts {
		starts[i], err = timeStart(d, g)
		if err != nil {
			return r, err
		}
	}
	r.start = percentile(starts, 50)

	process, err := g.launch(d)
	if err != nil {
		return r, err
	}
	time.Sleep(settle)
	if err := g.begin(d); err != nil {
		return r, err
	}
	time.Sleep(settle)
	r.playCPU, err = cpuShare(process.PID())
	if err != nil {
		return r, err
	}
	delays, err := timeShifts(d, g.well)
	if err != nil {
		return r, err
	}
	r.latency, r.latency90 = percentile(delays, 50), percentile(delays, 90)

	if err := press(d, g.pause); err != nil {
		return r, err
	}
	time.Sleep(settle)
	r.pausedCPU, err = cpuShare(process.PID())
	if err != nil {
		return r, err
	}
	r.memory, err = memoryOf(process.PID())
	return r, err
}

// timeStart returns the time from launch to a picture with more in it than a blank window has.
func timeStart(d *desktop.Desktop, g game) (time.Duration, error) {
	const enoughColours = 12
	launched := time.Now()
	process, err := g.launch(d)
	if err != nil {
		return 0, err
	}
	for {
		colours, err := countColours(d, image.Rect(120, 0, 520, 400))
		elapsed := time.Since(launched)
		switch {
		case err != nil:
			return 0, err
		case colours >= enoughColours:
			return elapsed, kill(process)
		case !process.Running() || elapsed > desktop.Timeout:
			return 0, errors.New("it drew nothing\n" + process.Log())
		}
		preciseSleep(time.Millisecond)
	}
}

// countColours looks at only some rows, to leave the processor to the game.
func countColours(d *desktop.Desktop, area image.Rectangle) (int, error) {
	seen := map[[3]byte]bool{}
	var last [3]byte
	for y := area.Min.Y; y < area.Max.Y; y += 16 {
		row, err := d.Peek(image.Rect(area.Min.X, y, area.Max.X, y+1))
		if err != nil {
			return 0, err
		}
		for pixel := range slices.Chunk(row.Pix, 4) {
			if colour := [3]byte(pixel); colour != last {
				seen[colour], last = true, colour
			}
		}
	}
	return len(seen), nil
}

// kill ends a game with SIGKILL, so that it saves nothing that would change its next start.
func kill(process *desktop.Process) error {
	if err := process.Signal(os.Kill); err != nil {
		return err
	}
	err := desktop.WaitFor("the game to end", func() (bool, error) { return !process.Running(), nil })
	time.Sleep(300 * time.Millisecond) // For the server to clear its window away.
	return err
}

func percentile(values []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}
