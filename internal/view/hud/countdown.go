package hud

import (
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// DrawCountdown shows a countdown in every large well, with so many milliseconds to go.
// A longer one than usual begins with a word.
func (v *View) DrawCountdown(c *ui.Canvas, left int) {
	for seat := range v.seats {
		switch s := &v.seats[seat]; {
		case !v.isLarge(seat):
		case left > playfield.CountdownTime:
			playfield.DrawBanner(c, s.bounds, c.Tr("READY"), scene.Accent)
			c.WakeIn(left - playfield.CountdownTime)
		default:
			s.DrawCountdown(c, s.bounds, left)
		}
	}
}

// Go says in every large well that a countdown has ended.
func (v *View) Go(now int) {
	for seat := range v.seats {
		if v.isLarge(seat) {
			v.seats[seat].Go(now)
		}
	}
}
