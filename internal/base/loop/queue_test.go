package loop

import (
	"testing"
	"time"
)

// queuedDisplay shows one frame at each vertical blank. Presenting blocks only while its queue is full.
type queuedDisplay struct {
	period time.Duration
	depth  int
	shown  []time.Duration // when each frame reaches the screen
}

// present returns how long the caller is blocked.
func (d *queuedDisplay) present(now time.Duration) (blocked time.Duration) {
	at, count := now-now%d.period+d.period, len(d.shown)
	if count > 0 {
		at = max(at, d.shown[count-1]+d.period)
	}
	if count >= d.depth {
		blocked = max(d.shown[count-d.depth]-now, 0)
	}
	d.shown = append(d.shown, at)
	return blocked
}

// animate draws a moving picture, and returns the mean time from the start of a frame to the screen.
func (m *machine) animate(d *queuedDisplay, length time.Duration) time.Duration {
	var total time.Duration
	for m.elapsed < length {
		Step(m.pacer, m, m.wait(length))
		if began := m.elapsed; m.pacer.FrameDue() {
			m.elapsed += 500 * time.Microsecond
			m.display.Blocked = d.present(m.elapsed)
			m.elapsed += m.display.Blocked
			m.pacer.Drew(0, true, m.display)
			total += d.shown[len(d.shown)-1] - began
		}
		m.elapsed += 20 * time.Microsecond
	}
	return total / time.Duration(len(d.shown))
}

func TestFramesNeverOutrunADisplayThatQueuesThem(t *testing.T) {
	const seconds = 60
	for _, c := range []struct {
		hertz    float64
		reported int
	}{{59.94, 59}, {59.94, 60}, {60, 60}, {60, 0}, {59.94, 0}, {143.86, 144}, {144, 144}, {240, 240}} {
		for _, depth := range []int{2, 3} {
			m := newMachine(c.hertz, Display{Refresh: c.reported, VSync: true})
			for at := 0; at < seconds*1000; at += 37 {
				m.queue = append(m.queue, press(at)) // input asks for frames too
			}
			d := &queuedDisplay{period: time.Duration(float64(time.Second) / c.hertz), depth: depth}
			latency := m.animate(d, seconds*time.Second)
			rate := float64(len(d.shown)) / seconds
			t.Logf("%+v, a queue of %d: %v to the screen, at %.1f frames a second", c, depth, latency, rate)
			// With an empty queue, a frame waits for at most one vertical blank.
			if latency > d.period || rate < c.hertz*0.97 {
				t.Errorf("%+v with a queue of %d: frames are late or too few", c, depth)
			}
		}
	}
}
