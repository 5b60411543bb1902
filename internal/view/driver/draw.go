package driver

import (
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Draw shows the game in an area, perhaps without its pieces.
func (d *Driver) Draw(c *ui.Canvas, area ui.Box, hidePieces bool) {
	d.View.HideFigures = !d.look.SideFigures
	if hidePieces {
		d.View.DrawHidden(c, area)
	} else {
		d.View.Draw(c, area)
	}
	c.Scene.KeepAwake, c.Scene.Urgent, c.Scene.SplitKeyboard = true, true, d.Seating.SplitsKeyboard()
	if index := d.SeatOf(control.Device{Kind: control.Mouse}); index != battle.Nobody {
		d.mouse.NoteLayout(c, d.View, index)
	}
}

// CountDownOrPlayMusic shows a countdown with so many milliseconds left. With none left, it asks for the music.
func (d *Driver) CountDownOrPlayMusic(c *ui.Canvas, left int) {
	if left > 0 {
		d.View.DrawCountdown(c, left)
		c.WakeIn((left-1)%playfield.CountdownBeat + 1)
		return
	}
	inDanger := func(index int) bool { return d.View.IsIn(index) && d.View.InDanger(index) }
	d.View.PlayMusic(c, slices.ContainsFunc(d.People, inDanger))
}

// DrawHints names the controls that play, and returns how much more height that took than the hint bar has.
func (d *Driver) DrawHints(c *ui.Canvas) (extra float32) {
	switch alone := len(d.People) == 1; {
	case alone && d.ByMouse():
		board.DrawMouseHints(c, d.View.Traits())
	case alone:
		if c.Devices.Last.Kind == control.Mouse {
			c.HintKeys("Use the mouse", c.Tr("Click"), "")
		}
		hud.DrawPlayHints(c, d.View.Traits())
	case d.Seating.Full():
		const widthForOneLine, twoLines = 1200, 54
		bar := c.Units(c.Scene.Hints.Rect)
		if c.W < widthForOneLine {
			extra = max(twoLines-bar.H, 0)
		}
		hud.DrawSharedHints(c, bar.Row(-extra, bar.H+extra), d.View.Traits(), &d.Seating.Devices)
	}
	return extra
}

// ButtonRow is the top of the window, for the actions that a mouse has no button of its own for.
func ButtonRow(c *ui.Canvas) ui.Box {
	const height = 28
	window := c.Body().Inset(ui.Gap, 2*ui.Gap)
	return window.CutTop(height, 0)
}
