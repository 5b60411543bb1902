package review

import "minofall/internal/teach/hint"

// misdropCells is the fewest covered cells that look like a slip. Good digging often covers one.
const misdropCells = 2

// rowsFor converts a loss in pieces to one in rows. A piece counts for more near the end, where the count is surer.
func (w way) rowsFor(pieces int) int {
	if w.styleID == lastGarbage {
		return pieces * 4 / 5
	}
	return pieces * 5 / 8
}

// mayBeMisdrop reports whether a move in Dig covers several cells without clearing a line.
func (t *trial) mayBeMisdrop() bool {
	if t.Goal != ForDigging || t.covered < misdropCells {
		return false
	}
	_, lines := hint.After(&t.state.Position, t.move.Piece)
	return lines == 0
}

// leastForMisdrop returns the least loss of a move in Dig that covers several more cells than one which does as well.
// Counting pieces alone would pass such a slip whenever the queue happens to forgive it.
func (t *trial) leastForMisdrop(c searched) int {
	if !t.mayBeMisdrop() || len(c.forced.Moves) == 0 || c.forced.Value > c.free.Value {
		return 0
	}
	needless := t.covered - cellsCovered(&t.state, c.free.Moves[0])
	if needless < misdropCells {
		return 0
	}
	return min(c.loss+holeLoss*(needless-1), MaxLoss)
}
