package review

import (
	"context"
	"testing"

	"minofall/internal/base/job"
	"minofall/internal/teach/review"
	"minofall/internal/view/ui/uitest"
)

// waiting returns a screen whose grades the test hands over itself.
func waiting(keep func(int, *review.Report)) *Screen {
	a := &analysis{grading: job.Start(nil, func(ctx context.Context) (*review.Report, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	})}
	s := &Screen{deps: Deps{Keep: keep}, env: uitest.Env(), game: &Game{seats: map[int]*analysis{0: a}}}
	s.showSeat(0)
	return s
}

// finish ends the grading, with the moves that have arrived.
func finish(s *Screen) {
	s.grading.Cancel()
	s.grading = job.Start(nil, func(context.Context) (*review.Report, error) { return nil, nil })
	s.grading.Wait()
}

func arrive(s *Screen, grades ...review.Grade) {
	for _, grade := range grades {
		s.arrived = append(s.arrived,
			review.Move{Decision: new(review.Decision), Verdict: review.Verdict{Grade: grade}})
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
		if remembered := s.game.seats[0] != nil; remembered != complete || (kept == 1) != complete {
			t.Errorf("complete %v: remembered %v, kept %d times", complete, remembered, kept)
		}
	}
}
