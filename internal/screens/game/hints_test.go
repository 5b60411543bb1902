package game_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

func TestHintsThatStayOnPlayTheGameByTheirKeys(t *testing.T) {
	r := apptest.Playing(t, seat.Zen, "modern")
	r.Tap("H")
	r.Expect("game", "H: Keep hints on")
	r.Tap("H")
	holds := 0
	for range 20 {
		hint, keys := r.Scene.Wells[0].Suggestion, r.KeyCaps()
		if r.Shows("Use the hold") != (keys[0] == "C") {
			t.Fatalf("the keys are %q beside %q", keys, r.Words())
		}
		if keys[0] == "C" {
			holds++
		}
		r.PressCaps(keys)
		if got := r.Scene.Wells[0]; got.Suggestion != hint || (got.Ghost != hint && got.Piece != hint) {
			t.Fatalf("%q lead to %v, want %v", keys, got.Ghost, hint)
		}
		r.Tap("Space")
		r.Wait(300)
	}
	if holds == 0 {
		t.Error("twenty hints never used the hold")
	}
	r.Expect("game", "H: Hints off")
	r.Tap("H")
	r.Expect("game", "H: Hint", "Pause")
	if r.Scene.Wells[0].Suggestion.Kind != core.Empty {
		t.Error("the hint is still shown")
	}
	r.Tap("P Down Down Enter")
	r.Expect("results", "Unranked")
}

const faultyPiece = "Left Right Left Space"

func TestAFaultDoesNothingUnlessAsked(t *testing.T) {
	r := apptest.Playing(t, seat.Sprint, "modern")
	r.Tap(faultyPiece)
	if r.Heard(sound.Fault) || r.Scene.Wells[0].StackHeight == 0 {
		t.Error("a fault sounded or restarted")
	}
	r = apptest.Playing(t, seat.Marathon, "modern")
	r.Settings.OnFault.Sound, r.Settings.OnFault.Restart = true, true
	r.Tap(faultyPiece)
	if r.Heard(sound.Fault) || r.Scene.Wells[0].StackHeight == 0 {
		t.Error("Sprint's options reach Marathon")
	}
}

func TestSprintSoundsAndRestartsOnAFaultAndKeepsNothing(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Solo")
	r.Open("Sprint")
	r.Tap("Down Down Right Down Right")
	r.Relaunch()
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Tap("Left Space")
	r.Wait(21_000) // long enough for a game that is restarted by hand to be kept
	r.Tap("Space")
	if r.Heard(sound.Fault) || r.Scene.Wells[0].StackHeight == 0 {
		t.Fatal("a clean piece sounded or restarted")
	}
	r.Tap(faultyPiece)
	r.Settle()
	r.Expect("game", "Restarted after a finesse fault")
	if !r.Heard(sound.Fault) || r.Scene.Wells[0].StackHeight != 0 {
		t.Error("the fault did not sound and restart")
	}
	r.Wait(apptest.Countdown)
	r.Tap("Space")
	r.Relaunch()
	if games := r.Store.Records().Totals.Games; games != 0 || len(r.SavedReplays()) != 0 {
		t.Errorf("%d games are counted, and the replays are %q", games, r.SavedReplays())
	}
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Expect("game")
	if r.Scene.Wells[0].StackHeight == 0 {
		t.Error("the new try was not kept to be continued")
	}
}

func TestAHintShowsALandingPlaceAndUnranksTheGame(t *testing.T) {
	r := apptest.Playing(t, seat.Zen, "modern")
	r.Expect("game", "H: Hint")
	r.Tap("H")
	r.Await("the hint", func() bool { return r.Scene.Wells[0].Suggestion.Kind != core.Empty })
	hint := r.Scene.Wells[0].Suggestion
	if (hint.Kind != r.Scene.Wells[0].Piece.Kind) != r.Shows("Use the hold") ||
		!slices.ContainsFunc(hint.Cells[:], func(c core.Point) bool { return c.Y == 0 }) {
		t.Errorf("the hint is %v", hint)
	}
	r.Tap("Space")
	if r.Scene.Wells[0].Suggestion.Kind != core.Empty {
		t.Error("the hint outlasts its piece")
	}
	r.Tap("P Down Down Enter")
	r.Expect("results", "Unranked")

	r = apptest.Playing(t, seat.Sprint, "modern")
	if r.Shows("Hint") {
		t.Error("a sprint offers hints")
	}
}
