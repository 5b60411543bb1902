package ui

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// List is rows with a focus. It scrolls if they do not all fit.
type List struct {
	Focus int
	top   int // the first row in view
	// rows holds where the rows from top on were last drawn.
	rows []scene.Rect
	mark glide
}

// RowAt returns the row under the mouse, or -1.
func (l *List) RowAt(in control.Input) int {
	for i, r := range l.rows {
		if r.Contains(in.X, in.Y) {
			return l.top + i
		}
	}
	return -1
}

// Move applies an input to the focus, and reports whether it chose the focused row.
func (l *List) Move(env *Env, in control.Input, count int) (chosen bool) {
	if count == 0 {
		return false
	}
	before, page := l.Focus, max(len(l.rows)-1, 1)
	switch {
	case in.Is(control.Up):
		l.Focus = (l.Focus + count - 1) % count
	case in.Is(control.Down):
		l.Focus = (l.Focus + 1) % count
	case in.Is(control.PageUp):
		l.Focus -= page
	case in.Is(control.PageDown):
		l.Focus += page
	case in.Is(control.First):
		l.Focus = 0
	case in.Is(control.Last):
		l.Focus = count
	case in.Kind == control.Scroll:
		l.top = Clamp(l.top-2*in.Notches, 0, max(count-len(l.rows), 0))
		l.Focus = Clamp(l.Focus, l.top, l.top+page)
	case (in.Kind == control.MouseMove || in.IsLeftClick()) && l.RowAt(in) >= 0:
		l.Focus, chosen = l.RowAt(in), in.IsLeftClick()
	}
	l.Focus = Clamp(l.Focus, 0, count-1)
	if l.Focus != before {
		env.Feedback.Cue(sound.MenuMove)
		env.Log.Info("focus", "row", l.Focus)
	}
	return chosen || in.Is(control.Confirm)
}

// Draw calls row for each one in view, after marking the focus if the list has it.
func (l *List) Draw(c *Canvas, area Box, pitch float32, count int, focused bool, row func(i int, b Box)) {
	fits := max(int(area.H/pitch+0.01), 1)
	l.Focus = Clamp(l.Focus, 0, max(count-1, 0))
	l.top = Clamp(Clamp(l.top, l.Focus-fits+1, l.Focus), 0, max(count-fits, 0))
	if count > fits {
		c.ScrollBar(area.Row(0, pitch*float32(fits)), l.top, fits, count)
	}
	if focused && count > 0 {
		c.markFocus(l.mark.follow(c, l.Focus, area.Row(pitch*float32(l.Focus-l.top), pitch).Inset(0, pitch/20)))
	}
	l.rows = l.rows[:0]
	for i := l.top; i < min(l.top+fits, count); i++ {
		b := area.Row(pitch*float32(i-l.top), pitch)
		l.rows = append(l.rows, c.Rect(b))
		row(i, b.Inset(0, pitch/20))
	}
}

// Hints names the keys that move the focus, and the one that chooses its row.
func (*List) Hints(c *Canvas, verb i18n.Msg) {
	c.HintPair("Choose", control.Up, control.Down)
	c.Hint(verb, control.Confirm)
}

// ScrollBar stands at the right of an area that shows so many of a greater count of rows, from top on.
func (c *Canvas) ScrollBar(area Box, top, shown, count int) {
	track := BoxAt(area.Right()+3, area.Y, 4, area.H)
	thumb := max(track.H*float32(shown)/float32(count), 24)
	c.RoundedRect(track, scene.Panel, 2)
	c.RoundedRect(track.Row((track.H-thumb)*float32(top)/float32(count-shown), thumb), scene.Muted, 2)
}

// markFocus draws a bright bar as well as a fill, since the fill alone is hard to see on a dim screen.
func (c *Canvas) markFocus(b Box) {
	c.RoundedRect(b, scene.Highlight, ButtonRadius)
	c.RoundedRect(b.Column(0, 4).Inset(0, b.H/5), scene.Accent, 2)
}
