// Package medal draws the medals of challenges.
package medal

import (
	"minofall/internal/game/challenge"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Tone returns a medal's colour.
func Tone(m challenge.Medal) scene.Tone {
	return [...]scene.Tone{scene.Muted, scene.Bronze, scene.Ink, scene.Gold}[m]
}

// Draw puts a medal in the middle of a box, as large as fits. One that has not been won is an empty ring.
func Draw(c *ui.Canvas, b ui.Box, m challenge.Medal, won bool) {
	const leastWithStar = 30
	size := min(b.W, b.H)
	disc := b.Centred(size, size)
	if !won {
		c.Outline(disc, scene.Line, size/2, 2)
		return
	}
	c.RoundedRect(disc, Tone(m), size/2)
	if size >= leastWithStar {
		c.Text(disc, "★", ui.Title().AtMost(size*0.55).In(scene.Background).Centred())
	}
}

// DrawThree shows side by side which of a challenge's medals have been won, if the best is given.
func DrawThree(c *ui.Canvas, b ui.Box, best challenge.Medal) {
	for m := challenge.Bronze; m <= challenge.Gold; m++ {
		Draw(c, b.Share(int(m-challenge.Bronze), int(challenge.Gold), 4), m, m <= best)
	}
}

// Mark returns the result that wins a medal. A time is in whole seconds.
func Mark(of *challenge.Challenge, m challenge.Medal) scene.Number {
	if of.Key.Mode.IsTimed() {
		return scene.Clock(int(of.Mark(m)))
	}
	return label.Result(of.Key.Mode, of.Mark(m))
}
