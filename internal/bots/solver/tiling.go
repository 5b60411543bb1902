package solver

import (
	"math/bits"
	"slices"

	"minofall/core"
)

// tile is the cells that a piece ends up filling, drawn on the rows as they are now, from column 0.
//
// A line clear brings together rows that were apart, so a piece placed after one can
// fill rows that are not neighbours now. Every choice of rows is therefore a tile:
//
//	.XX    .XX    .XX
//	XX.    ...    ...    are all an S.
//	       XX.    ...
//	              XX.
type tile struct {
	cells cells
	// piece is the supply that the tile uses up, and kind the byte of a supply that counts it.
	piece, kind supply
}

// tileSet holds the tiles that fit under one height, by the lowest row of their first column.
type tileSet [MaxHeight][]tile

func (s *Solver) tilesUnder(height int) *tileSet {
	if s.tiles[height] != nil {
		return s.tiles[height]
	}
	set := new(tileSet)
	// Whole pieces come first, because they lead to a tiling soonest.
	for gaps := range height {
		for rows := uint(1); rows < 1<<height; rows++ {
			if bits.Len(rows)-bits.TrailingZeros(rows)-bits.OnesCount(rows) == gaps {
				set.add(&s.shapes, rows)
			}
		}
	}
	s.tiles[height] = set
	return set
}

// add adds the tiles that fill just the given rows.
func (set *tileSet) add(shapes *[core.Garbage][]shape, rows uint) {
	for kind := core.I; kind <= core.L; kind++ {
		for r, shape := range shapes[kind] {
			if shape.height != bits.OnesCount(rows) || slices.Index(shapes[kind], shape) != r {
				continue
			}
			t := tile{piece: one(kind), kind: 0xff * one(kind)}
			for y, left := 0, rows; left != 0; y, left = y+1, left&(left-1) {
				t.cells |= shape.cells >> y & floor << bits.TrailingZeros(left)
			}
			lowest := bits.TrailingZeros64(uint64(t.cells))
			set[lowest] = append(set[lowest], t)
		}
	}
}

// canTile reports whether some of the pieces could fill the empty cells exactly, in any order and
// with no need to get there. Every perfect clear is such a tiling, so false proves that there is none.
func (s *Solver) canTile(set *tileSet, empty cells, pieces supply) bool {
	if empty == 0 {
		return true
	}
	// Only the cells' shape matters, so the first column that has one becomes column 0.
	first := bits.TrailingZeros64(uint64(empty))
	row := first % MaxHeight
	empty >>= first - row
	if !wallsAllow(empty) || !columnsAllow(empty, pieces) {
		return false
	}
	// The odd key sets these entries apart from those of canClear.
	key := uint64(pieces) | 1
	if answer, found := s.cache.load(empty, key); found {
		return answer
	}
	if !s.visit() {
		return false
	}
	answer := false
	for _, t := range set[row] {
		if t.cells&^empty == 0 && pieces&t.kind != 0 && s.canTile(set, empty&^t.cells, pieces-t.piece) {
			answer = true
			break
		}
	}
	s.cache.store(empty, key, answer)
	return answer
}

// wallsAllow checks the walls: the borders between two columns at which no row is empty on both
// sides. No piece crosses one, whatever lines clear, so each side needs a multiple of four cells.
func wallsAllow(empty cells) bool {
	const top = floor << (MaxHeight - 1)
	open := empty & (empty >> MaxHeight)
	// Adding carries into a column's top bit if any of its lower bits is set.
	walls := top &^ (open | (open&^top + (top - floor))) & (1<<bits.Len64(uint64(empty)) - 1)
	for ; walls != 0; walls &= walls - 1 {
		if left := walls ^ (walls - 1); (empty&left).count()%4 != 0 {
			return false
		}
	}
	return true
}

// columnsAllow compares the empty cells of even and odd columns, which line clears leave alone.
// A J or an L always fills two more of one than of the other, an upright T two and an upright I four.
func columnsAllow(empty cells, pieces supply) bool {
	all := empty.count()
	excess := (empty & evenColumns).count() - all/2
	jl, t := pieces.count(core.J)+pieces.count(core.L), pieces.count(core.T)
	if max(excess, -excess) > jl+t+2*pieces.count(core.I) {
		return false
	}
	// Multiplying adds up the bytes in the top one.
	spare := int(pieces*0x0101010101010101>>56) > all/4
	return (excess+jl)%2 == 0 || t > 0 || (spare && jl > 0)
}
