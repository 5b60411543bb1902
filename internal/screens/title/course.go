package title

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Course is how far the player is through the lessons.
type Course struct {
	// Summary, and Brief for a small card, are already translated.
	Summary, Brief string
	Begun          bool
}

// aboutLearn asks for the course once each time that the screen comes to the top.
func (t *titleScreen) aboutLearn() string {
	if !t.courseKnown {
		t.course, t.courseKnown = t.Course()
	}
	if t.smallCards {
		return t.course.Brief
	}
	return t.course.Summary
}

// offersLesson reports whether the player has yet to finish a lesson or play a game.
func (t *titleScreen) offersLesson() bool {
	r := t.Records()
	return t.courseKnown && !t.course.Begun && t.Unfinished() == nil && r != nil && r.Totals.Games == 0
}

// takesOffer reports whether an input asks for the first lesson. The offer
// has a key of its own and never takes the focus, so that Enter still plays.
func (t *titleScreen) takesOffer(in control.Input) bool {
	return t.offersLesson() && (in.Is(control.Alternate) || (in.IsLeftClick() && t.offer.Contains(in.X, in.Y)))
}

func (t *titleScreen) drawOffer(c *ui.Canvas, b ui.Box) {
	if !t.offersLesson() {
		return
	}
	t.offer = c.Rect(b)
	c.Card(b, ui.TileRadius)
	c.Outline(b, scene.Gold, ui.TileRadius, 2)
	b = b.Inset(14, 0)
	if key := c.MenuLabel(control.Alternate); key != "" {
		c.KeyCap(b.Column(b.W-36, 36).Inset(0, 8), key, scene.Gold)
		b.W -= 44
	}
	c.Text(b, c.Tr("New here? Try the first lesson"), ui.Style{Size: 19, Tone: scene.Gold, Bold: true})
}
