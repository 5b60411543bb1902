// Package drills is the screens of the rated drills: a gallery of the kinds, and a board that plays one without end.
package drills

import (
	"context"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// Deps is what the drills need.
type Deps struct {
	Player board.Player
	// Rules are those that all of Learn plays under.
	Rules   *core.Rules
	NewSeed func() uint64
}

// Run is some exercises of one kind.
type Run struct {
	Kind drill.Kind
	// Count is how many. With zero there is no end.
	Count int
	// Each, if set, is told how the run stands after each exercise, so that one that is left can be resumed.
	Each func(Tally)
	// Done, if set, is called when the player goes on from the last exercise. Its request follows the screen's closing.
	Done func(Tally) ui.Request
}

// Tally counts the exercises that have been tried, and those that were solved at the first try.
type Tally struct{ Tried, Solved int }

type runScreen struct {
	*board.Screen
	env     *ui.Env
	deps    Deps
	run     Run
	tally   Tally
	current drill.Exercise
	rated   bool
}

// Open starts a run.
func Open(env *ui.Env, deps Deps, run Run) ui.Request {
	s := &runScreen{env: env, deps: deps, run: run}
	s.Screen = board.NewScreen(env, deps.Player, s, board.Options{Name: "rated drill"})
	s.Card.Title = env.Tr(Name(run.Kind))
	if err := s.load(); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *runScreen) load() (err error) {
	s.current, err = drill.New(context.Background(), s.run.Kind, 1000, s.deps.NewSeed())
	if err != nil {
		return err
	}
	s.rated = false
	return s.Load(s.current.Setup(s.deps.Rules))
}

func (s *runScreen) Judge(*board.Lock) board.Verdict {
	var placed []lesson.Placed
	for _, lock := range s.Board.Locks() {
		placed = append(placed, lesson.Placed{Piece: lock.Piece, Clear: lock.Clear})
	}
	verdict := s.current.Judge(s.Board.Game(), placed, nil)
	if verdict == lesson.Playing {
		return board.Verdict{}
	}
	if !s.rated {
		s.rated = true
		s.tally.Tried++
		if verdict == lesson.Solved {
			s.tally.Solved++
		}
		if s.run.Each != nil {
			s.run.Each(s.tally)
		}
	}
	if verdict.Failed() {
		return board.Verdict{Outcome: board.Failed}
	}
	return board.Verdict{Outcome: board.Succeeded, Words: s.env.Tr("Well done!")}
}

func (s *runScreen) Offers(board.Outcome) (help, onward []board.Offer) {
	if !s.rated {
		return nil, nil
	}
	return nil, []board.Offer{{Label: "Next", Do: s.goOn}}
}

func (s *runScreen) goOn() ui.Request {
	switch {
	case s.tally.Tried != s.run.Count:
		if err := s.load(); err != nil {
			return ui.Refuse(s.env, err)
		}
		return ui.Stay()
	case s.run.Done == nil:
		return ui.Pop()
	default:
		return ui.PopThen(s.run.Done(s.tally))
	}
}

func (s *runScreen) Surround(*ui.Canvas) hud.Practice { return hud.Practice{Backdrop: scene.Dusk} }
