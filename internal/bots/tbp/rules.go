package tbp

import (
	"minofall/core"
	"minofall/internal/bots/bot"
)

// Supports reports whether a rule set can be played over the protocol, which
// cannot describe rules. Bots assume a field of 10 by 20, a hold, a preview and
// the Super Rotation System.
func Supports(rules *core.Rules) bool {
	t := rules.Traits()
	return t.Width == columns && t.Height == visibleRows && t.Rows <= boardRows && t.Hold && t.Previews > 0 && t.SRS
}

// randomizer says how pieces are dealt. Cold Clear 2 looks beyond the previews only if told of a bag.
type randomizer string

const (
	sevenBag randomizer = "seven_bag"
	uniform  randomizer = "uniform"
	unknown  randomizer = "unknown"
)

const bagSize = 7

func randomizerOf(rules *core.Rules) randomizer {
	switch t := rules.Traits(); {
	case t.Randomizer == "uniform":
		return uniform
	case t.Randomizer == "bag" && 1+t.Previews >= bagSize-1:
		// With fewer previews, a single state would not always show which pieces have left the bag.
		return sevenBag
	default:
		return unknown
	}
}

// randomizerState is the randomizer's state after the last piece of the queue.
type randomizerState struct {
	Type randomizer `json:"type"`
	// Bag is never empty: a bag that has run out counts as full again.
	Bag []letter `json:"bag_state,omitempty"`
}

// stateAt works out what is left in the bag, as a player could. A bot that is told the wrong
// bag has no plan for the piece that really comes, so in any doubt the state is unknown.
func (r randomizer) stateAt(state *bot.State) randomizerState {
	if r != sevenBag {
		return randomizerState{Type: r}
	}
	left, counted := state.Bag()
	if !counted {
		return randomizerState{Type: unknown}
	}
	var bag []letter
	for kind := core.I; kind <= core.L; kind++ {
		if left.Has(kind) {
			bag = append(bag, letter(kind))
		}
	}
	return randomizerState{sevenBag, bag}
}

// uncounted stands for the number of pieces dealt when there is no bag to count.
const uncounted = -1

// dealt returns how many pieces have left the current bag, or uncounted.
func (r randomizerState) dealt() int {
	if r.Type != sevenBag || len(r.Bag) > bagSize {
		return uncounted
	}
	return bagSize - len(r.Bag)
}
