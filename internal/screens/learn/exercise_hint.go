package learn

import (
	"context"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// hintSearch returns the next placement towards a goal, or false if it knows none.
type hintSearch func(game *core.Game, goal *lesson.Goal, placed, solution []lesson.Placed) (movegen.Move, bool)

// foundHint is the placement to make once all but so many pieces have been taken back.
type foundHint struct {
	move movegen.Move
	kept int
}

// offerHint gives the hint's key to a Hint button, in a series that has hints, and adds a way to skip the task.
// It takes the buttons of an attempt that is not solved, which end with Back.
func (s *exerciseScreen) offerHint(usual []button) (all []button) {
	if s.hint == nil {
		return usual
	}
	for _, b := range usual {
		switch {
		case b.shortcut == control.Hint:
			all = append(all, button{label: "Hint", shortcut: control.Hint, do: ui.Staying(s.seekHint)})
			b.label, b.shortcut = "Solution", control.NoAction
		case b.shortcut == control.Pause && s.index+1 < s.count:
			all = append(all, button{label: "Skip", do: s.advance})
		}
		all = append(all, b)
	}
	return all
}

// seekHint starts a search for the next placement, from the latest position that has one.
func (s *exerciseScreen) seekHint() {
	if s.board.Demonstrating() {
		s.retry()
	}
	var games []core.Game // by how many pieces had been placed
	for _, lock := range s.board.Locks() {
		games = append(games, lock.Before)
	}
	games = append(games, *s.board.Game())
	search, goal, placed, solution := s.hint(), s.current.Goal, s.placed(), s.solution
	s.stopHinting()
	s.hinting = job.Start(s.env.Jobs, func(ctx context.Context) (foundHint, error) {
		for kept := len(placed); kept > 0 && ctx.Err() == nil; kept-- {
			if move, found := search(&games[kept], &goal, placed[:kept], solution); found {
				return foundHint{move, kept}, nil
			}
		}
		return foundHint{move: movegen.Move{Piece: solution[0].Piece, Spin: solution[0].Clear.Spin}}, ctx.Err()
	})
}

func (s *exerciseScreen) stopHinting() {
	s.hinting.Cancel()
	s.hinting = nil
}

// Close stops the search for a hint.
func (s *exerciseScreen) Close() { s.stopHinting() }

// takeHint outlines the hint if it has come, and takes back the pieces that are in its way.
func (s *exerciseScreen) takeHint() {
	hint, ok := s.hinting.Take()
	if !ok {
		return
	}
	move, goesBack := hint.Value.move, hint.Value.kept < len(s.board.Locks())
	if goesBack {
		s.board.Rewind(hint.Value.kept)
	}
	// The piece may have been lowered past its place, or the hold used up.
	if position, inPlay := movegen.PositionOf(s.board.Game()); inPlay {
		if _, reachable := new(movegen.Pathfinder).Route(&position, move); !reachable {
			s.board.Respawn()
		}
	}
	s.play()
	s.hinted = []scene.Outline{{Shape: hud.ShapeOf(s.deps.Rules, move.Piece), Tone: scene.Good}}
	words := s.env.Trf("The {{.}} goes in the green outline.", move.Piece.Kind.String())
	if goesBack {
		words = s.env.Trf("Back to where it can still work. The {{.}} goes in the green outline.", move.Piece.Kind.String())
	}
	s.card.status, s.card.statusTone = words, scene.Good
}

// outlineHint puts the hint's outline around the board, once any cleared rows have gone.
func (s *exerciseScreen) outlineHint(around *hud.Practice) {
	if s.hinted != nil && !s.board.Game().Status().Clearing {
		around.Outlines = s.hinted
	}
}
