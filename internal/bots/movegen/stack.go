package movegen

import (
	"math/bits"
	"slices"

	"minofall/core"
)

// The largest field that the rules allow.
const (
	MaxWidth = 32
	MaxRows  = 64
)

// Stack holds the filled cells as one word for each column, with bit y for row y.
// Stored by column, a column's height or its holes take an instruction or two to find.
type Stack []uint64

func stackOf(rows *[MaxRows]uint32, width int) Stack {
	s := make(Stack, width)
	for y, row := range rows {
		for ; row != 0; row &= row - 1 {
			if x := bits.TrailingZeros32(row); x < width {
				s[x] |= 1 << y
			}
		}
	}
	return s
}

// Columns returns a new copy of the position's stack.
func (p *Position) Columns() Stack { return stackOf(&p.Rows, p.Rules.Traits().Width) }

// Below returns a mask of the lowest y bits, which in a column are the rows under row y.
func Below(y int) uint64 { return 1<<uint(y) - 1 }

// HolesIn returns the empty cells of a column that have a filled one above them.
func HolesIn(column uint64) uint64 { return Below(bits.Len64(column)) &^ column }

// Holes counts the empty cells that have a filled one above them.
func (s Stack) Holes() (holes int) {
	for _, column := range s {
		holes += bits.Len64(column) - bits.OnesCount64(column)
	}
	return holes
}

// Height returns the number of rows up to and including the highest filled cell.
func (s Stack) Height() int {
	var filled uint64
	for _, column := range s {
		filled |= column
	}
	return bits.Len64(filled)
}

// Cells counts the filled cells.
func (s Stack) Cells() (cells int) {
	for _, column := range s {
		cells += bits.OnesCount64(column)
	}
	return cells
}

// Lacking counts the empty cells of some rows, given with bit y for row y.
func (s Stack) Lacking(rows uint64) (cells int) {
	for _, column := range s {
		cells += bits.OnesCount64(rows &^ column)
	}
	return cells
}

// CellsToFill returns the fewest cells that would complete so many rows.
func (s Stack) CellsToFill(lines int) (cells int) {
	var gaps [MaxRows]uint8
	rows := min(max(s.Height(), lines), len(gaps))
	for y := range rows {
		for _, column := range s {
			gaps[y] += uint8(^column >> y & 1)
		}
	}
	slices.Sort(gaps[:rows])
	for _, gap := range gaps[:min(lines, rows)] {
		cells += int(gap)
	}
	return cells
}

// Covers reports whether the stack has a cell above any of a piece's, so that no hard drop could put it there.
func (s Stack) Covers(cells [4]core.Point) bool {
	return slices.ContainsFunc(cells[:], func(c core.Point) bool { return s[c.X]>>c.Y != 0 })
}

func (s Stack) overlaps(shape *Shape, x, y int) bool {
	for i, column := range shape.columns[:shape.width] {
		if s[x+i]>>(y&63)&column != 0 {
			return true
		}
	}
	return false
}

// FullRows returns the rows that would be full with a shape locked at x and y, with bit y for row y.
func (s Stack) FullRows(shape *Shape, x, y int) uint64 {
	full := allBits
	for i, column := range s {
		if i >= x && i < x+shape.width {
			column |= shape.columns[i-x] << (y & 63)
		}
		full &= column
	}
	return full
}

// Lock sets s to a copy of another stack with a shape locked at x and y, and full
// rows removed. It returns how many rows it removed.
func (s Stack) Lock(on Stack, shape *Shape, x, y int) (lines int) {
	copy(s, on)
	for i, column := range shape.columns[:shape.width] {
		s[x+i] |= column << (y & 63)
	}
	full := ^uint64(0)
	for _, column := range s {
		full &= column
	}
	for ; full != 0; lines++ {
		kept := Below(bits.Len64(full) - 1)
		for i, column := range s {
			s[i] = column&kept | column>>1&^kept
		}
		full &= kept
	}
	return lines
}
