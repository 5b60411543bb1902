package review

import "slices"

// puzzleGap is the least number of pieces between two puzzles. Nearer ones are much the same position.
const puzzleGap = 3

// Mark is a flagged move, as it is stored and as a replay's timeline shows it.
type Mark struct {
	// At is when the piece locked, in milliseconds.
	At    int   `json:"ms"`
	Grade Grade `json:"grade"`
}

// Mark returns the move's mark.
func (m *Move) Mark() Mark { return Mark{At: m.LockedAt, Grade: m.Grade} }

// Puzzle is a mistake that is worth trying again.
type Puzzle struct {
	// Piece counts the seat's placements from 1.
	Piece int `json:"piece"`
	Mark
}

// Summary is what is worth keeping of a [Report].
type Summary struct {
	// Accuracy is from 0 to 100.
	Accuracy float64
	// Marks and Puzzles come the worst first.
	Marks   []Mark
	Puzzles []Puzzle
}

// Summary returns the report's accuracy, marks and puzzles.
func (r *Report) Summary() Summary {
	summary := Summary{Accuracy: r.Accuracy()}
	for _, m := range r.worstFirst() {
		summary.Marks = append(summary.Marks, m.Mark())
		isNear := func(p Puzzle) bool { return max(p.Piece-m.Piece, m.Piece-p.Piece) < puzzleGap }
		if m.makesPuzzle() && !slices.ContainsFunc(summary.Puzzles, isNear) {
			summary.Puzzles = append(summary.Puzzles, Puzzle{m.Piece, m.Mark()})
		}
	}
	return summary
}

// worstFirst returns the flagged moves in order of their loss.
func (r *Report) worstFirst() (flagged []*Move) {
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Flagged() {
			flagged = append(flagged, m)
		}
	}
	slices.SortStableFunc(flagged, func(a, b *Move) int { return b.Loss - a.Loss })
	return flagged
}

// makesPuzzle leaves out mistakes made with the stack in the top third of the field. Losses are greatest
// there, but the game was lost by earlier moves. Combo's walls reach that high from the start.
// It also leaves out those of a game with a hidden stack or a goal of its own, which a puzzle would not show.
func (m *Move) makesPuzzle() bool {
	if !m.Grade.IsMistake() || m.Decision == nil {
		return false
	}
	game := &m.Decision.Game
	traits := game.Rules().Traits()
	if traits.HidesStack || game.Goal().IsSet() {
		return false
	}
	return m.Decision.Goal == ForCombo || 3*game.StackHeight() <= 2*traits.Height
}
