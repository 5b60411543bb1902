package app_test

import (
	"path/filepath"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestATakeOverUndoesAndRestartsToItsPosition(t *testing.T) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Sprint, seat.Daily, seat.Survival} {
		t.Run(string(mode), func(t *testing.T) {
			r := playing(t, mode, "modern")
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
				if r.Expect("game", "Undo"); r.Scene.Wells[0].Stack != position {
					t.Fatalf("after %s there are %d cells, or they are elsewhere", after, cellsInStack(r))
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
	r := playing(t, seat.Marathon, "modern")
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
	r.Settle()
	if kept, _ := filepath.Glob(r.Store.ReplayPath("*.mfr")); len(kept) != 1 {
		t.Errorf("the replays are %q, want only the original", kept)
	}
}

func TestATakeOverAsksBeforeItClosesAnUnsavedEditor(t *testing.T) {
	path := replays(finished(t, 12))[0]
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
