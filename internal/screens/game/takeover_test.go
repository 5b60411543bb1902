package game_test

import (
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestATakeOverUndoesAndRestartsToItsPosition(t *testing.T) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Sprint, seat.Daily, seat.Survival} {
		t.Run(string(mode), func(t *testing.T) {
			r := apptest.Playing(t, mode, "modern")
			r.Tap("Left Left Left Space")
			r.Wait(1000)
			position := r.Scene.Wells[0].Stack
			r.Wait(3000)
			r.TopOut()
			r.AwaitResults()
			r.Tap("Right Enter")
			r.Wait(2000)
			r.Tap("T")
			expect := func(after string) {
				t.Helper()
				r.Wait(apptest.Countdown)
				r.Expect("game", "Undo")
				if r.Scene.Wells[0].Stack != position {
					t.Fatalf("after %s there are %d cells, or they are elsewhere", after, r.CellsInStack(0))
				}
			}
			expect("the take-over")
			r.Tap("Space Space")
			r.Relaunch()
			r.Click("Continue")
			r.Wait(apptest.Countdown)
			for range 3 {
				r.Send(control.Input{Kind: control.Press, Action: control.Undo})
			}
			expect("undoing")
			r.Tap("Space R")
			expect("Restart")
			r.Tap("Space P Down Enter")
			expect("Restart from the pause")
			r.TopOut()
			r.AwaitResults()
			r.Click("Play again")
			expect("Play again")
		})
	}
}

func TestRestartingATakeOverAtOnceKeepsNoCopies(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Play(60)
	r.Tap("P Down Down Enter")
	r.AwaitResults()
	r.Tap("Right Enter")
	r.Wait(28_000)
	r.Tap("T")
	for range 3 {
		r.Wait(apptest.Countdown)
		r.Tap("Space R")
	}
	if kept := r.SavedReplays(); len(kept) != 1 {
		t.Errorf("the replays are %q, want only the original", kept)
	}
}

func TestATakeOverAsksBeforeItClosesAnUnsavedEditor(t *testing.T) {
	other := apptest.New(t, t.TempDir())
	other.PlayAndEnd(seat.Marathon, "modern", func() { other.Play(12) })
	path := other.SavedReplays()[0]
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Editor")
	r.Tap("Enter")
	r.Send(control.Input{Kind: control.FileDropped, Path: path})
	r.Tap("T")
	r.Expect("confirm", "Leave without saving?")
	r.Tap("Enter Esc")
	r.Expect("editor", "Not saved")
	r.Send(control.Input{Kind: control.FileDropped, Path: path})
	r.Tap("T Right Enter")
	r.Expect("game")
}
