package learn

import (
	"context"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// hintSearch returns the next placement towards a goal, or false if it knows none.
type hintSearch func(game *core.Game, goal *lesson.Goal, placed, solution []lesson.Placed) (movegen.Move, bool)

// foundHint is the placement to make once all but so many pieces have been taken back.
type foundHint struct {
	move movegen.Move
	kept int
}

// seekHint starts a search for the next placement, from the latest position that has one.
func (s *exerciseScreen) seekHint() {
	if s.Board.Demonstrating() {
		s.Retry()
	}
	var games []core.Game // by how many pieces had been placed
	for placed := range s.Placed() {
		games = append(games, s.Board.GameAfter(placed))
	}
	games = append(games, *s.Board.Game())
	search, goal, placed, solution := s.hint(), s.current.Goal, s.placed(), s.solution
	s.hinting.Cancel()
	s.hinting = job.Start(s.env.Jobs, func(ctx context.Context) (foundHint, error) {
		for kept := len(placed); kept > 0 && ctx.Err() == nil; kept-- {
			if move, found := search(&games[kept], &goal, placed[:kept], solution); found {
				return foundHint{move, kept}, nil
			}
		}
		return foundHint{move: movegen.Move{Piece: solution[0].Piece, Spin: solution[0].Clear.Spin}}, nil
	})
}

func (s *exerciseScreen) forgetHint() {
	s.hinting.Cancel()
	s.hinting, s.hinted = nil, scene.Shape{}
}

// Close stops the search for a hint.
func (s *exerciseScreen) Close() { s.forgetHint() }

// Update gives a hint once it has been found, and follows a demonstration that has been stepped back.
func (s *exerciseScreen) Update(ms int) ui.Request {
	if found, ok := s.hinting.Take(); ok {
		s.giveHint(found.Value)
	}
	if s.opponentAt != s.Placed() {
		s.followOpponent()
	}
	return s.Screen.Update(ms)
}

// giveHint outlines a placement, and takes back the pieces that are in its way.
func (s *exerciseScreen) giveHint(hint foundHint) {
	words := i18n.Msg("The {{.}} goes in the green outline.")
	if hint.kept < s.Placed() {
		words = "Back to where it can still work. The {{.}} goes in the green outline."
		s.Board.Rewind(hint.kept)
	}
	// The piece may have been lowered past its place, or the hold used up.
	if position, inPlay := movegen.PositionOf(s.Board.Game()); inPlay {
		if _, reachable := new(movegen.Pathfinder).Route(&position, hint.move); !reachable {
			s.Board.Respawn()
		}
	}
	s.Play()
	s.hinted = playfield.ShapeOf(s.current.rules, hint.move.Piece)
	s.Announce(board.Verdict{Words: s.env.Trf(words, hint.move.Piece.Kind.String()), Tone: scene.Good})
}
