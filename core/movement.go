package core

import "slices"

// Entry returns a piece of a kind, from I to L, as [Game.Next] shows it. Under
// rules that bring pieces in at random, it is one of the places that they choose from.
func (r *Rules) Entry(kind Kind) Piece {
	if r.Rotations(kind) == 0 {
		return Piece{}
	}
	chance := newStream(0, entryStream)
	return r.atEntry(kind, &chance)
}

// Kicks returns the offsets that a turn of a piece tries, in order and starting
// with no offset. The first at which the turned piece fits is taken. There are
// none if the rules do not allow the turn. Only the piece's Kind and Rotation matter.
func (r *Rules) Kicks(p Piece, turn Turn) []Point {
	if !r.has(p) || turn > CounterClockwise {
		return nil
	}
	return slices.Clone(r.kicks(p, turn))
}

// CentreColumnRule reports whether a kind of piece is refused its [Rules.Kicks]
// when, turned in place, the first of its [Rules.Cells] that is blocked lies in
// column X+1, the middle of its box.
func (r *Rules) CentreColumnRule(kind Kind) bool { return kind <= L && r.system.centreColumn[kind] }
