package review

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/outcome"
	"minofall/internal/teach/reason"
)

// cellsCovered returns how many more cells are covered after a move than before.
func cellsCovered(state *bot.State, move movegen.Move) int {
	after, _ := hint.After(&state.Position, move.Piece)
	return max(hint.FactsOf(&after).Holes-hint.FactsOf(&state.Position).Holes, 0)
}

// closesCellIn reports whether a move covers a cell that then has a wall or a filled cell on each side.
func closesCellIn(state *bot.State, move movegen.Move) bool {
	kept, covered := outcome.CoveredBy(&state.Position, move.Piece)
	columns := state.Columns()
	filled := func(x int) uint64 {
		if x < 0 || x >= len(columns) {
			return ^uint64(0)
		}
		return columns[x] | kept[x]
	}
	for x, cells := range covered {
		if cells&filled(x-1)&filled(x+1) != 0 {
			return true
		}
	}
	return false
}

// mayBeRoof reports whether the cells that the move covers, if any, could be part of a slot for a spin.
func (t *trial) mayBeRoof() bool { return !t.closesIn && t.covered <= reason.LargestRoof }

// looksLikeSlip reports whether the move clears nothing, and covers more than a small roof does.
// A good player often turns such a slip into a spin, which does not make it a plan.
func (t *trial) looksLikeSlip() bool {
	return t.covered > reason.SmallRoof && outcome.RowsClearedBy(&t.state.Position, t.move.Piece) == 0
}

// leastForCovering returns the least loss of a move that covers more cells than the better one. The searches
// alone may find no fault with it: the learned evaluation is for stacks under garbage,
// where one more hole costs little.
func (t *trial) leastForCovering(ways []way, found []searched) int {
	better := found[0].free
	playsOn := !slices.ContainsFunc(ways, func(w way) bool { return w.style().Aim != bot.PlayOn })
	if t.continuation.perfect || !playsOn || better.Value < bot.Lost {
		return 0
	}
	if t.covered <= cellsCovered(&t.state, better.Moves[0]) {
		return 0
	}
	// A way that was not searched has no lines.
	found = slices.DeleteFunc(slices.Clone(found), func(c searched) bool { return c.free.Moves == nil })
	mostLenient := slices.MinFunc(found, func(a, b searched) int { return cmp.Compare(a.loss, b.loss) })
	line := mostLenient.forced.Moves
	if line == nil {
		line = mostLenient.free.Moves
	}
	switch lasts, spins := t.followCover(line); {
	case spins && (lasts == 0 || t.mayBeRoof()):
		return 0
	case t.closesIn && !spins && lasts > reason.SoonMended && t.Goal.wantsCleanStack():
		return t.weigh(holeLoss, &t.state)
	default:
		return t.weigh(goodLoss, &t.state)
	}
}

// followCover plays a line until it has no more holes than there were, or a move spins to clear or makes a T-slot.
// It returns the index of that move, or the line's length, and whether a spin or a slot is what ended it.
func (t *trial) followCover(line []movegen.Move) (lasts int, spins bool) {
	position := t.state.Position
	before := hint.FactsOf(&position)
	for i, move := range line {
		var lines int
		position, lines = hint.After(&position, move.Piece)
		facts := hint.FactsOf(&position)
		spinsToClear := lines > 0 && move.Spin != core.NoSpin
		if t.state.Rules.Traits().Spins && (spinsToClear || facts.TSlotLines > before.TSlotLines) {
			return i, true
		}
		if facts.Holes <= before.Holes {
			return i, false
		}
	}
	return len(line), false
}
