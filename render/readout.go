package render

import (
	"time"

	"minofall/internal/scene"
)

// readout shows the time of the slowest recent frame. It changes twice a second at most, so that it can be
// read and does not itself cause constant redrawing.
type readout struct {
	slowest, shown time.Duration
	changed        time.Time
}

func (r *readout) record(frame time.Duration) { r.slowest = max(r.slowest, frame) }

func (r *readout) addTo(s *scene.Scene, v scene.Viewport, now time.Time) {
	if now.Sub(r.changed) >= time.Second/2 && r.slowest > 0 {
		r.shown, r.slowest, r.changed = r.slowest, 0, now
	}
	size := max(min(v.Width, v.Height)/52, 9)
	s.Texts = append(s.Texts, scene.Text{
		Rect:  scene.Rect{X: size / 2, Y: size / 4, W: 8 * size, H: size * 3 / 2},
		Words: "{{.}} ms", Number: scene.Hundredths(r.shown.Microseconds() / 10), Size: size, Tone: scene.Muted,
	})
}
