package title

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Course is how far the player is through the lessons.
type Course struct {
	// Summary, and Brief for a small tile, are already translated.
	Summary, Brief string
	Begun          bool
}

// offersLesson reports whether the player has yet to finish a lesson or play a game.
func (t *titleScreen) offersLesson() bool {
	r := t.Records()
	return t.courseKnown && !t.course.Begun && t.Unfinished() == nil && r != nil && r.Totals.Games == 0
}

// drawOffer offers the first lesson.
func (t *titleScreen) drawOffer(c *ui.Canvas, b ui.Box) {
	if !t.offersLesson() {
		return
	}
	b = t.drawKeyed(c, b, control.Alternate, scene.Gold, t.FirstLesson)
	c.Text(b, c.Tr("New here? Try the first lesson"), ui.Body().In(scene.Gold).Strong())
}
