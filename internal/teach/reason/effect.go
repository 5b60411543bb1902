package reason

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/outcome"
)

// effect is what one move does to a position, and where its line leads.
type effect struct {
	bot.Move
	after outcome.Surface
	lines int
	// cleared has a bit for each row that the move clears, and kept, by column, for each cell of the piece that stays.
	cleared uint64
	kept    []uint64
	// covered holds, by column, the cells that were open to the sky and no longer are. Rows count as before the move.
	covered []uint64
	topsOut bool
	// line is the move and those after it, and end is the stack that they leave.
	line outcome.Line
	end  outcome.Surface
	// loses says that the line tops out, at once or later.
	loses bool
}

func effectOf(game *core.Game, state *bot.State, line bot.Line) effect {
	e := effect{Move: line.Moves[0], line: outcome.Of(state, line.Moves)}
	first := &e.line[0]
	e.after, e.end = outcome.SurfaceOf(&first.After), e.line.End()
	e.lines, e.cleared = first.Clear.Lines, first.Clear.Rows
	e.kept, e.covered = outcome.CoveredBy(&state.Position, e.Piece)
	e.topsOut = topsOut(*game, e.Move)
	e.loses = e.topsOut || line.Value < bot.Lost
	return e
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
