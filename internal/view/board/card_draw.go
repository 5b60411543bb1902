package board

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// draw shows the card in the area that the board left for it: beside the well, or above it.
// steps is the demonstration that is running, or nil.
func (k *Card) draw(c *ui.Canvas, area ui.Box, steps *demonstration, status string, ink ui.Style) {
	k.makeButtons(c)
	k.panel.Idle = !k.focused
	k.panel.Begin()
	if area.W > area.H {
		k.drawWide(c, area, steps, status, ink)
	} else {
		area = c.FittedCard(&area, "", func(room *ui.Box) {
			k.drawWords(c, room)
			room.CutTop(ui.SmallGap, 0)
			k.drawDetail(c, steps, room)
			c.Paragraph(room, status, ink)
			room.CutTop(ui.SmallGap, 0)
			k.panel.Rows(c, room, 1, k.buttons...)
		})
	}
	k.bounds = c.Rect(area)
	k.panel.End(c)
	if k.focused && c.Devices.Last.Kind != control.Mouse {
		c.OnBack("Back", nil)
	}
}

// drawWide puts the words on the left, the rest on the right, and the buttons below.
func (k *Card) drawWide(c *ui.Canvas, area ui.Box, steps *demonstration, status string, ink ui.Style) {
	room := c.Card(area, "")
	k.panel.Row(c, room.CutBottom(ui.ButtonHeight, ui.SmallGap), k.buttons...)
	left, right := room.Share(0, 2, ui.Padding), room.Share(1, 2, ui.Padding)
	k.drawWords(c, &left)
	if k.Words == "" {
		left.W = room.W // the detail takes their place, and runs across the card
		k.drawDetail(c, steps, &left)
	} else {
		k.drawDetail(c, steps, &right)
	}
	c.Paragraph(&right, status, ink)
}

func (k *Card) drawWords(c *ui.Canvas, room *ui.Box) {
	c.Line(room, k.Label, ui.Label())
	c.Line(room, k.Title, ui.Heading())
	c.Paragraph(room, k.Words, ui.Body())
}

func (k *Card) drawDetail(c *ui.Canvas, steps *demonstration, room *ui.Box) {
	if steps != nil {
		steps.drawSteps(c, room)
	} else if k.Detail != nil {
		*room = k.Detail(c, *room)
	}
}

// makeButtons has one for each offer. They have no Do, as presses must first pass the guard in handlePress.
func (k *Card) makeButtons(c *ui.Canvas) {
	k.buttons = k.buttons[:0]
	for i, offer := range k.offers {
		k.buttons = append(k.buttons, ui.Button{Label: c.Tr(offer.Label), Keys: k.keyLabel(c, i)})
	}
	if k.ended {
		k.buttons[0].Tone = scene.Accent
	}
}

// keyLabel names the control that presses a button on the device in use, if there is one.
func (k *Card) keyLabel(c *ui.Canvas, i int) string {
	switch device, key := c.Devices.Last, k.offers[i].Key; {
	case device.Kind == control.Mouse:
		return ""
	case k.focused && i == k.panel.Focus:
		return c.MenuLabel(control.Confirm)
	case key == control.NoAction, key == control.Pause && device.Kind == control.Pad:
		return ""
	default:
		return c.Devices.ActionLabel(device, key)
	}
}
