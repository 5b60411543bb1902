package opener

import (
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/game/diagram"
)

// BagSize is the number of pieces in a bag: one of each kind.
const BagSize = int(core.L - core.I + 1)

// dealtBags is enough for the longest opener, and the piece that takes its last one out of the hold.
const dealtBags = 4

// Deal is pieces to practise on.
type Deal struct {
	// Board is the stack that play starts from, as in a [diagram.Diagram]. An opener's is empty.
	Board []string
	Hand
	// Variations holds those that the hand can finish.
	Variations []*Variation
}

// Position returns the deal as a diagram.
func (d *Deal) Position() diagram.Diagram {
	position := diagram.Diagram{Board: d.Board, Queue: diagram.Letters(d.Queue)}
	if d.Hold != core.Empty {
		position.Hold = d.Hold.String()
	}
	return position
}

// NewDeal shuffles a first bag until it builds one of some openers. The later bags are left to
// chance, as in a real game, so a first shape that they cannot carry on gets a short variation.
func NewDeal(openers []*Opener, random *rand.Rand) (d Deal) {
	if openers[0].drawn != nil {
		return openers[0].drawn.deal(openers[0].Variations, random)
	}
	for len(d.Variations) == 0 {
		d.Queue = bags(dealtBags, random)
		for _, o := range openers {
			d.Variations = append(d.Variations, o.variationsFor(d.Hand)...)
		}
	}
	return d
}

func bags(count int, random *rand.Rand) (queue []core.Kind) {
	for range count {
		for _, n := range random.Perm(BagSize) {
			queue = append(queue, core.I+core.Kind(n))
		}
	}
	return queue
}

// variationsFor returns none unless the first bag builds the opener. Then it also
// has those that take a half turn, so that a player who chooses to make one is not refused.
func (o *Opener) variationsFor(hand Hand) (all []*Variation) {
	built := false
	for _, group := range byFirstShape(o.Variations) {
		builds := group[0].Builds(hand.Queue[:BagSize])
		built = built || builds
		finishing := slices.DeleteFunc(slices.Clone(group), func(v *Variation) bool { return !v.finishes(hand, true) })
		paysOff := slices.ContainsFunc(finishing, func(v *Variation) bool { return v.finishes(hand, v.book.HalfTurns) })
		if builds && !paysOff {
			finishing = []*Variation{group[0].shortened()}
		}
		all = append(all, finishing...)
	}
	if !built {
		return nil
	}
	return all
}

// byFirstShape splits variations into runs that begin alike.
func byFirstShape(variations []*Variation) (groups [][]*Variation) {
	for i, v := range variations {
		if i == 0 || !slices.Equal(variations[i-1].Picture, v.Picture) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], v)
	}
	return groups
}
