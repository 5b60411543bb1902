package core

import "slices"

const maxPreviews = 7

// queue holds the coming pieces, each already at its spawn location.
type queue struct {
	randomizer  randomizer
	spawnRandom rng
	next        [maxPreviews]Piece
}

func newQueue(setup *Setup) queue {
	q := queue{randomizer: newRandomizer(setup.Queue, setup.Seed), spawnRandom: newRNG(setup.Seed, spawnStream)}
	q.randomizer.ends = setup.QueueEnds
	for i, letter := range []rune(setup.Bag) {
		q.randomizer.bag[i], _ = ParseKind(letter) // New has checked every letter
		q.randomizer.inBag++
	}
	for range q.next {
		q.pop(setup.Rules)
	}
	return q
}

func (q *queue) pop(r *Rules) Piece {
	first := q.next[0]
	copy(q.next[:], q.next[1:])
	q.next[maxPreviews-1] = r.spawnLocation(q.randomizer.deal(r.pieces.randomizer), &q.spawnRandom)
	return first
}

// RestOfBag returns the letters of the pieces that complete the bag after the last preview, as
// [Setup.Bag] takes them: all seven if a new bag begins there. Their order gives nothing away.
// It is empty under rules with no bag, and takes what is left of [Setup.Queue] to end with a bag.
func (g *Game) RestOfBag() (letters string) {
	r := &g.queue.randomizer
	if g.rules.pieces.randomizer != dealBag || r.ends {
		return ""
	}
	// The pieces that are dealt but not shown may run on into the next bag.
	var unseen []Kind
	for _, p := range g.queue.next[g.rules.pieces.previews:] {
		unseen = append(unseen, p.Kind)
	}
	for _, letter := range r.fixed {
		kind, _ := ParseKind(letter) // New has checked every letter
		unseen = append(unseen, kind)
	}
	unseen = append(unseen, r.bag[:r.inBag]...)
	rest := unseen[:len(unseen)%pieceKinds]
	for kind := I; kind <= L; kind++ {
		if len(rest) == 0 || slices.Contains(rest, kind) {
			letters += kind.String()
		}
	}
	return letters
}

// spawnLocation returns a piece of a kind, placed where it spawns.
func (r *Rules) spawnLocation(kind Kind, random *rng) Piece {
	p := Piece{Kind: kind}
	if kind == Empty {
		return p
	}
	if r.entry.randomTurn {
		p.Rotation = random.below(r.Rotations(kind))
	}
	s, width := r.shape(p), r.field.width

	switch {
	case r.entry.column == columnRandom:
		p.X = random.below(width-(s.max.X-s.min.X)) - s.min.X
	case r.entry.column == columnRight:
		p.X = (width - s.boxWidth + 1) / 2
	case s.pivoted:
		p.X = (width - 1) / 2
	default:
		p.X = (width - s.boxWidth) / 2
	}

	topRow := r.field.height - 1
	switch {
	case r.entry.row == rowAbove:
		p.Y = topRow + 1 + r.entry.extraRows - s.min.Y
	case r.entry.row == rowPivot && s.pivoted:
		p.Y = topRow
	default:
		p.Y = topRow - s.max.Y
	}

	// Keep the piece inside a narrow or low field.
	p.X = min(max(p.X, -s.min.X), width-1-s.max.X)
	p.Y = min(p.Y, r.rows()-1-s.max.Y)
	return p
}
