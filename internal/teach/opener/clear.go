package opener

import (
	"context"
	"slices"

	"minofall/internal/bots/solver"
)

// perfectClear returns a way to clear what is left of the opener's rows, or nil if the hand has none.
func (v *Variation) perfectClear(p progress, hand Hand) *continuation {
	q := solver.Question{Queue: hand.Queue, Hold: hand.Hold, HoldUsed: hand.HoldUsed}
	q.Height = v.Opener.perfectClear - p.lines
	q.Rows = make([]uint32, q.Height)
	for y := range q.Rows {
		for x, column := range p.stack {
			q.Rows[y] |= uint32(column>>y&1) << x
		}
	}
	// Only a few pieces are left to place, so the search is short enough not to need cancelling.
	answer, err := v.book.solver.Solve(context.Background(), q, solver.DefaultLimit)
	if err != nil || answer.Verdict != solver.Solved {
		return nil
	}
	way := &continuation{}
	for _, move := range slices.Backward(answer.Moves) {
		way = &continuation{move: move, stage: v.slots[len(v.slots)-1].stage + 1, next: way}
	}
	return way
}
