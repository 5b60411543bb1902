// Package outcome plays out a line of moves, and measures what it clears and the stack that it leaves.
// Grades and their reasons both rest on it.
package outcome

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
)

// Step is one move of a line that has been played out.
type Step struct {
	bot.Move
	Clear core.Clear
	// Dug counts the rows of garbage that the move clears, and Cancelled the waiting rows that it cancels.
	Dug, Cancelled int
	// Returned counts the rows of its attack that come back, under rules with backfire.
	Returned int
	// Breaks is the length of the back-to-back run that the move ends, or zero.
	Breaks int
	After  movegen.Position
}

// Line is a line of moves played out. Garbage that rises meanwhile is left out, since its holes cannot be foreseen.
type Line []Step

// Of plays out some moves.
func Of(state *bot.State, moves []bot.Move) Line {
	l := make(Line, len(moves))
	position, garbage, waiting, risen := state.Position, state.GarbageRows, state.Incoming, false
	streaks := core.Streaks{Clears: state.Clears, DifficultClears: state.DifficultClears}
	for i, move := range moves {
		s, run := &l[i], streaks.DifficultClears
		c := core.Clear{Spin: move.Spin, Rows: RowsClearedBy(&position, move.Piece)}
		position, c.Lines = hint.After(&position, move.Piece)
		s.Move, s.After, s.Dug = move, position, bits.OnesCount64(c.Rows&movegen.Below(garbage))
		c.Garbage, c.Perfect = s.Dug > 0, !risen && position.Rows == [movegen.MaxRows]uint32{}
		s.Clear, streaks = state.Rules.Judge(c, streaks)
		s.Cancelled, s.Returned = state.Exchange.Of(s.Clear.Attack, waiting)
		garbage, waiting = garbage-s.Dug, waiting-s.Cancelled+s.Returned
		if c.Lines == 0 && waiting > 0 {
			waiting, risen = 0, true
		}
		if streaks.DifficultClears == 0 {
			s.Breaks = run
		}
	}
	return l
}

// Lines counts the lines that a step clears. It and the functions below are measures for [Line.Sum].
func Lines(s *Step) int { return s.Clear.Lines }

// Attack counts the rows that a step attacks with.
func Attack(s *Step) int { return s.Clear.Attack }

// Dug counts the rows of garbage that a step clears.
func Dug(s *Step) int { return s.Dug }

// Cancelled counts the waiting rows that a step cancels.
func Cancelled(s *Step) int { return s.Cancelled }

// Returned counts the rows that a step brings back on its player.
func Returned(s *Step) int { return s.Returned }

// Breaks is the length of the back-to-back run that a step ends.
func Breaks(s *Step) int { return s.Breaks }

// Quads is one for a quad.
func Quads(s *Step) int { return s.Clear.Lines / 4 }

// Perfects is one for a perfect clear.
func Perfects(s *Step) int {
	if s.Clear.Perfect {
		return 1
	}
	return 0
}

// SpinLines counts the lines of a full T-spin.
func SpinLines(s *Step) int {
	if s.Spin == core.FullSpin && s.Piece.Kind == core.T {
		return s.Clear.Lines
	}
	return 0
}

// AnySpinLines counts the lines of a T-spin, even a mini.
func AnySpinLines(s *Step) int {
	if s.Spin != core.NoSpin && s.Piece.Kind == core.T {
		return s.Clear.Lines
	}
	return 0
}

// Sum adds up a measure over the steps.
func (l Line) Sum(measure func(*Step) int) (total int) {
	for i := range l {
		total += measure(&l[i])
	}
	return total
}

// PiecesTo returns how many pieces it takes for a measure to add up to a total, or zero if it never does.
func (l Line) PiecesTo(total int, measure func(*Step) int) int {
	for i := range l {
		total -= measure(&l[i])
		if total <= 0 {
			return i + 1
		}
	}
	return 0
}

// LongestCombo returns the first of the longest runs of clears, as a range of steps.
func (l Line) LongestCombo() (from, to int) {
	start := 0
	for i := range l {
		switch {
		case l[i].Clear.Lines == 0:
			start = i + 1
		case i+1-start > to-from:
			from, to = start, i+1
		}
	}
	return from, to
}

// FirstClears counts the clears before the first move that makes none.
func (l Line) FirstClears() int {
	if i := slices.IndexFunc(l, func(s Step) bool { return s.Clear.Lines == 0 }); i >= 0 {
		return i
	}
	return len(l)
}

// Spins reports whether a move of the line clears with a spin of any kind.
func (l Line) Spins() bool {
	return slices.ContainsFunc(l, func(s Step) bool { return s.Clear.Lines > 0 && s.Spin != core.NoSpin })
}

// PiecesToOpen returns how many more pieces the line takes to open or fill the cells that its first move covers.
// It is the line's length if some stay covered.
func (l Line) PiecesToOpen(covered []uint64) int {
	cells := slices.Clone(covered)
	for i := range l {
		for x, column := range l[i].After.Columns() {
			cells[x] = WithoutRows(cells[x], l[i].Clear.Rows) & movegen.HolesIn(column)
		}
		if CountCells(cells) == 0 {
			return i
		}
	}
	return len(l)
}

// SpinsOpen reports whether it is a spin that opens or fills the last of those cells.
func (l Line) SpinsOpen(covered []uint64) bool {
	i := l.PiecesToOpen(covered)
	return i < len(l) && l[i:i+1].Spins()
}

// End returns the stack that the line leaves.
func (l Line) End() Surface { return SurfaceOf(&l[len(l)-1].After) }
