package library_test

import (
	"path/filepath"
	"testing"

	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestAFolderImportsWithASummaryAndAsksTheNameOnce(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	folder := r.Downloads()
	r.Drop(folder)
	r.AwaitScreen("own-name")
	r.Tap("Enter") // Ana is in the most games
	r.AwaitScreen("imported")
	r.Expect("imported", "3 imported · 1 refused", "other kicks.ttr", "kickset")
	r.Expect("imported", "partly.ttrm, round 2", "count of lines")
	r.Tap("Enter")

	r.Relaunch()
	r.Drop(folder)
	r.AwaitScreen("imported")
	r.Expect("imported", "0 imported · 3 already here · 1 refused")
	r.Tap("Esc")
	r.Open("Replays")
	r.Settle()
	r.Expect("replays", "1 of 3", "TETR.IO · Bo", "Won · 2", "Lost · 1", "TETR.IO · Marathon · Cy")

	r.Click("Import")
	r.AwaitWords("Your name: Ana")
	r.Click("Your name: Ana")
	r.Click("Bo")
	r.AwaitWords("Your name: Bo")
	r.Tap("Esc")
	r.Expect("replays", "TETR.IO · Ana", "Lost · 1")

	r.Store.RebuildRecords()
	r.Settle()
	if totals := r.Store.Records().Totals; totals.Games != 0 {
		t.Errorf("imports count: %+v", totals)
	}
}

func TestAPadImportsAFileWhichOpensFromThePlayersSeat(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Downloads()
	r.Open("Replays")
	r.Settle()
	pad := apptest.Pad(0)
	r.TapOn(pad, control.PadLeft)
	for range 6 {
		r.TapOn(pad, control.PadRight)
	}
	r.TapOn(pad, control.PadA)
	r.AwaitWords("duel.ttrm")
	r.TapOn(pad, control.PadDown, control.PadDown, control.PadA)
	r.AwaitScreen("own-name")
	r.TapOn(pad, control.PadA)
	r.AwaitScreen("viewer")
	r.Expect("viewer", "Ana", "Bo")

	r.Tap("G")
	r.Await("the review", func() bool { return r.Store.Reviews() != nil && len(r.Store.Reviews().Games) > 0 })
	if kept := r.Store.Reviews().Games[0]; kept.Seat != 1 || kept.Own {
		t.Errorf("the review is of %+v", kept.GameID)
	}
	r.Await("the mistakes", func() bool { return r.Store.Mistakes() != nil && len(r.Store.Mistakes().Games) > 0 })
	kept, _, err := replay.Decode(r.Store.Mistakes().Games[0].Replay)
	if err == nil {
		_, err = play.Watch(kept)
	}
	if err != nil {
		t.Errorf("the mistakes' replay does not play: %v", err)
	}
	r.Tap("Esc Esc")
	r.Settle()
	r.Expect("replays", "1 of 1", "%")

	r.Tap("Down Enter")
	r.AwaitScreen("viewer")
	r.Tap("T")
	r.AwaitScreen("game")
	r.Expect("game", "Computer")
}

func TestAnImportGoesOnWhileItIsHidden(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	folder := r.Downloads()
	// Nothing takes the job's result before the next frame.
	r.App.Open(filepath.Join(folder, "duel.ttrm"))
	r.App.Open(filepath.Join(folder, "other kicks.ttr"))
	if r.Screen() != "importing" {
		t.Fatal(r.Screen())
	}
	r.App.Handle(r.Input(control.Press, control.Device{}, control.KeyEscape))
	r.AwaitWords("1 imported · 1 refused. See Import")
	r.Open("Replays")
	r.Settle()
	r.Click("Import")
	r.AwaitScreen("own-name")
	r.Click("None of these")
	r.AwaitScreen("imported")
	r.Expect("imported", "kickset")
}
