package editor

import (
	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// rowsOf returns how many rows it takes to show a page.
func rowsOf(page *fumen.QueuedPage) int {
	rows := len(page.Board)
	if page.Piece != nil {
		for _, c := range page.Piece.Cells {
			rows = max(rows, c[1]+1)
		}
	}
	return rows
}

// drawPage shows a page in a well of the size that traits gives. Whatever lies outside it is left out.
func drawPage(c *ui.Canvas, area ui.Box, traits *core.Traits, page *fumen.QueuedPage) ui.Box {
	w, bounds := playfield.Empty(c, area, traits)
	w.StackHeight = min(len(page.Board), w.Rows)
	for y := range w.StackHeight {
		fillRow(w.Stack[y][:w.Columns], page.Board[len(page.Board)-1-y])
	}
	if piece := page.Piece; piece != nil && len(piece.Cells) == len(w.Piece.Cells) {
		w.Piece.Kind = kindIn(piece.Type)
		for i, cell := range piece.Cells {
			w.Piece.Cells[i] = core.Point{X: ui.Clamp(cell[0], 0, w.Columns-1), Y: ui.Clamp(cell[1], 0, w.Rows-1)}
		}
	}
	return bounds
}

func fillRow(cells []core.Kind, row string) {
	for x, letter := range []rune(row) {
		if x < len(cells) {
			cells[x] = diagram.KindOf(letter)
		}
	}
}

func (s *screen) drawWell(c *ui.Canvas, area ui.Box) {
	const garbageGap = 14
	p, page, traits := &s.painter, s.page(), s.traits()
	visible := traits.Height
	traits.Height = p.rows
	if page.Garbage != "" {
		area.H = (area.H - garbageGap) * float32(p.rows) / float32(p.rows+1)
	}
	bounds := drawPage(c, area, &traits, page)
	p.bounds = c.Rect(bounds)
	side := bounds.W / float32(traits.Width)
	cell := func(x, y int) ui.Box {
		return ui.BoxAt(bounds.X+side*float32(x), bounds.Bottom()-side*float32(y+1), side, side)
	}

	if page.Garbage != "" {
		traits.Height = 1
		rising := &fumen.QueuedPage{Diagram: diagram.Diagram{Board: []string{page.Garbage}}}
		drawPage(c, bounds.Row(bounds.H+garbageGap, side+1), &traits, rising)
	}
	if p.rows > visible { // the line marks the top of the visible field
		c.RoundedRect(bounds.Row(side*float32(p.rows-visible)-1, 2), scene.Danger, 0)
	}
	if page.Piece != nil { // dots tell the piece from the stack
		for _, at := range page.Piece.Cells {
			c.RoundedRect(cell(at[0], at[1]).Inset(side/3, side/3), scene.Background, side/6)
		}
	}
	if s.panel.Idle {
		// Two rings show on any colour.
		at := cell(p.cursor.X, p.cursor.Y)
		c.Outline(at.Inset(-4, -4), scene.Background, 7, 6)
		c.Outline(at.Inset(-3, -3), scene.Ink, 6, 3)
	}
}

// drawPiece shows a piece as it spawns, in the middle of a box.
func (s *screen) drawPiece(c *ui.Canvas, b ui.Box, kind core.Kind) {
	if rules := s.rules.Rules; kind != core.Empty {
		s.drawShape(c, b, playfield.ShapeOf(rules, rules.Entry(kind)), min(b.W/4.4, b.H/2.4))
	}
}

func (s *screen) drawShape(c *ui.Canvas, b ui.Box, shape scene.Shape, cell float32) {
	look := scene.Look(s.traits().Look)
	if look != scene.StandardLook { // its pieces may show only against its own well
		c.Scene.Boxes = append(c.Scene.Boxes, scene.Box{Rect: c.Rect(b.Inset(1, 1)), Look: look, Radius: c.Pixels(4)})
	}
	c.Scene.Previews = append(c.Scene.Previews,
		scene.Preview{Rect: c.Rect(b), Shape: shape, Cell: c.Pixels(cell), Look: look})
}
