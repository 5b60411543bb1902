package game_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/view/playfield"
)

func showsPieces(r *apptest.Rig) bool {
	return r.CellsInStack(0) > 0 || r.Scene.Wells[0].Piece.Kind != core.Empty || len(r.Scene.Previews) > 0
}

func TestButtonsHeldThroughTheCountdownActOnTheFirstPieceAndReplaySo(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	h := &r.Settings.Handling[0]
	h.DAS, h.ARR, h.TurnOnEntry, h.HoldOnEntry = 400, 0, true, true
	r.Tap("Enter")
	first := r.Scene.Wells[0].Piece.Kind
	for _, key := range []control.Control{control.KeyLeft, control.KeyX, control.KeyC} {
		r.Press(key)
	}
	r.Wait(playfield.CountdownTime + 1)
	piece := r.Scene.Wells[0].Piece
	rows := map[int]bool{}
	for _, c := range piece.Cells {
		rows[c.Y] = true
	}
	if held := r.Scene.Previews[0].Shape.Kind; r.LeftEdge(0) != 0 ||
		held != first || (len(rows) < 3 && piece.Kind != core.O) {
		t.Fatalf("%v is in play and %s is held; want an upright piece at the wall, and %s held", piece, held, first)
	}

	r.Tap("P Down Down Enter")
	r.AwaitResults()
	r.Tap("Right Enter End")
	r.Expect("viewer")
	if r.Scene.Wells[0].Piece != piece {
		t.Errorf("the replay ends with %v, want %v", r.Scene.Wells[0].Piece, piece)
	}
}

func TestPausingGivesNoTimeToStudyARankedGame(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Tap("Enter")
	if !showsPieces(r) {
		t.Error("the first countdown hides the queue")
	}
	for _, leaveAndReturn := range []string{"P P", "P Home Enter", "P P"} {
		r.Tap(leaveAndReturn)
		for range playfield.CountdownTime / 100 {
			r.Expect("game")
			if showsPieces(r) {
				t.Fatalf("after %q the countdown shows the pieces", leaveAndReturn)
			}
			r.Wait(100)
		}
		r.Tap("Space")
		if !showsPieces(r) {
			t.Fatal("play began with the pieces hidden")
		}
	}

	r = apptest.Playing(t, seat.Zen, "modern")
	r.Tap("P P")
	if !showsPieces(r) {
		t.Error("Zen, which has no hurry, hides its pieces")
	}
}

func TestAChosenSeedIsUnranked(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Seed = new(uint64(42))
	r.Relaunch()
	r.Tap("Enter")
	for range 2 {
		r.Wait(apptest.Countdown)
		r.Play(20)
		r.Tap("P Down Down Enter")
		r.AwaitResults()
		r.Expect("results", "Unranked")
		r.Tap("Enter")
	}
	if r.BestScore() != nil {
		t.Error("the records hold a game")
	}
}

func TestANewBestSprintShowsItsMarginOverTheOld(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Mode, r.Settings.Game.Goal = seat.Sprint, 3
	for _, delay := range []int{250, 0} { // the same pieces and moves, the second time sooner
		r.Tap("Enter")
		r.Wait(apptest.Countdown + delay)
		for r.Place(); r.Scene.Sound.Music; r.Place() {
			r.Wait(500)
		}
		r.Settle()
		if delay == 0 {
			r.Expect("game", "0.25 ahead") // the records now hold this game
		}
		r.AwaitResults()
	}
	r.Expect("results", "New best", "0.250 ahead")
}

func TestTheNextRoundCountsDownOverEmptyWells(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Versus")
	r.Click("Start")
	r.Wait(apptest.Countdown)
	for !r.Shows("WIN") || !slices.Contains(r.Words(), "WIN") {
		r.Tap("Space")
		r.Wait(50)
	}
	r.Until("the countdown", func() bool { return !slices.Contains(r.Words(), "WIN") })
	queue := slices.Clone(r.Scene.Previews)
	for _, w := range r.Scene.Wells {
		if w.StackHeight > 0 || w.GreyRows > 0 || w.Frame != scene.NoTone {
			t.Errorf("a well is %d high, with frame %d", w.StackHeight, w.Frame)
		}
	}
	r.Wait(playfield.CountdownTime)
	if r.Scene.Wells[0].Frame != scene.NoTone || !slices.Equal(r.Scene.Previews[:6], queue[:6]) {
		t.Error("the round began with another queue than its countdown showed, or in danger")
	}
}

func TestHintsSayWhatSpaceAndRestartDo(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		r := apptest.Playing(t, seat.Marathon, name)
		want := "Space: Does nothing"
		switch traits := r.Rules.Named(name).Rules.Traits(); {
		case traits.HardDrop:
			want = "Space: Drop"
		case traits.HardDropTurns:
			want = "Space: Also turns"
		}
		r.Expect("game", want, "R: Restart")
	}
}

func TestPauseHasRowsForSettingsAndTheMainMenu(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("P " + strings.Repeat("Down ", 3) + "Enter")
	r.Expect("settings")
	r.Tap("Esc Down Enter")
	r.Expect("title", "Continue")
}
