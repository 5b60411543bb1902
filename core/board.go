package core

import "math/bits"

// The largest field: a row fits a uint32 and a set of rows fits a uint64.
const (
	maxWidth = 32
	maxRows  = 64
)

// row is one line of the field. Bit x of each paint plane holds one bit of the
// kind in column x; a filled cell without paint is garbage.
type row struct {
	filled uint32
	paint  [3]uint32
}

func (r row) hasGarbage() bool { return r.filled&^(r.paint[0]|r.paint[1]|r.paint[2]) != 0 }

// board is the untimed field: cells, and nothing about whose turn it is.
type board struct {
	rows            [maxRows]row
	width, rowCount int
}

func (b *board) fullRow() uint32 { return uint32(uint64(1)<<b.width - 1) }

func (b *board) inside(x, y int) bool { return x >= 0 && x < b.width && y >= 0 && y < b.rowCount }

// blocked reports whether a cell is filled or outside the field.
func (b *board) blocked(x, y int) bool { return !b.inside(x, y) || b.rows[y].filled>>x&1 != 0 }

func (b *board) at(x, y int) Kind {
	if !b.inside(x, y) || !b.blocked(x, y) {
		return Empty
	}
	paint := &b.rows[y].paint
	if kind := Kind(paint[0]>>x&1 | paint[1]>>x&1<<1 | paint[2]>>x&1<<2); kind != Empty {
		return kind
	}
	return Garbage
}

func (b *board) fill(c Point, kind Kind) {
	r := &b.rows[c.Y]
	r.filled |= 1 << c.X
	for plane := range r.paint {
		r.paint[plane] = r.paint[plane]&^(1<<c.X) | uint32(kind>>plane&1)<<c.X
	}
}

// clearLines removes the full rows and returns them as a set, bit y for row y.
func (b *board) clearLines() (cleared uint64) {
	kept := 0
	for y, r := range b.rows[:b.rowCount] {
		if r.filled == b.fullRow() {
			cleared |= 1 << y
			continue
		}
		b.rows[kept] = r
		kept++
	}
	clear(b.rows[kept : kept+bits.OnesCount64(cleared)])
	return cleared
}

// raise pushes a row of garbage in from below and reports whether every cell stayed in the field.
func (b *board) raise(filled uint32) bool {
	fits := b.rows[b.rowCount-1].filled == 0
	copy(b.rows[1:b.rowCount], b.rows[:])
	b.rows[0] = row{filled: filled}
	return fits
}

// stackHeight returns the number of rows up to the highest filled cell.
func (b *board) stackHeight() int {
	height := b.rowCount
	for height > 0 && b.rows[height-1].filled == 0 {
		height--
	}
	return height
}

func (b *board) garbageRows() int {
	n := 0
	for _, r := range b.rows[:b.rowCount] {
		if r.hasGarbage() {
			n++
		}
	}
	return n
}
