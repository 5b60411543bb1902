package bot

import (
	_ "embed"
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// DigModel is a learned evaluation for Dig: a weight for each of the features in dig_features.go. Their sum is minus
// the pieces still needed to clear the garbage, in thousandths. The program internal/dev/tools/tune fits it.
type DigModel [digFeatureCount]int32

// digPiece is the cost of one piece under a [DigModel], and digCovered that of a cell which the first move covers.
const digPiece, digCovered = 1000, 10

//go:embed weights/dig.model
var digModel string

// DigModelFor returns the model for digging under a rule set, or nil if it does not suit them.
// It was fitted with a hold and previews, and takes risks that need them.
func DigModelFor(rules *core.Rules) *DigModel {
	t := rules.Traits()
	if t.Width != modelWidth || t.Height < modelHeight || !t.Hold || t.Previews < 3 || t.NextTick {
		return nil
	}
	m := new(DigModel)
	if err := ParseWeights(digModel, m[:]); err != nil {
		panic(err) // the file is part of the program
	}
	return m
}

// digger evaluates the positions of one search by a [DigModel].
type digger struct {
	model *DigModel
	// holes gives the column of the hole in each row of garbage, from the floor up.
	holes []int
	// hidden counts the rows that have yet to rise.
	hidden int

	// sum is the value of the features found so far. If terms is not nil, they are also listed there.
	sum   int32
	terms *[]Term
	// residue holds the cells above the garbage, and heights those of its columns, with a wall at each end.
	residue modelStack
	heights [modelWidth + 2]int
}

// begin notes the garbage that a search starts on. It reports false unless that is like Dig's,
// where each row has one hole, in another column than the row below.
func (d *digger) begin(state *State) bool {
	d.holes, d.hidden = d.holes[:0], max(state.GarbageLeft-state.GarbageRows, 0)
	for y, row := range state.Rows[:state.GarbageRows] {
		if bits.OnesCount32(row) != modelWidth-1 || (y > 0 && row == state.Rows[y-1]) {
			return false
		}
		d.holes = append(d.holes, bits.TrailingZeros32(^row))
	}
	return len(d.holes) > 0
}

// risen returns how many hidden rows have risen by the time that only some of those in view are left.
func (d *digger) risen(rows uint8) uint8 { return uint8(min(d.hidden, len(d.holes)-int(rows))) }

// evaluate returns minus the pieces that a position still needs.
func (d *digger) evaluate(s movegen.Stack, n *nodeState) int32 {
	rows := int(n.garbageRows)
	d.describe((*modelStack)(s), rows, n.held)
	// However well the stack fits, the game is not over without another piece.
	return min(d.sum, -digPiece)
}

// CountedPieces reports whether the latest line was found by a [DigModel], so that its value is in pieces, not rows.
func (a *Analyser) CountedPieces() bool { return a.search.digs }

// tidiness is the only reward of a lock under a [DigModel]. It is just enough to choose, among lines that
// finish together, one whose first move covers nothing.
func (a *Analyser) tidiness() int {
	if a.search.ply > 0 {
		return 0
	}
	return -digCovered * max(a.search.after.Holes()-a.parentHoles, 0)
}
