package library

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/review"
	"minofall/internal/view/hud"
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

// handleMarks reports whether an input was a jump to a mark.
func (v *viewerScreen) handleMarks(in control.Input) bool {
	now := v.position()
	switch {
	case in.Is(control.NextMistake):
		marks := v.Marks(v.seat())
		if i := slices.IndexFunc(marks, func(m review.Mark) bool { return momentOf(m) > now }); i >= 0 {
			v.jumpTo(marks[i])
		}
		return true
	case in.Is(control.PreviousMistake):
		for _, m := range slices.Backward(v.Marks(v.seat())) {
			if momentOf(m) < now {
				v.jumpTo(m)
				break
			}
		}
		return true
	case in.IsLeftClick():
		if i := slices.IndexFunc(v.signs, func(s signAt) bool { return s.area.Contains(in.X, in.Y) }); i >= 0 {
			v.jumpTo(v.signs[i].Mark)
			return true
		}
	}
	return false
}

func (v *viewerScreen) jumpTo(m review.Mark) {
	v.paused = true
	v.seek(momentOf(m))
	v.env.Feedback.Cue(sound.MenuMove)
}

// drawMarks puts a tick on the timeline for each mark, under a sign for as many as fit.
func (v *viewerScreen) drawMarks(c *ui.Canvas, timeline ui.Box, marks []review.Mark) {
	strip, signs := timeline.Row(-signsHeight+2, signsHeight), make([]hud.Sign, len(marks))
	for i, m := range marks {
		x := timeline.W * min(float32(m.At)/float32(max(v.viewer.Duration(), 1)), 1)
		signs[i] = hud.Sign{X: timeline.X + x, Grade: m.Grade}
		c.RoundedRect(timeline.Column(x-1.5, 3).Inset(0, 5), hud.StyleOf(m.Grade).Tone, 1)
	}
	v.signs = v.signs[:0]
	for _, i := range hud.DrawSigns(c, strip, signs) {
		v.signs = append(v.signs, signAt{marks[i], c.Rect(ui.BoxAt(signs[i].X-hud.SignWidth/2, strip.Y, hud.SignWidth, strip.H))})
	}
}

const signsHeight = 18

// drawReviewButton puts the mouse's way to Review in one cell of the row that it points at.
func drawReviewButton(c *ui.Canvas, cell ui.Box) {
	const width = 76
	c.MouseButton(cell.Column(cell.W-width+4, width).Inset(0, 2), c.Tr("Review"), control.Review)
}
