package bot

import (
	"math/bits"

	"minofall/core"
)

const bagSize = 7

// Bag is a set of kinds of piece, with bit k for kind k.
type Bag uint8

const fullBag Bag = (1<<bagSize - 1) << core.I

// Has reports whether a kind is in the bag.
func (b Bag) Has(kind core.Kind) bool { return b>>kind&1 != 0 }

func (b Bag) size() int { return bits.OnesCount8(uint8(b)) }

// without returns the bag after a kind is dealt. A bag that runs out is full again.
func (b Bag) without(kind core.Kind) Bag {
	b &^= 1 << kind
	if b == 0 {
		return fullBag
	}
	return b
}

// pick returns one of the bag's kinds, chosen by a random number.
func (b Bag) pick(random uint64) core.Kind {
	for range random % uint64(b.size()) {
		b &= b - 1
	}
	return core.Kind(bits.TrailingZeros8(uint8(b)))
}

// Bag counts, as a player could, which pieces are left in the bag after the last preview.
// It reports false if the rules have no bag, or the pieces in view do not settle it.
func (s *State) Bag() (Bag, bool) {
	if s.Locked < 0 || s.Rules.Traits().Randomizer != "bag" {
		return fullBag, false
	}
	dealt := s.Locked + 1 + len(s.Next)
	if s.Held.Kind != core.Empty {
		dealt++
	}
	bag, drawn := fullBag, dealt%bagSize
	for _, p := range s.Next[max(len(s.Next)-drawn, 0):] {
		bag &^= 1 << p.Kind
	}
	if drawn > len(s.Next) && s.CanHold { // after a hold, the piece in play may be an old one
		bag &^= 1 << s.Piece.Kind
	}
	if bag.size() != bagSize-drawn {
		return fullBag, false
	}
	return bag, true
}

// piecesBefore returns how many pieces are expected before the next of a kind,
// given a queue and the bag that follows it.
func piecesBefore(kind core.Kind, queue []core.Piece, bag Bag) int {
	for i, p := range queue {
		if p.Kind == kind {
			return i
		}
	}
	if bag.Has(kind) {
		return len(queue) + bag.size()/2
	}
	return len(queue) + bag.size() + bagSize/2
}
