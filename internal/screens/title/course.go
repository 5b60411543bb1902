package title

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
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

// drawOffer offers the first lesson. That has a key of its own and never takes the focus, so that Enter still plays.
func (t *titleScreen) drawOffer(c *ui.Canvas, b ui.Box) {
	if !t.offersLesson() {
		return
	}
	c.Shortcut("", control.Alternate, func() ui.Request {
		t.env.Feedback.Cue(sound.MenuSelect)
		return t.FirstLesson()
	})
	c.MouseButton(b, "", control.Alternate)
	c.Outline(b, scene.Gold, ui.ButtonRadius, 2)
	b = b.Inset(ui.Gap, ui.SmallGap)
	if key := c.MenuLabel(control.Alternate); key != "" {
		c.KeyCap(b.CutRight(b.H+ui.SmallGap, ui.SmallGap), key, scene.Gold)
	}
	c.Text(b, c.Tr("New here? Try the first lesson"), ui.Body().In(scene.Gold).Strong())
}
