package hud

import (
	"math"

	"minofall/internal/game/seat"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// PlayMusic asks for the battle's music in this frame.
func (v *View) PlayMusic(c *ui.Canvas, danger bool) {
	s := &c.Scene.Sound
	s.Music, s.Tune, s.Pace, s.Danger = true, v.tune(), v.musicPace(), danger
}

// tune picks the music by the rules' look, or else by how much of a hurry the mode is.
func (v *View) tune() sound.Tune {
	switch spec := v.battle.Setup().Mode.Spec(); {
	case v.isPixel():
		return sound.Chip
	case spec.Practice, spec.Ranking == seat.ByCombo:
		return sound.Drift
	case spec.Ranking == seat.ByTime, spec.Unit == seat.Minutes, spec.Unit == seat.Rounds:
		return sound.Pursuit
	default:
		return sound.Theme
	}
}

// musicPace returns how much faster the music should be at the main seat's gravity, from 0 to 1.
func (v *View) musicPace() float32 {
	// Nine doublings lead from a row a second to gravity that feels instant.
	const doublings = 9
	micros := max(v.battle.Seat(v.Main).Game().Status().MicrosPerRow, 1)
	return ui.Clamp(float32(math.Log2(1e6/float64(micros)))/doublings, 0, 1)
}
