package ui

import (
	"cmp"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// Item is one row of a menu: something to choose, or a value to change.
type Item struct {
	Label, Value string
	// Help is shown below the menu while the item has the focus.
	Help     string
	HelpTone scene.Tone // Muted unless set
	Choose   func() Request
	Adjust   func(step int)
	// Set, if not nil, takes a number that was typed. Adjust then gets steps of any size.
	Set func(n int)
	// Gauge, if set, shows the value as a bar, from 0 to 1.
	Gauge *float32
	Tone  scene.Tone // of the value
}

// Menu is a list of items. Screens make the items afresh when they need them, so they are never stale.
type Menu struct {
	List
	// Adjusted, if set, is called after any item's value has changed.
	Adjusted func()
	// valueFrom is the pixel column at which the values start, and valueMiddle divides their two arrows.
	valueFrom, valueMiddle int
	entry                  numberEntry
}

// Handle moves the focus, or chooses or adjusts the focused item.
func (m *Menu) Handle(env *Env, in control.Input, items []Item) Request {
	before := m.Focus
	chosen := m.Move(env, in, len(items))
	if m.Focus != before {
		m.entry = numberEntry{}
	}
	it, step := items[min(m.Focus, len(items)-1)], 0
	switch {
	case chosen && it.Choose != nil && (it.Adjust == nil || !in.IsLeftClick()):
		env.Feedback.Cue(sound.MenuSelect)
		return it.Choose()
	case in.Is(control.Left), chosen && in.IsLeftClick() && in.X >= m.valueFrom && in.X < m.valueMiddle:
		step = -1
	case in.Is(control.Right), chosen:
		step = 1
	}
	switch digit, isDigit := in.Control.Digit(); {
	case it.Set != nil && isDigit && in.Kind == control.Press:
		it.Set(m.entry.digit(digit, env.Now))
	case it.Set != nil && step != 0:
		it.Adjust(step * m.entry.stepSize(in, env.Now))
	case it.Adjust != nil && step != 0:
		it.Adjust(step)
	default:
		return Stay()
	}
	env.Feedback.Cue(sound.MenuMove)
	if m.Adjusted != nil {
		m.Adjusted()
	}
	return Stay()
}

// HandleOrBack is Handle for a menu that Back leaves.
func (m *Menu) HandleOrBack(env *Env, in control.Input, items []Item) Request {
	if in.IsBack() {
		return Back(env)
	}
	return m.Handle(env, in, items)
}

// Draw lays the items out downward, pitch apart, in text of that size.
func (m *Menu) Draw(c *Canvas, area Box, pitch, size float32, items []Item) {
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
			drawValue(c, BoxAt(values.X, b.Y, values.W, b.H), size, it, focused)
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
	m.Draw(c, area.Row(0, area.H-helpHeight), pitch, min(pitch*0.46, 21), items)
	help := area.Row(pitch*float32(len(m.rows))+14, helpHeight).Inset(20, 0)
	c.Text(help, items[m.Focus].Help, Style{Size: 16, Tone: cmp.Or(items[m.Focus].HelpTone, scene.Muted), Wrap: true})
}

func drawValue(c *Canvas, b Box, size float32, it *Item, focused bool) {
	arrow := Style{Size: size + 6, Tone: scene.Muted, Align: scene.AlignCentre, Bold: true}
	if focused {
		arrow.Tone = scene.Accent
	}
	c.Text(b.Column(0, 26).Row(-2, b.H), "‹", arrow)
	c.Text(b.Column(b.W-26, 26).Row(-2, b.H), "›", arrow)
	b = b.Inset(28, 0)
	if it.Gauge != nil {
		c.Meter(b.Column(4, b.W-70).Centred(b.W-70, 6), *it.Gauge, scene.Accent)
		b = b.Column(b.W-60, 60)
	}
	c.Text(b, it.Value, Style{Size: size - 1, Tone: it.Tone, Align: scene.AlignCentre})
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
		c.Card(b, 9)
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
