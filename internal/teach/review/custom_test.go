package review_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/outcome"
	"minofall/internal/teach/reason"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// customDecision is the start of a game that is played for the keys under [goal].
func customDecision(t *testing.T, goal review.Goal, keys string, wellDepth int, queue string) *review.Decision {
	t.Helper()
	game, err := core.New(core.Setup{
		Rules: playtest.HeaderWith(t, seat.Custom, "modern", "[goal]\n"+keys).Rules, ForGoal: true,
		Handling: core.DefaultHandling(), Board: wellOnRight(wellDepth), Queue: queue,
	})
	if err != nil {
		t.Fatal(err)
	}
	return &review.Decision{Game: game, Goal: goal}
}

func TestAClearThatTheGoalForbidsIsABlunderAndIsNeverAdvised(t *testing.T) {
	for _, only := range []core.ClearKind{core.OnlySingles, core.OnlyTSpinDoubles} {
		p := customDecision(t, review.ForAttack, "only = '"+string(only)+"'", 4, "IOSZLJT")
		quad := review.Judge(p, dropAt(t, p, core.I, 9, 9))
		if quad.Grade != review.Blunder || quad.Reason.Cause != reason.FailedGoal {
			t.Errorf("with only %s, a quad is %v for %q", only, quad.Grade, quad.Reason.Cause)
		}
		state := p.State()
		for _, s := range outcome.Of(&state, quad.BetterLine()) {
			if s.Clear.Lines > 0 && !only.Includes(s.Piece.Kind, s.Clear) {
				t.Errorf("with only %s, the better line has %+v", only, s.Clear)
			}
		}
		if again := review.Judge(p, quad.Better); again.Grade > review.Good {
			t.Errorf("with only %s, the better move is itself %v", only, again.Grade)
		}
	}
}

func TestBreakingABackToBackThatMustBeKeptIsABlunder(t *testing.T) {
	p := customDecision(t, review.ForAttack, "keep_back_to_back = true", 5, "IIOSZLJT")
	for _, move := range []core.Move{core.MoveCW, core.MoveRight, core.MoveRight, core.MoveRight, core.MoveRight} {
		p.Game.Do(move, nil)
	}
	p.Game.Do(core.MoveHard, nil)
	p.Game.Advance(1000, nil)
	v := review.Judge(p, dropAt(t, p, core.I, 9, 9))
	if v.Grade != review.Blunder || v.Reason.Cause != reason.FailedGoal {
		t.Errorf("a single after the quad is %v for %q", v.Grade, v.Reason.Cause)
	}
}

func TestAClearThatTheGoalCountsIsBest(t *testing.T) {
	p := customDecision(t, review.ForCombo, "count = 'quads'", 4, "IJLOSZT")
	if v := review.Judge(p, dropAt(t, p, core.I, 9, 9)); v.Grade != review.Best {
		t.Errorf("the quad is %v", v.Grade)
	}
}

func TestTheBotForAGoalMakesNoClearThatItForbids(t *testing.T) {
	const strength, pieces = 6, 80
	for _, keys := range []string{"only = 'quads'", "only = 'singles'", "only = 'spins'", "keep_back_to_back = true"} {
		setup := playtest.HeaderWith(t, seat.Custom, "modern", "[goal]\n"+keys).Setup
		setup.Players[0] = botplay.Player(strength)
		engine := review.GoalFor(setup.Mode, setup.Rules).NewEngine(strength, 1)
		enough := func(s *seat.Seat) bool { return s.Stats().Pieces == pieces }
		s, err := botplay.RunHeadless(setup, engine, botplay.Pace{}, enough)
		if err != nil {
			t.Fatal(err)
		}
		if s.Outcome() == seat.Failed || s.Stats().Lines == 0 {
			t.Errorf("with %s: %q after %d lines", keys, s.Failure(), s.Stats().Lines)
		}
	}
}

func TestAHiddenStackOrACustomGoalMakesNoPuzzles(t *testing.T) {
	for _, changes := range []string{"", "twists.stack = 'fading'", "goal.only = 'quads'"} {
		session := playtest.Start(t, playtest.HeaderWith(t, seat.Custom, "modern", changes))
		for range 4 {
			session.Tap(0, core.HardDrop)
			session.Advance(500)
		}
		puzzles := reviewtest.Graded(reviewtest.Watch(session)).Summary().Puzzles
		if (len(puzzles) > 0) != (changes == "") {
			t.Errorf("with %q, the puzzles are %v", changes, puzzles)
		}
	}
}
