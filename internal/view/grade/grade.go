// Package grade shows the grades of a review's moves.
package grade

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/ui"
)

// Style is how a grade is shown. Its sign, which is that of chess, tells it apart without colour.
type Style struct {
	Name i18n.Msg
	Sign string
	Tone scene.Tone
}

// StyleOf returns how a grade is shown.
func StyleOf(g review.Grade) Style {
	return [...]Style{
		review.Best:       {"Best move", "★", scene.Good},
		review.Good:       {"Good move", "✓", scene.Accent},
		review.Inaccuracy: {"Inaccuracy", "?!", scene.Gold},
		review.Mistake:    {"Mistake", "?", scene.Violet},
		review.Blunder:    {"Blunder", "??", scene.Danger},
	}[g]
}

// SignWidth is the width of a grade's sign.
const SignWidth = 24

// DrawSign shows a grade's sign in the middle of a box.
func DrawSign(c *ui.Canvas, b ui.Box, g review.Grade) {
	style := StyleOf(g)
	b = b.Centred(SignWidth, b.H)
	c.RoundedRect(b, style.Tone, b.H/2)
	c.Text(b, style.Sign, ui.Small().AtMost(SignWidth*0.58).In(scene.Background).Strong().Centred())
}

// Sign is a grade at a place along a strip.
type Sign struct {
	X     float32
	Grade review.Grade
}

// DrawSigns shows the signs of flagged moves along a strip, and returns the indexes of those that it drew.
// Where they would overlap, the worse is drawn.
func DrawSigns(c *ui.Canvas, strip ui.Box, signs []Sign) (drawn []int) {
	for grade := review.Blunder; grade >= review.Inaccuracy; grade-- {
		for i, s := range signs {
			overlaps := func(other int) bool { return max(signs[other].X-s.X, s.X-signs[other].X) < SignWidth }
			if s.Grade == grade && !slices.ContainsFunc(drawn, overlaps) {
				drawn = append(drawn, i)
				DrawSign(c, ui.BoxAt(s.X, strip.Y, 0, strip.H), grade)
			}
		}
	}
	return drawn
}
