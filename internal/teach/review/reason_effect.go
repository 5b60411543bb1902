package review

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
)

// deepGap is the depth from which only an I fills a gap one column wide.
const deepGap = 3

// surface is a stack's facts, with those that only reasons need.
type surface struct {
	hint.Facts
	// columns has bit y set for each filled row of a column.
	columns []uint64
	// deepGaps counts the columns that lie deepGap or more below both neighbours,
	// and deepest is the most that one does.
	deepGaps, deepest int
}

func surfaceOf(p *movegen.Position) surface {
	s := surface{Facts: hint.FactsOf(p), columns: columnsOf(p)}
	for x := range s.columns {
		if depth := s.depth(x); depth >= deepGap {
			s.deepGaps, s.deepest = s.deepGaps+1, max(s.deepest, depth)
		}
	}
	return s
}

func columnsOf(p *movegen.Position) []uint64 {
	columns := make([]uint64, p.Rules.Traits().Width)
	for y, row := range p.Rows {
		for ; row != 0; row &= row - 1 {
			columns[bits.TrailingZeros32(row)] |= 1 << y
		}
	}
	return columns
}

// height counts a wall as higher than any column.
func (s *surface) height(x int) int {
	if x < 0 || x >= len(s.columns) {
		return movegen.MaxRows
	}
	return bits.Len64(s.columns[x])
}

func (s *surface) depth(x int) int { return min(s.height(x-1), s.height(x+1)) - s.height(x) }

// holesIn returns the empty cells of a column that have a filled one above them.
func holesIn(column uint64) uint64 { return ^column & movegen.Below(bits.Len64(column)) }

// effect is what one move does to a position, and where its line leads.
type effect struct {
	bot.Move
	after surface
	lines int
	// cleared has a bit for each row that the move clears, and kept, by column, for each cell of the piece that stays.
	cleared uint64
	kept    []uint64
	// covered holds, by column, the cells that were open to the sky and no longer are. Rows count as before the move.
	covered []uint64
	topsOut bool
	// line is the move and those after it, and end is the stack that they leave.
	line outcome
	end  surface
	// loses says that the line tops out, at once or later.
	loses bool
}

func effectOf(game *core.Game, state *bot.State, line bot.Line) effect {
	e := effect{Move: line.Moves[0], line: outcomeOf(state, line.Moves)}
	first := &e.line[0]
	e.after, e.end = surfaceOf(&first.after), e.line.end()
	e.lines, e.cleared = first.clear.Lines, first.clear.Rows
	e.kept, e.covered = coveredBy(&state.Position, e.Piece)
	e.topsOut = topsOut(*game, e.Move)
	e.loses = e.topsOut || line.Value < bot.Lost
	return e
}

func rowsClearedBy(p *movegen.Position, piece core.Piece) (rows uint64) {
	stack, width := p.Rows, p.Rules.Traits().Width
	for _, c := range p.Rules.Cells(piece) {
		stack[c.Y] |= 1 << c.X
		if bits.OnesCount32(stack[c.Y]) == width {
			rows |= 1 << c.Y
		}
	}
	return rows
}

// coveredBy returns the cells of a piece that are not cleared at once, and the open cells that those cover.
func coveredBy(p *movegen.Position, piece core.Piece) (kept, covered []uint64) {
	columns, cleared := columnsOf(p), rowsClearedBy(p, piece)
	kept, covered = make([]uint64, len(columns)), make([]uint64, len(columns))
	for _, c := range p.Rules.Cells(piece) {
		kept[c.X] |= 1 << c.Y &^ cleared
	}
	for x, column := range columns {
		covered[x] = holesIn(column|kept[x]) &^ holesIn(column) &^ cleared
	}
	return kept, covered
}

// topsOut makes a move in a copy of a game, so that the rules themselves decide, waiting garbage included.
func topsOut(game core.Game, move bot.Move) bool {
	steps, _ := movegen.MovesFor(game, []bot.Move{move})
	var events []core.Event
	for _, step := range steps {
		events = game.Do(step, events)
	}
	wiped := slices.ContainsFunc(events, func(e core.Event) bool { return e.Type == core.Wiped })
	return wiped || (game.Over() && !game.Status().Completed)
}

func countCells(columns []uint64) (n int) {
	for _, column := range columns {
		n += bits.OnesCount64(column)
	}
	return n
}

// isSpin reports whether the move clears lines with a full spin.
func (e *effect) isSpin() bool { return e.lines > 0 && e.Spin == core.FullSpin }

// isDifficult reports whether the move's clear counts towards back-to-back.
func (e *effect) isDifficult() bool { return e.lines >= 4 || (e.lines > 0 && e.Spin != core.NoSpin) }

// cellsOver counts the cells that the move leaves above those of some holes that are in a row.
func (e *effect) cellsOver(holes []uint64, y int) (n int) {
	for x, column := range holes {
		if (column&^e.cleared)>>y&1 != 0 {
			n += bits.OnesCount64(e.kept[x] >> (y + 1))
		}
	}
	return n
}
