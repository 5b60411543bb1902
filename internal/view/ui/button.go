package ui

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// button is an area in which a click counts as a press, for players with only a mouse.
type button struct {
	area   scene.Rect
	menu   control.MenuAction
	action control.Action
}

// Button draws a mouse button for a menu action.
func (c *Canvas) Button(b Box, label string, does control.MenuAction) {
	c.drawButton(b, label, button{area: c.Rect(b), menu: does})
}

// ActionButton draws a mouse button for an action in play.
func (c *Canvas) ActionButton(b Box, label string, does control.Action) {
	c.drawButton(b, label, button{area: c.Rect(b), action: does})
}

func (c *Canvas) drawButton(b Box, label string, does button) {
	c.buttons = append(c.buttons, does)
	fill, ink := scene.Panel, scene.Muted
	if d := c.Devices; d.Pointing && does.area.Contains(d.pointerX, d.pointerY) {
		fill, ink = scene.Highlight, scene.Ink
	}
	c.RoundedRect(b, fill, 8)
	c.Text(b.Inset(6, 0), label, Style{Size: 16, Tone: ink, Align: scene.AlignCentre})
}

// PressAt turns a click on one of the last frame's buttons into the press that it stands for.
func (c *Canvas) PressAt(in control.Input) (control.Input, bool) {
	for _, b := range c.buttons {
		if in.IsLeftClick() && b.area.Contains(in.X, in.Y) {
			return control.Input{Kind: control.Press, Device: in.Device, Command: b.menu, Action: b.action}, true
		}
	}
	return in, false
}

// ForgetButtons is for when the screen has changed, so that a click cannot reach the old one's buttons.
func (c *Canvas) ForgetButtons() { c.buttons = c.buttons[:0] }
