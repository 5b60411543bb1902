package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

func playingCustom(t *testing.T, dir, text string) *apptest.Rig {
	r := apptest.New(t, dir)
	r.BeginCustom(text)
	return r
}

func expectCells(r *apptest.Rig, when string, want int) {
	r.Helper()
	if got := r.CellsInStack(0); got != want {
		r.Errorf("%s, %d cells are shown, want %d", when, got, want)
	}
}

func TestAnInvisibleStackIsShownAtTheEndAndOnRequestInTheViewer(t *testing.T) {
	r := playingCustom(t, t.TempDir(), "twists.stack = 'invisible'\ngoal = {count = 'pieces', target = 3}")
	r.Tap("Space")
	r.Wait(500)
	r.Tap("Space")
	expectCells(r, "in play", 0)
	if r.Scene.Wells[0].Ghost.Kind != core.Empty {
		t.Error("the ghost traces the stack")
	}
	r.Wait(3000)
	r.Tap("Space")
	expectCells(r, "at the end", 12)
	r.AwaitResults()
	r.Expect("results", "Complete", "New best")
	r.Open("Watch replay")
	r.Wait(2000)
	expectCells(r, "in the viewer", 0)
	r.Tap("V")
	expectCells(r, "after the switch", 8)
}

func TestAPieceFadesByTheGamesClockWithoutAllocating(t *testing.T) {
	r := playingCustom(t, t.TempDir(), "twists = {stack = 'fading', fade_ms = 3000, big = true, bag_divider = true}\n"+
		"goal = {count = 'quads', piece_limit = 50, keep_combo = true}")
	isFaded := func() bool { return slices.Max(r.Scene.Wells[0].Faded[0][:]) > 0 }
	r.Tap("Space")
	r.Wait(1500)
	if isFaded() || r.Scene.Wells[0].Ghost.Kind == core.Empty {
		t.Error("half way through its life, the piece is fading or the ghost has gone")
	}
	r.Wait(1000)
	if !isFaded() || r.Scene.Due > 150 {
		t.Errorf("near its end it is not fading, and the next frame is in %d ms", r.Scene.Due)
	}
	r.Settle()
	if n := testing.AllocsPerRun(20, func() { r.App.Scene(r.Viewport) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
	r.Tap("P")
	r.Wait(5000)
	r.Tap("P")
	r.Wait(apptest.Countdown)
	expectCells(r, "after the pause", 4)
	r.Wait(600)
	expectCells(r, "after its life", 0)
	if r.Scene.Wells[0].Ghost.Kind != core.Empty {
		t.Error("the ghost rests on a piece that has gone")
	}
}

func TestAFadingStackKeepsItsAgesAfterContinueAndASeek(t *testing.T) {
	r := playingCustom(t, t.TempDir(), "twists = {stack = 'fading', fade_ms = 5000}\n"+
		"goal = {count = 'pieces', target = 3}")
	r.Tap("Space")
	r.Wait(3000)
	r.Tap("Space")
	r.Wait(600)
	r.Relaunch()
	r.Open("Continue")
	r.Until("the game", func() bool { return r.Shows("of 3") })
	r.Wait(apptest.Countdown)
	expectCells(r, "after Continue", 8)
	r.Wait(2000)
	expectCells(r, "after the first piece's life", 4)
	r.Tap("Space")
	r.AwaitResults()
	r.Open("Watch replay")
	r.Tap("End PageUp")
	expectCells(r, "after a seek to the second lock", 8)
}

func TestACustomGameIsContinuedAndSaysWhyItFailed(t *testing.T) {
	r := playingCustom(t, t.TempDir(), "goal = {count = 'quads', target = 2, no_faults = true, piece_limit = 40}")
	r.Expect("game", "QUADS", "of 2", "PIECES LEFT", "No finesse faults")
	r.Tap("Space")
	r.Wait(600)
	r.Relaunch()
	r.Open("Continue")
	r.Until("the game", func() bool { return r.Shows("PIECES LEFT") })
	r.Wait(apptest.Countdown)
	r.Tap("Left Right Left Right Space")
	r.Expect("game", "FAILED", "38")
	r.AwaitResults()
	r.Expect("results", "Finesse fault", "0 / 2")
}

func TestCustomTablesHaveTheirOwnFileAndAreRebuilt(t *testing.T) {
	dir := t.TempDir()
	r := playingCustom(t, dir, "goal = {count = 'pieces', piece_limit = 2}")
	r.Tap("Space Space")
	r.AwaitResults()
	hasTable := func() bool {
		kept := r.Store.Records()
		return kept != nil && kept.Totals.Games == 1 && len(kept.Tables) == 1 &&
			kept.Tables[0].Mode.Listed() == seat.Custom && kept.Tables[0].Best[0].Result() == 2
	}
	r.Await("the table", hasTable)
	r.Relaunch()
	r.Await("the table after a restart", hasTable)
	if main, err := os.ReadFile(filepath.Join(dir, "records.json")); err != nil || strings.Contains(string(main), `"mode"`) {
		t.Errorf("a release would find a mode that it lacks in %s (%v)", main, err)
	}
	apptest.WriteFile(r, filepath.Join(dir, "custom-records.json"), "{")
	r.Relaunch()
	r.Await("the table after damage", hasTable)
	if err := os.Remove(filepath.Join(dir, "custom-records.json")); err != nil {
		t.Fatal(err)
	}
	r.Relaunch()
	r.Await("the table after its file was deleted", hasTable)
	r.Store.RebuildRecords()
	r.Settle()
	r.Await("the table after a rebuild", hasTable)
	r.Store.DeleteReplay(r.Store.Records().Tables[0].Best[0].File)
	r.Await("the deletion", func() bool { return len(r.Store.Records().Tables[0].Best) == 0 })
}
