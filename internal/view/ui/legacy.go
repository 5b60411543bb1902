package ui

import (
	"cmp"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// This file goes once every screen uses Panel, Tiles, Dialog and Menu.Draw.

// HandleOrBack is Handle for a menu that Back leaves.
func (m *Menu) HandleOrBack(env *Env, in control.Input, items []Item) Request {
	if in.IsBack() {
		return Back(env)
	}
	return m.Handle(env, in, items)
}

// DrawSized lays the items out downward, pitch apart, in text of that size.
func (m *Menu) DrawSized(c *Canvas, area Box, pitch, size float32, items []Item) {
	values := area.Column(area.W-min(area.W*0.5, 260)-8, min(area.W*0.5, 260))
	m.valueFrom, m.valueMiddle = c.Pixels(values.X), c.Pixels(values.X+values.W/2)
	m.List.Draw(c, area, pitch, len(items), true, func(i int, b Box) {
		it, focused := &items[i], i == m.Focus
		label := Style{Size: size, Tone: scene.Muted}
		if focused {
			label.Tone, label.Bold = scene.Ink, true
		}
		inner := b.Inset(20, 0)
		switch {
		case it.Adjust != nil:
			inner.W = values.X - inner.X
			drawValue(c, BoxAt(values.X, b.Y, values.W, b.H), Style{Size: size}, it, focused)
		case it.Value != "":
			inner.W *= 0.42
			c.Text(BoxAt(inner.Right(), b.Y, b.Right()-18-inner.Right(), b.H), it.Value,
				Style{Size: 15, Tone: max(it.Tone, scene.Muted), Align: scene.AlignRight})
		}
		c.Text(inner, it.Label, label)
	})
}

// DrawWithHelp draws the menu with a line about the focused item under it.
func (m *Menu) DrawWithHelp(c *Canvas, area Box, pitch float32, items []Item) {
	const helpHeight = 68
	m.DrawSized(c, area.Row(0, area.H-helpHeight), pitch, min(pitch*0.46, 21), items)
	help := area.Row(pitch*float32(len(m.rows))+14, helpHeight).Inset(20, 0)
	c.Text(help, items[m.Focus].Help, Style{Size: 16, Tone: cmp.Or(items[m.Focus].HelpTone, scene.Muted), Wrap: true})
}

// LineGap is the space between the lines of a wrapped menu.
const LineGap = 8

// DrawAcross lays the items side by side, as buttons.
func (m *Menu) DrawAcross(c *Canvas, area Box, size float32, items []Item) {
	m.DrawWrapped(c, area, len(items), size, items)
}

// DrawWrapped is DrawAcross with perLine items to a line. Further lines go below the first.
func (m *Menu) DrawWrapped(c *Canvas, first Box, perLine int, size float32, items []Item) {
	m.rows = m.rows[:0]
	for i, it := range items {
		line := first.Row(float32(i/perLine)*(first.H+LineGap), first.H)
		b, ink := line.Share(i%perLine, perLine, 12), Style{Size: size, Tone: scene.Muted, Align: scene.AlignCentre}
		m.rows = append(m.rows, c.Rect(b))
		if i == m.Focus {
			ink.Tone, ink.Bold = scene.Ink, true
		}
		c.Plate(b, 9)
		c.Text(b.Inset(12, 0), it.Label, ink)
	}
	if m.Focus >= 0 && m.Focus < len(items) {
		c.markFocus(m.mark.follow(c, m.Focus, c.Units(m.rows[m.Focus])))
	}
}

// Sideways makes left and right move the focus, for a menu drawn across.
func Sideways(in control.Input) control.Input {
	switch in.Command {
	case control.Left:
		in.Command = control.Up
	case control.Right:
		in.Command = control.Down
	default:
	}
	return in
}

// DrawHints names the keys that work on the focused item.
func (m *Menu) DrawHints(c *Canvas, items []Item) {
	c.HintPair("Choose", control.Up, control.Down)
	it := items[min(m.Focus, len(items)-1)]
	if it.Adjust != nil {
		c.HintPair("Change", control.Left, control.Right)
	} else {
		c.Hint("Select", control.Confirm)
	}
	if it.Set != nil && c.Devices.Last.Kind == control.Keyboard {
		c.HintKeys("Type a number", "0–9", "")
	}
}

// DrawStartHints is DrawHints for a menu in which Confirm starts a game from any row.
func (m *Menu) DrawStartHints(c *Canvas, items []Item, canStart bool) {
	m.DrawHints(c, items)
	if canStart && items[m.Focus].Adjust != nil && c.Devices.Last.Kind != control.Mouse {
		c.Hint("Start", control.Confirm)
	}
	c.Hint("Back", control.Back)
}

// SplitOffPicture is CutPicture.
func SplitOffPicture(page Box) (rest, picture Box) {
	picture = page.CutPicture()
	return page, picture
}

// PillIn is Pill in a box.
func (c *Canvas) PillIn(b Box, words string, tone scene.Tone) {
	c.RoundedRect(b, tone, b.H/2)
	c.Text(b.Inset(b.H/3, 0), words, Style{Size: b.H * 0.56, Tone: scene.Background, Align: scene.AlignCentre, Bold: true})
}

// Tile is Panel.Tile.
func (c *Canvas) Tile(b Box, t Tile) { new(Panel).Tile(c, b, t) }
