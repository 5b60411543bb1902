package ui

import (
	"cmp"

	"minofall/internal/base/i18n"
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
	// Mark, if set, puts a dot after the label. One of danger is a sign instead, for colour-blind players.
	Mark scene.Tone
	// DrawValue, if set, draws the right of the row in place of Value.
	DrawValue func(c *Canvas, b Box, focused bool)
	// Draw, if set, draws the whole row.
	Draw func(c *Canvas, b Box)
	// Verb is the hint for Choose. It is "Select" unless set.
	Verb i18n.Msg
}

// Menu is a list of items. Screens make the items afresh when they need them, so they are never stale.
type Menu struct {
	List
	// Adjusted, if set, is called after any item's value has changed.
	Adjusted func()
	// Idle says that the keys are busy with something else, so the menu shows no focus and no hints.
	Idle bool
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

// Draw shows the menu on a card at the top of an area, with any help for the focused item, and uses that up.
func (m *Menu) Draw(c *Canvas, area *Box, items []Item) {
	const lowestRow = 38
	c.FittedCard(area, "", func(room *Box) {
		var helpHeight float32 // enough for any item's, so that the card stays still
		for _, it := range items {
			helpHeight = max(helpHeight, c.ParagraphHeight(it.Help, Small(), room.W-2*Gap))
		}
		free := room.H - helpHeight - SmallGap
		pitch := Clamp(free/float32(len(items)), lowestRow, RowHeight)
		rows := room.CutTop(pitch*float32(min(len(items), int(free/pitch+0.01))), 0)
		m.DrawRows(c, rows.Inset(-SmallGap, 0), pitch, Large(), items)
		if focused := items[m.Focus]; helpHeight > 0 {
			room.CutTop(SmallGap, 0)
			c.Text(room.CutTop(helpHeight, 0).Inset(Gap, 0), focused.Help, Small().In(focused.HelpTone).Wrapped())
		}
	})
}

// DrawRows shows only the items, pitch apart, for a screen that has a card of its own.
func (m *Menu) DrawRows(c *Canvas, area Box, pitch float32, style Style, items []Item) {
	const inset, widestValue = 18, 260
	valueWidth := min(area.W/2, widestValue)
	m.valueFrom = c.Pixels(area.Right() - SmallGap - valueWidth)
	m.valueMiddle = c.Pixels(area.Right() - SmallGap - valueWidth/2)
	m.List.Draw(c, area, pitch, len(items), !m.Idle, func(i int, row Box) {
		it, focused := &items[i], i == m.Focus && !m.Idle
		label := style.In(scene.Muted)
		if focused {
			label = style.In(scene.Ink).Strong()
		}
		row.CutLeft(inset, 0)
		row.CutRight(SmallGap, 0)
		switch {
		case it.Draw != nil:
			it.Draw(c, row.Column(0, row.W-Gap))
			return
		case it.DrawValue != nil:
			it.DrawValue(c, row.CutRight(row.W*2/3, 0), focused)
		case it.Adjust != nil:
			drawValue(c, row.CutRight(valueWidth, 0), style, it, focused)
		case it.Value != "":
			c.Inline(&row, it.Label, label)
			c.drawMark(row, it.Mark)
			row.CutRight(Gap, 0)
			c.Text(row, it.Value, Small().In(it.Tone).Right())
			return
		}
		if it.Mark != scene.NoTone {
			words := row.CutLeft(min(c.Width(it.Label, label), row.W-2*Gap), Gap)
			c.drawMark(row, it.Mark)
			row = words
		}
		c.Text(row, it.Label, label)
	})
	if !m.Idle && len(items) > 0 {
		m.addHints(c, &items[m.Focus])
	}
}

// drawMark draws an item's or a button's mark at the left of a box.
func (c *Canvas) drawMark(b Box, tone scene.Tone) {
	const size = 10
	dot := b.Column(0, size).Centred(size, size)
	switch tone {
	case scene.NoTone:
	case scene.Danger:
		c.RoundedRect(dot.Row(-4, size+1).Inset(3, 0), tone, 2)
		c.RoundedRect(dot.Row(size-1, 4).Inset(3, 0), tone, 2)
	default:
		c.RoundedRect(dot, tone, size/2)
	}
}

func drawValue(c *Canvas, b Box, style Style, it *Item, focused bool) {
	const arrowWidth, gaugedWidth = 26, 60
	arrow := Heading().In(scene.Muted).Centred()
	if focused {
		arrow.Tone = scene.Accent
	}
	c.Text(b.CutLeft(arrowWidth, 0).Row(-2, b.H), "‹", arrow)
	c.Text(b.CutRight(arrowWidth, 0).Row(-2, b.H), "›", arrow)
	if it.Gauge != nil {
		bar := b.CutLeft(b.W-gaugedWidth, 0).Inset(SmallGap, 0)
		c.Meter(bar.Within(bar.W, 6), *it.Gauge, scene.Accent)
	}
	c.Text(b, it.Value, style.In(it.Tone).Centred())
}

// addHints names the keys that work on the focused item.
func (m *Menu) addHints(c *Canvas, it *Item) {
	c.HintPair("Choose", control.Up, control.Down)
	if it.Adjust != nil {
		c.HintPair("Change", control.Left, control.Right)
	}
	device := c.Devices.Last.Kind
	if it.Choose != nil && (it.Adjust == nil || device != control.Mouse) { // a click changes a value
		c.Hint(cmp.Or(it.Verb, "Select"), control.Confirm)
	}
	if it.Set != nil && device == control.Keyboard {
		c.HintKeys("Type a number", "0–9", "")
	}
}
