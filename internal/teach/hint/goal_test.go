package hint

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

// followHints places some pieces as advised, and stops early if the game ends or no place is safe.
func followHints(t *testing.T, setup seat.Setup, pieces int) *seat.Seat {
	t.Helper()
	s, err := seat.New(setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	for s.Stats().Pieces < pieces && !s.Over() {
		advice := Advise(t.Context(), s.Game())
		if len(advice.Keys) == 0 {
			break
		}
		for _, key := range advice.Keys[:len(advice.Keys)-1] {
			presses := 1
			if key.Held {
				presses = movegen.MaxRows
			}
			for range presses {
				s.Do(movegen.Step{Button: key.Button}.Move(), nil)
			}
		}
		s.Do(core.MoveHard, nil)
	}
	return &s
}

func TestHintsMakeNoClearThatTheGoalForbids(t *testing.T) {
	const pieces = 30
	for _, keys := range []string{"only = 'quads'", "only = 'singles'", "only = 'spins'", "keep_back_to_back = true"} {
		setup := playtest.HeaderWith(t, seat.Custom, "modern", "[goal]\n"+keys).Setup
		setup.Board = slices.Repeat([]string{"XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXX.XXXXX"}, 2)
		if s := followHints(t, setup, pieces); s.Over() || s.Stats().Pieces != pieces || s.Stats().Lines == 0 {
			t.Errorf("with %s: %q %q after %d pieces and %d lines",
				keys, s.Outcome(), s.Failure(), s.Stats().Pieces, s.Stats().Lines)
		}
	}
}

func TestHintsBreakNoComboThatMustBeKept(t *testing.T) {
	setup := playtest.HeaderWith(t, seat.Custom, "modern", "goal.keep_combo = true").Setup
	setup.Board = slices.Repeat([]string{"XXXXXXXX.."}, 10)
	if s := followHints(t, setup, 30); s.Over() || s.Stats().LongestCombo == 0 {
		t.Errorf("%q %q after a combo of %d", s.Outcome(), s.Failure(), s.Stats().LongestCombo)
	}
}

func TestHintsIgnoreTheGoalInAnotherMode(t *testing.T) {
	setup := playtest.HeaderWith(t, seat.Zen, "modern", "goal.only = 'singles'").Setup
	setup.Board, setup.Queue = slices.Repeat([]string{"XXXXXXXXX."}, 4), "ISZSZSZ"
	if s := followHints(t, setup, 1); s.Stats().Lines != 4 {
		t.Errorf("the hint cleared %d lines, and not the whole field", s.Stats().Lines)
	}
}

func TestAHintSwapsBackOnlyUnderUnlimitedHold(t *testing.T) {
	for keys, want := range map[string]bool{"twists.unlimited_hold = true": true, "": false} {
		setup := playtest.HeaderWith(t, seat.Custom, "modern", keys).Setup
		setup.Board, setup.Queue = slices.Repeat([]string{"XXXXXXXXX."}, 4), "IS"
		s := followHints(t, setup, 0)
		s.Do(core.MoveHold, nil) // puts away the I, which would clear the whole board
		advice := Advise(t.Context(), s.Game())
		if advice.UsesHold != want || (advice.Keys[0].Button == core.Hold) != want {
			t.Errorf("with %q, the advice is %+v", keys, advice)
		}
	}
}
