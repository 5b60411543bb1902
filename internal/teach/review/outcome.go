package review

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
)

// step is one move of a line that has been played out.
type step struct {
	bot.Move
	clear core.Clear
	// dug counts the rows of garbage that the move clears, and cancelled the waiting rows that it cancels.
	dug, cancelled int
	// breaks is the length of the back-to-back run that the move ends, or zero.
	breaks int
	after  movegen.Position
}

// outcome is a line played out. Garbage that rises meanwhile is left out, since its holes cannot be foreseen.
type outcome []step

func outcomeOf(state *bot.State, line []bot.Move) outcome {
	o := make(outcome, len(line))
	position, garbage, waiting, risen := state.Position, state.GarbageRows, state.Incoming, false
	streaks := core.Streaks{Clears: state.Clears, DifficultClears: state.DifficultClears}
	for i, move := range line {
		s, run := &o[i], streaks.DifficultClears
		c := core.Clear{Spin: move.Spin, Rows: rowsClearedBy(&position, move.Piece)}
		position, c.Lines = hint.After(&position, move.Piece)
		s.Move, s.after, s.dug = move, position, bits.OnesCount64(c.Rows&movegen.Below(garbage))
		c.Garbage, c.Perfect = s.dug > 0, !risen && position.Rows == [movegen.MaxRows]uint32{}
		s.clear, streaks = state.Rules.Judge(c, streaks)
		s.cancelled = min(s.clear.Attack, waiting)
		garbage, waiting = garbage-s.dug, waiting-s.cancelled
		if c.Lines == 0 && waiting > 0 {
			waiting, risen = 0, true
		}
		if streaks.DifficultClears == 0 {
			s.breaks = run
		}
	}
	return o
}

// The measures of a step.
func linesOf(s *step) int     { return s.clear.Lines }
func attackOf(s *step) int    { return s.clear.Attack }
func dugOf(s *step) int       { return s.dug }
func cancelledOf(s *step) int { return s.cancelled }
func breaksOf(s *step) int    { return s.breaks }
func quadsOf(s *step) int     { return s.clear.Lines / 4 }

func perfectsOf(s *step) int {
	if s.clear.Perfect {
		return 1
	}
	return 0
}

// spinLinesOf counts the lines of a full T-spin.
func spinLinesOf(s *step) int {
	if s.Spin == core.FullSpin && s.Piece.Kind == core.T {
		return s.clear.Lines
	}
	return 0
}

// anySpinLinesOf counts the lines of a T-spin, even a mini.
func anySpinLinesOf(s *step) int {
	if s.Spin != core.NoSpin && s.Piece.Kind == core.T {
		return s.clear.Lines
	}
	return 0
}

func (o outcome) sum(measure func(*step) int) (total int) {
	for i := range o {
		total += measure(&o[i])
	}
	return total
}

// piecesTo returns how many pieces it takes for a measure to add up to a total, or zero if it never does.
func (o outcome) piecesTo(total int, measure func(*step) int) int {
	for i := range o {
		total -= measure(&o[i])
		if total <= 0 {
			return i + 1
		}
	}
	return 0
}

// longestCombo returns the first of the longest runs of clears, as a range of steps.
func (o outcome) longestCombo() (from, to int) {
	start := 0
	for i := range o {
		switch {
		case o[i].clear.Lines == 0:
			start = i + 1
		case i+1-start > to-from:
			from, to = start, i+1
		}
	}
	return from, to
}

// firstClears counts the clears before the first move that makes none.
func (o outcome) firstClears() int {
	if i := slices.IndexFunc(o, func(s step) bool { return s.clear.Lines == 0 }); i >= 0 {
		return i
	}
	return len(o)
}

// spins reports whether a move of the line clears with a spin of any kind.
func (o outcome) spins() bool {
	return slices.ContainsFunc(o, func(s step) bool { return s.clear.Lines > 0 && s.Spin != core.NoSpin })
}

// piecesToOpen returns how many more pieces the line takes to open or fill the cells that its first move covers.
// It is the line's length if some stay covered.
func (o outcome) piecesToOpen(covered []uint64) int {
	cells := slices.Clone(covered)
	for i := range o {
		for x, column := range columnsOf(&o[i].after) {
			cells[x] = withoutRows(cells[x], o[i].clear.Rows) & holesIn(column)
		}
		if countCells(cells) == 0 {
			return i
		}
	}
	return len(o)
}

// spinsOpen reports whether it is a spin that opens or fills the last of those cells.
func (o outcome) spinsOpen(covered []uint64) bool {
	i := o.piecesToOpen(covered)
	return i < len(o) && o[i:i+1].spins()
}

// end returns the stack that the line leaves.
func (o outcome) end() surface { return surfaceOf(&o[len(o)-1].after) }
