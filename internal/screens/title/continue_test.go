package title_test

import (
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

func TestContinueIsFocusedAndAnotherGameFilesTheOld(t *testing.T) {
	r := apptest.Playing(t, seat.Sprint, "modern")
	r.Play(3)
	r.Relaunch()
	r.Expect("title", "Continue", "Sprint · Modern")
	r.Tap("Enter")
	r.Expect("game")
	r.Wait(apptest.Countdown)
	if r.CellsInStack(0) != 12 {
		t.Errorf("%d cells came back, want 12", r.CellsInStack(0))
	}
	r.Play(7)
	r.Relaunch()
	r.Tap("Down Enter")
	if n := len(r.SavedReplays()); n != 1 {
		t.Errorf("%d replays, want the unfinished sprint", n)
	}
}
