package library

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/review"
	"minofall/internal/view/grade"
	"minofall/internal/view/ui"
)

// This file is the marks that a review puts on the viewer's timeline.

// momentOf returns where a jump to a mark stops: just before the lock, with the piece still in play.
func momentOf(m review.Mark) int { return max(m.At-1, 0) }

// signAt is a mark's sign as it was last drawn.
type signAt struct {
	review.Mark
	area scene.Rect
}

// stepMark goes to the next mark, or to the one before.
func (v *viewerScreen) stepMark(step int) ui.Request {
	inOrder := slices.All(v.marks)
	if step < 0 {
		inOrder = slices.Backward(v.marks)
	}
	for _, m := range inOrder {
		if step*(momentOf(m)-v.position()) > 0 {
			v.jumpTo(m)
			break
		}
	}
	return ui.Stay()
}

func (v *viewerScreen) jumpTo(m review.Mark) {
	v.paused = true
	v.seek(momentOf(m))
	v.env.Feedback.Cue(sound.MenuMove)
}

// drawMarks puts a tick on the timeline for each mark, and in a strip over it a sign for as many as fit.
func (v *viewerScreen) drawMarks(c *ui.Canvas, timeline, strip ui.Box) {
	const tickWidth, tickHeight = 3, 18
	signs := make([]grade.Sign, len(v.marks))
	for i, m := range v.marks {
		at := v.span(timeline, m.At, m.At)
		signs[i] = grade.Sign{X: at.X, Grade: m.Grade}
		c.RoundedRect(at.Centred(tickWidth, tickHeight), grade.StyleOf(m.Grade).Tone, 1)
	}
	v.signs = v.signs[:0]
	for _, i := range grade.DrawSigns(c, strip, signs) {
		area := ui.Box{X: signs[i].X, Y: strip.Y, H: strip.H}.Centred(grade.SignWidth, strip.H)
		v.signs = append(v.signs, signAt{v.marks[i], c.Rect(area)})
	}
}
