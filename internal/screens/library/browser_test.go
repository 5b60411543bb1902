package library_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestTheBrowserFiltersAndDeletesOnlyAfterAsking(t *testing.T) {
	r := apptest.AfterMarathons(t, 10, 11)
	r.Click("Replays")
	r.Settle()
	r.Expect("replays", "1 of 2", "★")
	r.Tap("Left Enter Enter")
	r.Expect("replays", "Sprint", "No replay matches")
	r.Tap(strings.Repeat("Enter ", len(seat.Modes())+1) + "Down Delete Enter") // round to all modes
	all := r.SavedReplays()
	if len(all) != 2 {
		t.Fatalf("Cancel left %d replays", len(all))
	}
	r.Tap("Delete Right Enter")
	if left := r.SavedReplays(); !slices.Equal(left, all[:1]) {
		t.Errorf("%v are left, want the older of %v", left, all)
	}
	r.Expect("replays", "1 of 1")
}

func TestMarkedReplaysAreDeletedAfterOneQuestion(t *testing.T) {
	t.Parallel()
	pad := apptest.Pad(1)
	for device, deleteNewestTwo := range map[string]func(*apptest.Rig){
		"keyboard": func(r *apptest.Rig) {
			r.Tap("T T T T Delete") // the last row is marked, and unmarked again
			r.Expect("confirm", "Delete 2 marked replays?", "2 will leave the records")
			r.Tap("Right Enter")
		},
		"pad": func(r *apptest.Rig) {
			r.Send(control.Input{Kind: control.PadAdded, Device: pad})
			r.TapOn(pad, control.PadY, control.PadY, control.PadX, control.PadRight, control.PadA)
		},
		"mouse": func(r *apptest.Rig) {
			var dates []scene.Rect
			for _, text := range r.Scene.Texts {
				if strings.Count(text.Words, "-") == 2 {
					dates = append(dates, text.Rect)
				}
			}
			for _, date := range dates[:2] { // each row's box is just before its date
				r.Mouse(control.MouseMove, control.MouseLeft, date.X-20, date.Y+date.H/2)
				r.Mouse(control.MouseDown, control.MouseLeft, date.X-20, date.Y+date.H/2)
			}
			r.Click("Delete 2 marked")
			r.Tap("Right Enter")
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := apptest.AfterMarathons(t, 10, 11, 12)
			r.Click("Replays")
			all := r.SavedReplays()
			deleteNewestTwo(r)
			if left := r.SavedReplays(); !slices.Equal(left, all[:1]) {
				t.Errorf("%v are left, want the oldest of %v", left, all)
			}
			r.Expect("replays", "1 of 1")
		})
	}
}

func TestUnfinishedGamesShowTheirResultAndCanBeHidden(t *testing.T) {
	r := apptest.AfterMarathons(t, 10)
	r.Settings.Game.Mode, r.Settings.Game.Goal = seat.Sprint, 40
	r.Tap("Home Enter")
	r.Wait(apptest.Countdown)
	r.Play(20)
	lines := (20*4 - r.CellsInStack(0)) / 10
	r.Relaunch()
	r.Tap("Down Enter")
	r.Relaunch()
	r.Click("Replays")
	sprint := r.SavedReplays()[1]
	r.Expect("replays", "1 of 2", fmt.Sprintf("Unfinished · %d lines", lines))
	r.Click("Mark all")
	r.Expect("replays", "Delete 2 marked")
	r.Click("All games")
	r.Expect("replays", "Finished only", "1 of 1", "Delete 1 marked")
	r.Tap("Delete Right Enter")
	if left := r.SavedReplays(); !slices.Equal(left, []string{sprint}) {
		t.Errorf("%v are left, want the sprint that was hidden", left)
	}
}

func TestDeletingTheLastReplayLeavesTheFocusOnAnother(t *testing.T) {
	r := apptest.AfterMarathons(t, 10, 11)
	r.Click("Replays")
	r.Settle()
	r.Tap("End Delete Right")
	r.App.Handle(r.Input(control.Press, control.Device{}, control.KeyEnter))
	r.Flush() // the list shrinks with no frame in between
	r.Tap("Delete")
	r.Expect("confirm")
}

func TestTheArrowsReachBothRowsOfFiltersInANarrowWindow(t *testing.T) {
	r := apptest.AfterMarathons(t, 10)
	r.Viewport.Width, r.Viewport.Height = 600, 1000
	r.Draw()
	r.Click("Replays")
	r.Settle()
	r.Tap("Up Up Down Enter")
	r.Expect("replays", "Finished only")
	r.Tap("Down Enter")
	r.Expect("viewer")
}
