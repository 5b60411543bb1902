package core

import "math/bits"

// The largest field: a row fits a uint32 and a set of rows fits a uint64.
const (
	maxWidth = 32
	maxRows  = 64
)

// row is one line of the field, with bit x of each word for column x. A cell's Kind
// takes three bits, one from each word of kindBits. A filled cell with none set is garbage.
type row struct {
	filled   uint32
	kindBits [3]uint32
	// links are only for drawing: no rule reads them.
	links Links
}

// Links says which cells of a row are one piece with a neighbour, bit x for column x.
type Links struct {
	// Right is for the next cell in the row, and Up for the cell in the row above.
	Right, Up uint32
}

func (r row) garbage() uint32 { return r.filled &^ (r.kindBits[0] | r.kindBits[1] | r.kindBits[2]) }

func (r row) hasGarbage() bool { return r.garbage() != 0 }

// board holds the locked cells. It knows nothing of time or of the piece in play.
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
	kindBits := &b.rows[y].kindBits
	if kind := Kind(kindBits[0]>>x&1 | kindBits[1]>>x&1<<1 | kindBits[2]>>x&1<<2); kind != Empty {
		return kind
	}
	return Garbage
}

func (b *board) fill(c Point, kind Kind) {
	r := &b.rows[c.Y]
	r.filled |= 1 << c.X
	for bit := range r.kindBits {
		r.kindBits[bit] = r.kindBits[bit]&^(1<<c.X) | uint32(kind>>bit&1)<<c.X
	}
}

// place adds a piece's cells, linked to each other.
func (b *board) place(cells [4]Point, kind Kind) {
	for _, c := range cells {
		b.unlink(c) // some rules let a piece lock over the stack
		b.fill(c, kind)
	}
	for _, c := range cells {
		for _, other := range cells {
			switch other {
			case Point{c.X + 1, c.Y}:
				b.rows[c.Y].links.Right |= 1 << c.X
			case Point{c.X, c.Y + 1}:
				b.rows[c.Y].links.Up |= 1 << c.X
			}
		}
	}
}

// linkAlike links neighbours of the same kind, for a board whose pieces are known only by their colours.
func (b *board) linkAlike() {
	for y := range b.stackHeight() {
		for x := range b.width {
			kind := b.at(x, y)
			if kind == Empty || kind == Garbage {
				continue
			}
			if b.at(x+1, y) == kind {
				b.rows[y].links.Right |= 1 << x
			}
			if b.at(x, y+1) == kind {
				b.rows[y].links.Up |= 1 << x
			}
		}
	}
}

// unlink parts a cell from all four of its neighbours.
func (b *board) unlink(c Point) {
	bit, links := uint32(1)<<c.X, &b.rows[c.Y].links
	links.Right &^= bit | bit>>1
	links.Up &^= bit
	if c.Y > 0 {
		b.rows[c.Y-1].links.Up &^= bit
	}
}

// clearLines removes the full rows and returns them as a set, bit y for row y.
// It also returns how many of them held garbage.
func (b *board) clearLines() (cleared uint64, garbage int) {
	kept := 0
	for y, r := range b.rows[:b.rowCount] {
		if r.filled == b.fullRow() {
			cleared |= 1 << y
			if r.hasGarbage() {
				garbage++
			}
			if kept > 0 {
				b.rows[kept-1].links.Up = 0
			}
			continue
		}
		b.rows[kept] = r
		kept++
	}
	clear(b.rows[kept : kept+bits.OnesCount64(cleared)])
	return cleared, garbage
}

// raise pushes a row of garbage in from below and reports whether every cell stayed in the field.
func (b *board) raise(filled uint32) bool {
	fits := b.rows[b.rowCount-1].filled == 0
	copy(b.rows[1:b.rowCount], b.rows[:])
	b.rows[0] = row{filled: filled}
	b.rows[b.rowCount-1].links.Up = 0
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
