package editor

import (
	"minofall/core"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// brushes returns the palette, in the order of the digits that choose from it. Empty is the eraser.
func brushes() []core.Kind {
	return []core.Kind{core.I, core.O, core.T, core.S, core.Z, core.J, core.L, core.Garbage, core.Empty}
}

// painter is the cursor in the well, and the stroke that it is making.
type painter struct {
	brush  core.Kind
	cursor core.Point
	// down says that a stroke is under way, in the colour ink. changed says that it has changed a cell.
	down, changed bool
	ink           core.Kind

	rows   int // in view
	bounds scene.Rect
}

// fitView adds rows to show a tall stack. It takes none away, or erasing would move the cells under the mouse.
func (s *screen) fitView() {
	p, traits := &s.painter, s.traits()
	p.rows = max(p.rows, traits.Height, rowsOf(s.page()))
	p.cursor = core.Point{X: min(p.cursor.X, traits.Width-1), Y: min(p.cursor.Y, p.rows-1)}
}

func (p *painter) lift() { p.down = false }

// cellUnder returns the cell that is nearest to the mouse.
func (p *painter) cellUnder(in control.Input, width int) core.Point {
	side := max(p.bounds.W/width, 1)
	x, fromTop := (in.X-p.bounds.X)/side, (in.Y-p.bounds.Y)/side
	return core.Point{X: ui.Clamp(x, 0, width-1), Y: ui.Clamp(p.rows-1-fromTop, 0, p.rows-1)}
}

// handleMouse reports whether an input was the mouse's, in the well.
func (s *screen) handleMouse(in control.Input) bool {
	p := &s.painter
	switch inside := p.bounds.Contains(in.X, in.Y); {
	case in.Kind == control.MouseUp, in.Interrupts():
		p.lift()
	case in.Kind == control.MouseMove && (inside || p.down):
		s.moveCursor(p.cellUnder(in, s.traits().Width))
	case in.Kind == control.MouseDown && inside:
		p.cursor = p.cellUnder(in, s.traits().Width)
		if in.Control == control.MouseMiddle {
			p.brush = cellAt(s.page().Board, p.cursor)
		} else {
			s.beginStroke(in.Control == control.MouseRight)
		}
	case in.Kind == control.Scroll && inside:
		s.cycleBrush(ui.StepOf(in))
	default:
		return false
	}
	return true
}

// addPaintShortcuts is for when the well has the focus. Handle takes the digits and the mouse.
func (s *screen) addPaintShortcuts(c *ui.Canvas) {
	c.Shortcut("Paint", control.Confirm, ui.Staying(func() { s.beginStroke(false) }))
	c.Shortcut("Erase", control.Remove, ui.Staying(func() { s.beginStroke(true) }))
	switch c.Devices.Last.Kind {
	case control.Mouse:
		c.HintKeys("Colour", c.Tr("Wheel"), "")
		c.OnBack("Erase", nil)
	case control.Keyboard:
		c.HintKeys("Colour", "1–9", "")
	default:
	}
}

// handleCursor moves the cursor with keys or a pad. While the button is held, that paints each cell on the way.
func (s *screen) handleCursor(in control.Input) {
	p, width := &s.painter, s.traits().Width
	to := p.cursor
	switch {
	case in.Kind == control.Release && (in.Command == control.Confirm || in.Command == control.Remove):
		p.lift()
	case in.Is(control.Right) && to.X == width-1:
		s.panel.Idle = p.down || in.Control == 0 // a key that repeats stops at the wall
	case in.Is(control.Right):
		to.X++
	case in.Is(control.Left):
		to.X = max(to.X-1, 0)
	case in.Is(control.Up):
		to.Y = max(min(to.Y+1, p.rows-1), 0)
	case in.Is(control.Down):
		to.Y = max(to.Y-1, 0)
	}
	s.moveCursor(to)
}

func (s *screen) cycleBrush(step int) { s.setBrush(ui.Cycle(brushes(), s.painter.brush, step)) }

func (s *screen) setBrush(kind core.Kind) {
	s.painter.brush = kind
	s.env.Feedback.Cue(sound.MenuMove)
}

// beginStroke paints the cell under the cursor. A stroke that begins on its own colour erases.
func (s *screen) beginStroke(erase bool) {
	p := &s.painter
	p.down, p.changed, p.ink = true, false, p.brush
	if erase || cellAt(s.page().Board, p.cursor) == p.brush {
		p.ink = core.Empty
	}
	s.paint()
}

// moveCursor goes by way of every cell in between, since a quick mouse skips some.
func (s *screen) moveCursor(to core.Point) {
	p := &s.painter
	from, dx, dy := p.cursor, to.X-p.cursor.X, to.Y-p.cursor.Y
	steps := max(dx, -dx, dy, -dy)
	for step := 1; step <= steps; step++ {
		p.cursor = core.Point{X: from.X + dx*step/steps, Y: from.Y + dy*step/steps}
		if p.down {
			s.paint()
		}
	}
}

// paint colours the cell under the cursor. A whole stroke is one step of undo.
func (s *screen) paint() {
	p := &s.painter
	apply := func(page *fumen.QueuedPage) { setCell(page, s.traits().Width, p.cursor, p.ink) }
	if p.changed {
		apply(s.page())
	} else {
		p.changed = s.edit(apply)
	}
	s.env.Feedback.Cue(sound.Move)
}
