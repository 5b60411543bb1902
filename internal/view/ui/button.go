package ui

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Button is something to press. Its texts are already translated.
type Button struct {
	Label string
	Do    func() Request
	// Tone, if set, fills it: Accent is for the one that the player most likely wants.
	Tone scene.Tone
	// Dimmed says that it has nothing to do just now.
	Dimmed bool
	// Keys, if set, names the control that presses it at any time, and is written on it.
	Keys string
	// ID, if set, keeps the focus on it while the controls around it come and go.
	ID string
	// Mark is as in [Item]. It stands on a corner.
	Mark scene.Tone

	// listed puts the label at the left, in line with those of other buttons that have Keys.
	listed bool
	// stacked puts Keys under the label, as there is no room beside it.
	stacked bool
}

// cramps reports whether a box is too narrow for a button's label and keys side by side, but can hold them stacked.
func (c *Canvas) cramps(b Box, button Button) bool {
	return button.Keys != "" && b.H >= ButtonHeight &&
		c.ButtonWidth(button.Label)+c.Width(button.Keys, Small())+Gap > b.W
}

func (c *Canvas) drawButton(b Box, button Button) {
	ink, keys := Body().Strong().Centred(), Small().Right()
	switch {
	case button.Dimmed:
		c.Plate(b, ButtonRadius)
		ink = Body().In(scene.Muted).Centred()
	case button.Tone != scene.NoTone:
		c.RoundedRect(b, button.Tone, ButtonRadius)
		ink.Tone, keys.Tone = scene.Background, scene.Background
	default:
		c.RoundedRect(b, scene.Highlight, ButtonRadius)
	}
	if b.H > 1.25*ButtonHeight {
		ink.size = Heading().size
	}
	room := b.Inset(SmallGap, 0)
	switch {
	case button.Keys == "" && !button.listed:
	case button.stacked:
		c.Text(room.CutBottom(b.H/2, 0), button.Keys, keys.Centred())
		room.Y += 2 // so that the two lines stand together
	default:
		room, ink.Align = b.Inset(Gap, 0), scene.AlignLeft
		c.Inline(&room, button.Keys, keys)
	}
	c.Text(room, button.Label, ink)
}

func (c *Canvas) drawCornerMark(b Box, mark scene.Tone) {
	const size = 20
	corner := BoxAt(b.Right()-size*0.7, b.Y-size*0.35, size, size)
	c.RoundedRect(corner, scene.Background, size/2)
	c.drawMark(corner.Inset(size/4, 0), mark)
}

// ButtonWidth returns the width that suits a button's label.
func (c *Canvas) ButtonWidth(label string) float32 { return c.Width(label, Body().Strong()) + 2*Gap }

// mouseButton is an area in which a click counts as a press, for players with only a mouse.
type mouseButton struct {
	area   scene.Rect
	menu   control.MenuAction
	action control.Action
}

// MouseButton draws a button that never has the focus. A click on it is the press of a menu action.
func (c *Canvas) MouseButton(b Box, label string, does control.MenuAction) {
	c.addMouseButton(b, label, mouseButton{area: c.Rect(b), menu: does})
}

// InlineButton is a MouseButton as wide as its label, which uses up the left or the right of a row.
func (c *Canvas) InlineButton(row *Box, side scene.Align, label string, does control.MenuAction) {
	const height = 36
	b := row.cutSide(c.ButtonWidth(label), side)
	c.MouseButton(b.Within(b.W, height), label, does)
}

// ActionButton is MouseButton for an action in play.
func (c *Canvas) ActionButton(b Box, label string, does control.Action) {
	c.addMouseButton(b, label, mouseButton{area: c.Rect(b), action: does})
}

// InlineAction is InlineButton for an action in play.
func (c *Canvas) InlineAction(row *Box, side scene.Align, label string, does control.Action) {
	c.ActionButton(row.cutSide(c.ButtonWidth(label), side), label, does)
}

func (c *Canvas) addMouseButton(b Box, label string, does mouseButton) {
	c.buttons = append(c.buttons, does)
	c.drawButton(b, Button{Label: label, Dimmed: !c.pointsAt(b)})
}

// PressAt turns a click on one of the last frame's mouse buttons into the press that it stands for.
func (c *Canvas) PressAt(in control.Input) (control.Input, bool) {
	for _, b := range c.buttons {
		if in.IsLeftClick() && b.area.Contains(in.X, in.Y) {
			return control.Input{Kind: control.Press, Device: in.Device, Command: b.menu, Action: b.action}, true
		}
	}
	return in, false
}
