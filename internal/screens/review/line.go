package review

import (
	"minofall/internal/base/i18n"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// lineLinger is how long the end of a line stays on show, in milliseconds.
const lineLinger = 1500

// line is the better line, being played out.
type line struct {
	board *board.Board
	moves []movegen.Move
	// left is what remains of lineLinger.
	left int
}

func (s *Screen) showLine() {
	moves, game := s.shown.Line, s.shown.Decision.Game
	waiting, _ := game.Incoming()
	game.Cancel(waiting) // the line takes no account of it
	board, err := board.NewFrom(s.env, s.deps.Player, game)
	if err != nil {
		s.env.WarnOf(err)
		return
	}
	route, _ := movegen.MovesFor(*board.Game(), moves) // in a dig, new rows can cut a line short
	board.Demonstrate(route, func() { board.Frozen = true })
	s.line = &line{board: board, moves: moves, left: lineLinger}
}

func (s *Screen) stopLine() { s.line = nil }

func (s *Screen) advanceLine(ms int) {
	switch l := s.line; {
	case l == nil:
	case l.board.Demonstrating():
		l.board.Advance(ms)
	case l.left > ms:
		l.left -= ms
	default:
		s.stopLine()
	}
}

// draw fills an empty well, with an outline where the piece in play is going.
func (l *line) draw(c *ui.Canvas, w *scene.Well, legend ui.Box) {
	game, placed := l.board.Game(), len(l.board.Locks())
	l.board.View().FillWell(c, w)
	if placed < len(l.moves) && l.board.Demonstrating() && !game.Status().Clearing {
		copy(w.Outlines[:], board.LineOutlines(game, l.moves[placed:], placed+1))
	}
	place := i18n.Args{"At": min(placed+1, len(l.moves)), "Count": len(l.moves)}
	c.Text(legend, c.Trf("The better line: {{.At}} of {{.Count}}", place), ui.Small().In(scene.Good).Strong())
	c.WakeIn(0)
}
