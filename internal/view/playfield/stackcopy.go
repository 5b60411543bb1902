package playfield

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/scene"
)

// stackCopy follows a game's stack event by event. A game has already lost its cleared rows when it reports
// them, so their colours come from here.
type stackCopy struct {
	cells [64]scene.Row
	// tiles is tilesAcross, and hidden whether the rules hide the stack.
	tiles  int
	hidden bool
	// height is that of the stack, and visible that of the well. Both are zero before the first read.
	height, visible int
}

func (s *stackCopy) read(game *core.Game) {
	if s.visible == 0 {
		t := game.Rules().Traits()
		s.visible, s.tiles, s.hidden = t.Height, tilesAcross(t.Big), t.HidesStack
	}
	clear(s.cells[:s.height])
	s.height = game.StackHeight()
	for y := range s.height {
		for cells := game.Row(y); cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros32(cells)
			s.cells[y][x] = game.Cell(x, y)
		}
	}
}

func (s *stackCopy) lock(shape scene.Shape) {
	for _, c := range shape.Cells {
		if c.Y < len(s.cells) {
			s.cells[c.Y][c.X], s.height = shape.Kind, max(s.height, c.Y+1)
		}
	}
}

// remove takes out each row whose bit is set.
func (s *stackCopy) remove(rows uint64) {
	kept := 0
	for y := range s.height {
		if rows>>y&1 == 0 {
			s.cells[kept] = s.cells[y]
			kept++
		}
	}
	clear(s.cells[kept:s.height])
	s.height = kept
}

// raise adds rows of garbage from below. Their holes are not known until the next read.
func (s *stackCopy) raise(rows int) {
	rows = min(rows, len(s.cells))
	copy(s.cells[rows:], s.cells[:s.height])
	s.height = min(s.height+rows, len(s.cells))
	for y := range rows {
		for x := range s.cells[y] {
			s.cells[y][x] = core.Garbage
		}
	}
}

// forWords returns the heights of the stack and the well in tiles, by which words are placed.
// A hidden stack counts as none, or the words would give its height away.
func (s *stackCopy) forWords() (height, visible int) {
	if s.hidden {
		return 0, s.visible * s.tiles
	}
	return s.height * s.tiles, s.visible * s.tiles
}
