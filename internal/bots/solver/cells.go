package solver

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// cells is a set of cells in the lowest six rows, with bit 6x+y for column x and row y.
// The search keeps the empty cells, so a perfect clear is zero.
type cells uint64

const (
	// column is the first column, and also the step from one column's bits to the next's.
	column      cells = 1<<MaxHeight - 1
	floor       cells = (1<<(MaxHeight*MaxWidth) - 1) / column
	evenColumns cells = (1<<(MaxHeight*MaxWidth) - 1) / (1<<(2*MaxHeight) - 1) * column
)

func cellAt(x, y int) cells { return 1 << (x*MaxHeight + y) }

// emptyCells returns the cells under a height that a stack leaves empty.
func emptyCells(rows []uint32, width, height int) (empty cells) {
	for y := range height {
		for x := range width {
			if y >= len(rows) || rows[y]>>x&1 == 0 {
				empty |= cellAt(x, y)
			}
		}
	}
	return empty
}

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// rows returns the rows that hold a cell, with bit y for row y.
func (c cells) rows() uint64 {
	c |= c >> (5 * MaxHeight)
	c |= c>>(2*MaxHeight) | c>>(4*MaxHeight)
	return uint64((c | c>>MaxHeight) & column)
}

// clearLines removes the rows under a height that have no empty cell, and returns the new height.
func (c cells) clearLines(height int) (cells, int) {
	for full := movegen.Below(height) &^ c.rows(); full != 0; height-- {
		under := movegen.Below(bits.Len64(full) - 1)
		kept := floor * cells(under)
		c, full = c&kept|c&^kept>>1, full&under
	}
	return c, height
}

// fillStack sets a stack to the cells under a height that are not in c.
func (c cells) fillStack(stack movegen.Stack, height int) {
	for x := range stack {
		stack[x] = ^uint64(c) & movegen.Below(height)
		c >>= MaxHeight
	}
}

// roughness guesses how hard the empty cells are to fill, from the length of their outline and how many are covered.
func (c cells) roughness(height int) int {
	underTop := floor * cells(movegen.Below(max(height-1, 0)))
	joins := (c & (c >> MaxHeight)).count() + (c & (c >> 1) & underTop).count()
	covered := (c &^ (c >> 1) & underTop).count()
	return 2*covered - joins + 2*height
}

// shape is one rotation of a piece, with the bottom left corner of its cells at the origin.
type shape struct {
	cells         cells
	width, height int
}

func shapeOf(points [4]core.Point) (s shape) {
	corner := points[0]
	for _, p := range points {
		corner = core.Point{X: min(corner.X, p.X), Y: min(corner.Y, p.Y)}
	}
	for _, p := range points {
		x, y := p.X-corner.X, p.Y-corner.Y
		s.cells |= cellAt(x, y)
		s.width, s.height = max(s.width, x+1), max(s.height, y+1)
	}
	return s
}
