package ui

import "minofall/internal/scene"

// RoundedRect fills a box.
func (c *Canvas) RoundedRect(b Box, tone scene.Tone, radius float32) {
	c.Scene.Boxes = append(c.Scene.Boxes, scene.Box{Rect: c.Rect(b), Fill: tone, Radius: c.Pixels(radius)})
}

// Plate is a panel with a border, so that it shows on a background of its own colour.
func (c *Canvas) Plate(b Box, radius float32) {
	c.RoundedRect(b, scene.Panel, radius)
	c.Scene.Boxes[len(c.Scene.Boxes)-1].Border = max(c.Pixels(1.3), 1)
}

// Card draws a plate with a label in capitals, if there is one, and returns the room on it.
func (c *Canvas) Card(b Box, label string) Box {
	c.Plate(b, CardRadius)
	room := b.Inset(Padding, Gap)
	if label != "" {
		c.Text(room.CutTop(Label().LineHeight(), SmallGap), label, Label())
	}
	return room
}

// FittedCard draws a card at the top of an area, as high as what fill uses up of its room, and uses that up.
func (c *Canvas) FittedCard(area *Box, label string, fill func(room *Box)) Box {
	plate, outer := len(c.Scene.Boxes), c.cardRoom
	c.cardRoom = c.Card(*area, label)
	fill(&c.cardRoom)
	filledTo := c.cardRoom.Y
	c.cardRoom = outer
	card := area.CutTop(filledTo-area.Y+Gap, Gap)
	c.Scene.Boxes[plate].Rect = c.Rect(card)
	return card
}

// Outline draws a line just inside a box.
func (c *Canvas) Outline(b Box, tone scene.Tone, radius, width float32) {
	c.Scene.Boxes = append(c.Scene.Boxes, scene.Box{
		Rect: c.Rect(b), Radius: c.Pixels(radius), Border: max(c.Pixels(width), 1), Edge: tone,
	})
}

// Pill writes a word or two on a fill of their tone, at the left or the right of a row, and uses that up.
func (c *Canvas) Pill(row *Box, side scene.Align, words string, tone scene.Tone) {
	const height = 26
	ink := Small().In(scene.Background).Strong().Centred()
	width := c.Width(words, ink) + height
	b := row.cutSide(width, side).Within(width, height)
	c.RoundedRect(b, tone, b.H/2)
	c.Text(b.Inset(SmallGap, 0), words, ink)
}

// Meter draws a bar filled to a fraction.
func (c *Canvas) Meter(b Box, fraction float32, tone scene.Tone) {
	c.RoundedRect(b, scene.Line, b.H/2)
	if fraction > 0 {
		c.RoundedRect(b.Column(0, max(b.W*min(fraction, 1), b.H)), tone, b.H/2)
	}
}

// KeyCap draws a key with its label. One in the tone of danger gets a sign too, for colour-blind players.
func (c *Canvas) KeyCap(b Box, label string, tone scene.Tone) {
	if tone == scene.Danger {
		label = "! " + label
	}
	c.Plate(b, 6)
	c.Text(b.Inset(4, 0), label, Small().In(tone).Strong().Centred())
}

// Segments draws a bar of so many segments, of which the first are lit.
func (c *Canvas) Segments(b Box, lit, count int, tone scene.Tone) {
	for i := range count {
		if i == lit {
			tone = scene.Line
		}
		c.RoundedRect(b.Share(i, count, b.W/float32(count)/4), tone, 0)
	}
}
