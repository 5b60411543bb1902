package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestARecordOpensItsReplayWhichCanBeTakenOver(t *testing.T) {
	r := apptest.AfterMarathons(t, 10)
	path := r.SavedReplays()[0]
	before, _ := os.ReadFile(path)
	r.Click("Records")
	r.Tap("Enter PageDown PageDown PageDown PageUp")
	r.Expect("viewer")
	if r.CellsInStack(0) != 8 {
		t.Fatalf("three steps on and one back show %d cells, want 8", r.CellsInStack(0))
	}
	r.Tap("T")
	r.Wait(apptest.Countdown)
	r.Tap("Space")
	if r.CellsInStack(0) != 12 {
		t.Errorf("the game went on with %d cells, want 12", r.CellsInStack(0))
	}
	r.Play(7)
	r.Tap("P Down Down Enter")
	r.Expect("results", "Unranked")
	if after, _ := os.ReadFile(path); len(r.SavedReplays()) != 2 || !slices.Equal(before, after) {
		t.Error("taking over changed the replay, or made no new one")
	}
}

func TestTheViewerChangesSpeedAndSeeksByMouse(t *testing.T) {
	r := apptest.AfterMarathons(t, 40) // twenty seconds
	r.Send(control.Input{Kind: control.FileDropped, Path: r.SavedReplays()[0]})
	r.Tap("Up Up Up Up")
	r.Wait(1000)
	r.Expect("viewer", "8×", "0:08")
	r.Tap("Down Down Down Down Down Down")
	r.Wait(4000)
	r.Expect("viewer", "0.25×", "0:09")
	for _, text := range r.Scene.Texts {
		if text.Number == scene.Clock(9000) && text.Align == scene.AlignLeft {
			r.Mouse(control.MouseDown, control.MouseLeft, r.Viewport.Width/2, text.Y+text.H/2)
		}
	}
	r.Expect("viewer", "0:10")
}

func TestKeyAndPadChooseWhichSeatOfAnImportedMatchIsTakenOver(t *testing.T) {
	for device, keys := range map[control.Device][2]control.Control{
		{}:             {control.KeyR, control.KeyT},
		apptest.Pad(1): {control.LeftTrigger, control.PadY},
	} {
		r := apptest.New(t, t.TempDir())
		r.App.Watch(filepath.Join(r.Downloads(), "duel.ttrm"))
		r.AwaitScreen("viewer")
		r.TapOn(device, keys[0])
		r.Expect("viewer", "Other player", "Take over")
		r.TapOn(device, keys[1])
		r.AwaitScreen("game")
		r.Tap("P Home")
		if seat := r.Store.Unfinished().Header.Seat; seat != 1 {
			t.Errorf("%v took over seat %d, want 1", device, seat)
		}
	}
}
