package opener

import (
	"context"
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
)

// ending returns a way from the last shape to the pay-off, or nil if the hand has none.
func (v *Variation) ending(p progress, hand Hand, halfTurns bool) *continuation {
	if v.lastSpin > 0 {
		return v.waitForT(p.stack, hand)
	}
	way := v.clearAll(v.book.plain.solver, p, hand)
	if way == nil && halfTurns {
		way = v.clearAll(v.book.full.solver, p, hand)
		if way != nil {
			way.effort = v.book.halfTurnEffort()
		}
	}
	return way
}

func (v *Variation) endingStage() int { return v.slots[len(v.slots)-1].stage + 1 }

// clearAll finds a perfect clear of what is left of the opener's rows.
func (v *Variation) clearAll(clears *solver.Solver, p progress, hand Hand) *continuation {
	q := solver.Question{Queue: hand.Queue, Hold: hand.Hold, HoldUsed: hand.HoldUsed}
	q.Height = v.perfectClear - p.lines
	q.Rows = make([]uint32, q.Height)
	for y := range q.Rows {
		for x, column := range p.stack {
			q.Rows[y] |= uint32(column>>y&1) << x
		}
	}
	// Only a few pieces are left to place, so the search is short enough not to need cancelling.
	answer, err := clears.Solve(context.Background(), q, solver.DefaultLimit)
	if err != nil || answer.Verdict != solver.Solved {
		return nil
	}
	way := &continuation{}
	for _, move := range slices.Backward(answer.Moves) {
		way = &continuation{move: move, stage: v.endingStage(), next: way}
	}
	return way
}

// spinOn returns a T-spin of some lines that needs no half turn.
func (b *Book) spinOn(field stack, lines int) (movegen.Move, bool) {
	for m := range b.moves(b.plain.gen, field, core.T) {
		if m.Spin == core.FullSpin && field.linesWith(b.rules.Cells(m.Piece)) == lines {
			return m, true
		}
	}
	return movegen.Move{}, false
}

func (b *Book) hasSpin(field stack, lines int) bool {
	_, ok := b.spinOn(field, lines)
	return ok
}

// waitForT puts pieces aside until a T can make the last spin.
func (v *Variation) waitForT(field stack, hand Hand) *continuation {
	spin, ok := v.book.spinOn(field, v.lastSpin)
	if _, _, hasT := hand.play(core.T); ok && hasT {
		return &continuation{move: spin, stage: v.endingStage(), next: &continuation{}}
	}
	if !ok || len(hand.Queue) == 0 {
		return nil
	}
	move, after, ok := v.aside(field, hand.Queue[0])
	if !ok {
		return nil
	}
	hand, _, _ = hand.play(move.Piece.Kind)
	rest := v.waitForT(after, hand)
	if rest == nil {
		return nil
	}
	return &continuation{move: move, stage: v.endingStage(), next: rest}
}

// aside returns the neatest hard drop that leaves the last spin open, and the stack after it.
func (v *Variation) aside(field stack, kind core.Kind) (best movegen.Move, after stack, ok bool) {
	for move := range v.book.moves(v.book.plain.gen, field, kind) {
		cells, next := v.book.rules.Cells(move.Piece), field
		next.fill(cells)
		if field.covers(cells) || next.fullRows() != 0 || (ok && next.untidiness() >= after.untidiness()) {
			continue
		}
		if v.book.hasSpin(next, v.lastSpin) {
			best, after, ok = move, next, true
		}
	}
	return best, after, ok
}

// holes counts the empty cells that have a filled one above them.
func (s *stack) holes() int { return movegen.Stack(s[:]).Holes() }

// untidiness weighs a stack's holes, its height and the steps between its columns.
func (s *stack) untidiness() int {
	const holeWeight = 10
	total := holeWeight*s.holes() + movegen.Stack(s[:]).Height()
	for x := range width - 1 {
		step := bits.Len64(s[x]) - bits.Len64(s[x+1])
		total += max(step, -step)
	}
	return total
}
