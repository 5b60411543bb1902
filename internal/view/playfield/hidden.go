package playfield

import (
	"slices"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// This file hides a fading or invisible stack. Garbage stays in sight, since nobody saw it placed.

// A piece fades in a few steps at the end of its life, because each step redraws it.
const fadeSteps, longestFade = 8, 1200

// hides reports whether the rules hide the stack now.
func (v *View) hides(game *core.Game) bool {
	_, limited := game.Rules().StackLife()
	return limited && !v.Revealed && !game.Over()
}

// hideStack fades each cell of a filled well by its age. That goes by the game's clock, so a pause stops it.
func (v *View) hideStack(c *ui.Canvas, w *scene.Well, game *core.Game, status *core.Status) {
	life, _ := game.Rules().StackLife()
	now, step := game.Millis(), max(min(life/2, longestFade)/fadeSteps, 1)
	from := 0
	for y := range w.StackHeight {
		if status.Clearing && status.LastClear.Rows>>y&1 != 0 {
			continue // a gap, which the game's own stack no longer has
		}
		for x, kind := range w.Stack[y][:w.Columns] {
			if kind == core.Empty || kind == core.Garbage {
				continue
			}
			left := v.Fading.GoneAt(x, from) - now
			if left <= 0 {
				w.Stack[y][x] = core.Empty
				continue
			}
			stepsLeft := min((left-1)/step+1, fadeSteps)
			w.Faded[y][x] = uint8(255 * (fadeSteps - stepsLeft) / fadeSteps)
			c.WakeIn(max(left-(stepsLeft-1)*step, game.Rules().Traits().TickMillis))
		}
		from++
	}
	if life == 0 || !restsInSight(w, &w.Ghost) {
		w.Ghost = scene.Shape{} // it would trace the stack
	}
}

// restsInSight reports whether a shape lies on the floor, or on a cell that is shown.
func restsInSight(w *scene.Well, shape *scene.Shape) bool {
	return slices.ContainsFunc(shape.Cells[:], func(c core.Point) bool {
		return c.Y == 0 || w.Stack[c.Y-1][c.X] != core.Empty
	})
}

// DrawGlimpse is DrawPicture for a game that is still being played. It leaves out any pieces that the rules
// would hide, however new they are.
func DrawGlimpse(c *ui.Canvas, area ui.Box, game *core.Game) *scene.Well {
	w := DrawPicture(c, area, game)
	if _, limited := game.Rules().StackLife(); !limited || game.Over() {
		return w
	}
	for y := range w.StackHeight {
		for x, kind := range w.Stack[y][:w.Columns] {
			if kind != core.Garbage {
				w.Stack[y][x] = core.Empty
			}
		}
	}
	return w
}
