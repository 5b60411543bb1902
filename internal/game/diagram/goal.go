package diagram

import (
	"fmt"

	"minofall/core"
)

// GoalKind is what a goal asks for. Its values are stored in position files.
type GoalKind string

// The kinds of goal, and what each one's count means.
const (
	NoGoal GoalKind = ""
	// PerfectClear empties the field within so many lines, the diagram's full rows included.
	PerfectClear GoalKind = "perfect-clear"
	// TSpin is a full T-spin that clears at least so many lines.
	TSpin GoalKind = "t-spin"
	// Quad clears four lines at once, and has no count.
	Quad GoalKind = "quad"
	// Lines clears so many in all.
	Lines GoalKind = "lines"
	// Combo clears with so many pieces in a row.
	Combo GoalKind = "combo"
	// Dig clears every row that has garbage, and has no count.
	Dig GoalKind = "dig"
)

// GoalKinds returns them all, starting with NoGoal.
func GoalKinds() []GoalKind { return []GoalKind{NoGoal, PerfectClear, TSpin, Quad, Lines, Combo, Dig} }

// Counts returns the range of a kind's count, and its usual value. They are zero for a kind that has none.
func (k GoalKind) Counts() (least, usual, most int) {
	switch k {
	case PerfectClear:
		return 1, 4, 6
	case TSpin:
		return 1, 2, 3
	case Lines:
		return 1, 2, 20
	case Combo:
		return 2, 3, 15
	default:
		return 0, 0, 0
	}
}

// Goal is what a position's pieces are to achieve. The zero value asks for nothing.
type Goal struct {
	Kind  GoalKind `toml:"kind"`
	Count int      `toml:"count,omitempty"`
}

// Check says what is wrong with a goal that was read from a file.
func (g Goal) Check() error {
	for _, kind := range GoalKinds() {
		if kind != g.Kind {
			continue
		}
		if least, _, most := kind.Counts(); g.Count < least || g.Count > most {
			return fmt.Errorf("the count of goal %q is %d, and must be from %d to %d", kind, g.Count, least, most)
		}
		return nil
	}
	return fmt.Errorf("%q is not a kind of goal", g.Kind)
}

// Tally is how an attempt stands just after a lock.
type Tally struct {
	// Piece and Clear are those of the latest lock.
	Piece core.Kind
	Clear core.Clear
	// Lines counts all that have been cleared, the diagram's full rows apart. FullRows counts those.
	Lines, FullRows int
	GarbageLeft     bool
}

// ReachedBy reports whether the latest lock achieves the goal.
func (g Goal) ReachedBy(t Tally) bool {
	if t.Clear.Lines == 0 {
		return false
	}
	switch g.Kind {
	case PerfectClear:
		return t.Clear.Perfect && t.Lines+t.FullRows <= g.Count
	case TSpin:
		return t.Piece == core.T && t.Clear.Spin == core.FullSpin && t.Clear.Lines >= g.Count
	case Quad:
		return t.Clear.Lines >= 4
	case Lines:
		return t.Lines >= g.Count
	case Combo:
		return t.Clear.Combo+1 >= g.Count
	case Dig:
		return !t.GarbageLeft
	default:
		return false
	}
}

// GarbageRows has bit y for each row y that holds garbage.
func (d Diagram) GarbageRows() (rows uint64) {
	for i, row := range d.Board {
		for _, cell := range row {
			if KindOf(cell) == core.Garbage {
				rows |= 1 << (len(d.Board) - 1 - i)
			}
		}
	}
	return rows
}
