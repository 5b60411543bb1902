package learn

import (
	"cmp"
	"math"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// The card's measures.
const (
	cardPadding, cardGap = 16, 10
	wordsSize            = 16
	buttonHeight         = 34
)

// draw shows the card in the area that the board left for it, and returns the free room.
func (k *card) draw(c *ui.Canvas, area ui.Box) (room ui.Box) {
	if area.W > area.H {
		return k.drawWide(c, area)
	}
	inner := area.Inset(cardPadding, cardPadding)
	words, status := textHeight(k.words, inner.W), textHeight(k.status, inner.W*0.94)
	fixed := 54 + spaced(k.room) + float32(len(k.buttons))*(buttonHeight+6)
	if over := fixed + spaced(words) + spaced(status) - inner.H; over > 0 {
		words -= over // the text shrinks to fit
	}
	area.H = fixed + spaced(words) + spaced(status) + 2*cardPadding - 6
	k.drawHead(c, area, inner, words)
	y := 54 + spaced(words)
	room = inner.Row(y, k.room)
	y += spaced(k.room)
	k.drawStatus(c, inner.Row(y, status))
	y += spaced(status)
	k.drawButtons(c, func(i int) ui.Box { return inner.Row(y+float32(i)*(buttonHeight+6), buttonHeight) })
	return room
}

// drawWide is the layout above the well: the words on the left, the rest on the right, and the buttons below.
func (k *card) drawWide(c *ui.Canvas, area ui.Box) (room ui.Box) {
	const buttons = 42
	inner := area.Inset(cardPadding, 10)
	top := inner.Row(0, inner.H-buttons-6)
	left, right := top.Share(0, 2, cardPadding), top.Share(1, 2, cardPadding)
	k.drawHead(c, area, left, left.H-54)
	room = right.Row(0, min(k.room, right.H))
	if k.room > 0 {
		right = right.Row(room.H+4, right.H-room.H-4)
	}
	k.drawStatus(c, right)
	k.drawButtons(c, func(i int) ui.Box { return inner.Row(inner.H-buttons, buttons).Share(i, len(k.buttons), 8) })
	return room
}

func (k *card) drawHead(c *ui.Canvas, panel, b ui.Box, wordsHeight float32) {
	k.bounds = c.Rect(panel)
	c.Plate(panel, 12)
	c.Text(b.Row(0, 18), k.label, ui.Label())
	c.Text(b.Row(18, 32), k.title, ui.Style{Size: 24, Bold: true})
	c.Text(b.Row(54, wordsHeight), k.words, ui.Style{Size: wordsSize, Wrap: true})
}

func (k *card) drawStatus(c *ui.Canvas, b ui.Box) {
	c.Text(b, k.status, ui.Style{Size: wordsSize, Tone: cmp.Or(k.statusTone, scene.Accent), Bold: true, Wrap: true})
}

func (k *card) drawButtons(c *ui.Canvas, place func(i int) ui.Box) {
	k.grid.Begin()
	for i, button := range k.buttons {
		b, fill := place(i), scene.Highlight
		name, key := ui.Style{Size: 16, Bold: true}, ui.Style{Size: 14, Tone: scene.Muted, Align: scene.AlignRight}
		if button.primary {
			fill, name.Tone, key.Tone = scene.Accent, scene.Background, scene.Background
		}
		c.RoundedRect(b, fill, 8)
		focused := k.grid.Add(c, b)
		if focused && (k.focused || (k.hovered && c.Devices.Pointing)) {
			c.Outline(b.Inset(-3, -3), scene.Ink, 11, 2)
		}
		keyLabel := k.keyLabel(c, button, focused)
		switch b = b.Inset(10, 0); {
		case keyLabel == "" && b.H == buttonHeight && c.Devices.Last.Kind != control.Mouse: // in line with those that have keys
			c.Text(b, c.Tr(button.label), name)
		case keyLabel == "":
			name.Align = scene.AlignCentre
			c.Text(b, c.Tr(button.label), name)
		case b.H > buttonHeight:
			name.Align, key.Align = scene.AlignCentre, scene.AlignCentre
			c.Text(b.Row(2, 22).Inset(-6, 0), c.Tr(button.label), name)
			c.Text(b.Row(22, 18), keyLabel, key)
		default:
			c.Text(b.Column(0, b.W-64), c.Tr(button.label), name)
			c.Text(b.Column(b.W-64, 64), keyLabel, key)
		}
	}
}

// keyLabel names the control that presses a button on the device in use, if there is one.
func (k *card) keyLabel(c *ui.Canvas, b button, focused bool) string {
	d := c.Devices
	switch onPad := d.Last.Kind == control.Pad; {
	case d.Last.Kind == control.Mouse:
		return ""
	case k.focused && focused && onPad:
		return d.Label(d.Last, control.PadA)
	case k.focused && focused:
		return d.Label(d.Last, control.KeyEnter)
	case b.shortcut == control.NoAction, b.shortcut == control.Pause && onPad:
		return ""
	default:
		return d.ActionLabel(d.Last, b.shortcut)
	}
}

// drawHints fills the hint bar: with play's hints, or with the buttons' while they have the focus.
func (k *card) drawHints(c *ui.Canvas, play func(*ui.Canvas)) {
	d := c.Devices
	switch {
	case k.focused && d.Last.Kind == control.Mouse:
		c.Hint("Select", control.Confirm)
	case k.focused:
		if k.bounds.W > k.bounds.H && c.H > c.W {
			c.HintPair("Choose", control.Left, control.Right)
		} else {
			c.HintPair("Choose", control.Up, control.Down)
		}
		c.Hint("Select", control.Confirm)
		c.Hint("Back", control.Back)
	case d.Last.Kind == control.Pad:
		play(c)
		c.HintAction("Menu", control.Pause, control.NoAction)
	default:
		play(c)
	}
}

// spaced returns a part's height with the gap after it, or zero for a part that is not there.
func spaced(height float32) float32 {
	if height <= 0 {
		return 0
	}
	return height + cardGap
}

// textHeight estimates the height of wrapped words. If it falls short, they shrink a little to fit.
func textHeight(words string, width float32) float32 {
	const lineHeight = 1.36
	ems := 0.0
	for _, r := range words {
		if ems += 0.55; scene.IsWide(r) {
			ems += 0.5
		}
	}
	return float32(math.Ceil(ems*wordsSize/float64(width))) * wordsSize * lineHeight
}
