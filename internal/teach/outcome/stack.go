package outcome

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
)

// deepGap is the depth from which only an I fills a gap one column wide.
const deepGap = 3

// Surface is a stack's facts, with its columns and its deep gaps.
type Surface struct {
	hint.Facts
	// Columns has bit y set for each filled row of a column.
	Columns []uint64
	// DeepGaps counts the columns that lie deepGap or more below both neighbours,
	// and Deepest is the most that one does.
	DeepGaps, Deepest int
}

// SurfaceOf measures a position's stack.
func SurfaceOf(p *movegen.Position) Surface {
	s := Surface{Facts: hint.FactsOf(p), Columns: p.Columns()}
	for x := range s.Columns {
		if depth := s.depth(x); depth >= deepGap {
			s.DeepGaps, s.Deepest = s.DeepGaps+1, max(s.Deepest, depth)
		}
	}
	return s
}

// HeightAt returns the height of a column. It counts a wall as higher than any column.
func (s *Surface) HeightAt(x int) int {
	if x < 0 || x >= len(s.Columns) {
		return movegen.MaxRows
	}
	return bits.Len64(s.Columns[x])
}

func (s *Surface) depth(x int) int { return min(s.HeightAt(x-1), s.HeightAt(x+1)) - s.HeightAt(x) }

// RowsClearedBy has bit y set for each row that a piece completes.
func RowsClearedBy(p *movegen.Position, piece core.Piece) (rows uint64) {
	stack, width := p.Rows, p.Rules.Traits().Width
	for _, c := range p.Rules.Cells(piece) {
		stack[c.Y] |= 1 << c.X
		if bits.OnesCount32(stack[c.Y]) == width {
			rows |= 1 << c.Y
		}
	}
	return rows
}

// CoveredBy returns the cells of a piece that are not cleared at once, and the open cells that those cover.
func CoveredBy(p *movegen.Position, piece core.Piece) (kept, covered []uint64) {
	columns, cleared := p.Columns(), RowsClearedBy(p, piece)
	kept, covered = make([]uint64, len(columns)), make([]uint64, len(columns))
	for _, c := range p.Rules.Cells(piece) {
		kept[c.X] |= 1 << c.Y &^ cleared
	}
	for x, column := range columns {
		covered[x] = movegen.HolesIn(column|kept[x]) &^ movegen.HolesIn(column) &^ cleared
	}
	return kept, covered
}

// CountCells counts the cells that are set in some columns.
func CountCells(columns []uint64) int { return movegen.Stack(columns).Cells() }

// WithoutRows removes some rows from a column, and lets what was above them fall.
func WithoutRows(column, rows uint64) uint64 {
	for y := movegen.MaxRows - 1; y >= 0; y-- {
		if below := movegen.Below(y); rows>>y&1 != 0 {
			column = column&below | column>>1&^below
		}
	}
	return column
}

// Footprint is the box around a piece's cells, and the cells within it, four bits to a row.
type Footprint struct {
	Left, Right, Bottom, Top int
	Shape                    uint16
}

// FootprintOf returns a piece's footprint.
func FootprintOf(rules *core.Rules, piece core.Piece) Footprint {
	cells := rules.Cells(piece)
	f := Footprint{Left: cells[0].X, Right: cells[0].X, Bottom: cells[0].Y, Top: cells[0].Y}
	for _, c := range cells {
		f.Left, f.Right, f.Bottom, f.Top = min(f.Left, c.X), max(f.Right, c.X), min(f.Bottom, c.Y), max(f.Top, c.Y)
	}
	for _, c := range cells {
		f.Shape |= 1 << (4*(c.Y-f.Bottom) + c.X - f.Left)
	}
	return f
}
