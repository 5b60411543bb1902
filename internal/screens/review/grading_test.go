package review

import (
	"context"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
	"minofall/internal/view/ui/uitest"
)

// waiting returns a screen whose grades the test hands over itself.
func waiting(keep func(int, *review.Report)) *Screen {
	a := &analysis{grading: job.Start(nil, func(ctx context.Context) (findings, error) {
		<-ctx.Done()
		return findings{}, ctx.Err()
	})}
	game := &Game{parts: map[part]*analysis{{}: a}, kept: map[int]bool{}}
	s := &Screen{deps: Deps{Keep: keep}, env: uitest.Env(), game: game}
	s.showPart(part{})
	return s
}

// finish ends the grading, with the moves that have arrived.
func finish(s *Screen) {
	s.grading.Cancel()
	s.grading = job.Start(nil, func(context.Context) (findings, error) { return findings{}, nil })
	s.grading.Wait()
}

func arrive(s *Screen, grades ...review.Grade) {
	rules, _ := core.Builtin("modern")
	game, _ := core.New(core.Setup{Rules: rules, Handling: core.DefaultHandling()})
	decision := &review.Decision{Game: game}
	piece, _ := game.Ghost()
	for _, grade := range grades {
		s.arrived = append(s.arrived,
			review.Move{Decision: decision, Verdict: review.Verdict{Grade: grade, Better: movegen.Move{Piece: piece}}})
	}
	s.Update(0)
}

func TestTheMoveOnShowStaysAsGradesArrive(t *testing.T) {
	s := waiting(nil)
	arrive(s, review.Best, review.Inaccuracy)
	if s.cursor() != -1 {
		t.Fatalf("before any mistake it shows move %d", s.cursor())
	}
	arrive(s, review.Mistake)
	arrive(s, review.Blunder)
	if s.cursor() != 2 {
		t.Errorf("it shows move %d, want the first mistake", s.cursor())
	}

	s = waiting(nil)
	arrive(s, review.Best, review.Good)
	s.choose(1)
	arrive(s, review.Blunder)
	if s.cursor() != 1 {
		t.Errorf("it shows move %d, want the player's choice", s.cursor())
	}
}

func TestNextMistakeGoesRoundOnlyOnceAllAreKnown(t *testing.T) {
	s := waiting(func(int, *review.Report) {})
	arrive(s, review.Inaccuracy, review.Mistake)
	s.nextMistake()
	if s.cursor() != 1 {
		t.Errorf("while grading, it went to move %d", s.cursor())
	}
	finish(s)
	s.Update(0)
	s.nextMistake()
	if s.cursor() != 0 {
		t.Errorf("at the end, it went to move %d", s.cursor())
	}
}

func TestLeavingCancelsAReviewOrKeepsItOnce(t *testing.T) {
	for _, complete := range []bool{false, true} {
		kept := 0
		s := waiting(func(int, *review.Report) { kept++ })
		if complete {
			finish(s)
		}
		arrive(s, review.Best)
		s.Close()
		s.Close()
		s.grading.Wait() // which returns only if Close has cancelled it
		if remembered := s.game.parts[part{}] != nil; remembered != complete || (kept == 1) != complete {
			t.Errorf("complete %v: remembered %v, kept %d times", complete, remembered, kept)
		}
	}
}

func TestTheRoundOnShowIsGradedFirst(t *testing.T) {
	header := playtest.Header(t, seat.Versus, "modern", 1)
	header.Goal = 3
	session := playtest.Start(t, header)
	for !session.Battle().Over() {
		session.Tap(0, core.HardDrop)
		session.Advance(50)
	}
	env := uitest.Env()
	env.Jobs = job.NewRunner(func() {})
	kept := 0
	s := New(env, reviewtest.Watch(session), new(Game), 0, Deps{Keep: func(int, *review.Report) { kept++ }})
	env.Jobs.Wait()
	s.Update(0)
	s.stepRound(-1)
	var order []part
	for range 4 {
		for p, a := range s.game.parts {
			if !a.complete {
				order = append(order, p)
			}
		}
		env.Jobs.Wait()
		s.Update(0)
	}
	// The first round may have been finished before the player left it.
	order = slices.DeleteFunc(order, func(p part) bool { return p == part{0, 0} })
	if want := []part{{0, 2}, {1, 2}, {0, 1}}; !slices.Equal(order, want) || kept != 1 {
		t.Errorf("the parts were graded in the order %v, want %v, and kept %d times", order, want, kept)
	}
}
