package solver

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// child is a placement, and the position after it.
type child struct {
	empty     cells
	pieces    queue
	roughness int16
	height    uint8
	kind      core.Kind
	placement movegen.Placement
}

// canClear reports whether the pieces can fill the empty cells, and if so appends the moves to
// s.path, last first. With onlySecond the first piece may not be played yet.
func (s *Solver) canClear(empty cells, height int, pieces queue, onlySecond bool) bool {
	if empty == 0 {
		return true
	}
	canSwap := s.hold && pieces.rest() != 0
	key := uint64(pieces) << 1
	if canSwap {
		key = uint64(min(pieces, pieces.swapped())) << 1
	}
	// The key says nothing of a used hold or of full rows, which only a question's first position can have.
	cached := !onlySecond && empty.rows() == movegen.Below(height)
	if _, failed := s.cache.load(empty, key); cached && failed {
		return false
	}
	if !s.canTile(s.tilesUnder(height), empty, pieces.supply()) || !s.visit() {
		return false
	}

	from := len(s.children)
	empty.fillStack(s.stack, height)
	if !onlySecond {
		s.addChildren(empty, height, pieces)
	}
	if canSwap && (onlySecond || pieces.swapped() != pieces) {
		s.addChildren(empty, height, pieces.swapped())
	}
	children := s.children[from:]
	slices.SortStableFunc(children, func(a, b child) int { return cmp.Compare(a.roughness, b.roughness) })
	found := slices.IndexFunc(children, func(c child) bool {
		return s.canClear(c.empty, int(c.height), c.pieces, false)
	})
	s.children = s.children[:from]

	if found < 0 {
		if cached {
			s.cache.store(empty, key, false)
		}
		return false
	}
	s.path = append(s.path, s.generator.MoveOf(children[found].kind, children[found].placement))
	return true
}

// addChildren lists where the first of the pieces can lock on s.stack without rising above a height.
func (s *Solver) addChildren(empty cells, height int, pieces queue) {
	kind := pieces.first()
	if !s.generator.SpawnPiece(s.stack, s.entries[kind]) {
		return
	}
	s.placements = s.generator.Placements(s.placements[:0])
	var previous cells
	for _, p := range s.placements {
		shape := &s.shapes[kind][p.Rotation]
		filled := shape.cells * cellAt(int(p.X), int(p.Y))
		// A placement is listed once for each spin that it can have.
		if int(p.Y)+shape.height > height || filled == previous {
			continue
		}
		previous = filled
		if after, lower := (empty &^ filled).clearLines(height); wallsAllow(after) {
			roughness := int16(after.roughness(lower))
			s.children = append(s.children, child{after, pieces.rest(), roughness, uint8(lower), kind, p})
		}
	}
}
