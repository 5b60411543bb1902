package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/files/store"
	"minofall/internal/game/seat"
	"minofall/internal/game/tetrio/tetriotest"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/view/playfield"
)

const ownWell, rivalWell = 0, 1

// afterFirstGame plays a short game of a mode, and returns to the title with its best as the rival.
// Its seed is not the one that later games get.
func afterFirstGame(t *testing.T, mode seat.Mode, goal int, play func(*apptest.Rig)) *apptest.Rig {
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Mode, r.Settings.Game.Goal, r.Settings.Game.Race.Rival = mode, goal, config.BestRival
	r.SaveSettings()
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	if len(r.Scene.Wells) != 1 {
		t.Fatal("there is a rival before there is a best")
	}
	play(r)
	r.AwaitResults()
	r.Tap("Esc")
	return r
}

func afterSprint(t *testing.T) *apptest.Rig {
	return afterFirstGame(t, seat.Sprint, 3, func(r *apptest.Rig) { r.Play(40) })
}

func expectLevel(r *apptest.Rig, when string) {
	r.Helper()
	if wells := r.Scene.Wells; len(wells) != 2 || wells[ownWell].Stack != wells[rivalWell].Stack {
		r.Fatalf("%s, the rival's stack is not the player's; the screen shows %q", when, r.Words())
	}
}

func TestTheSameMovesKeepLevelWithTheBestThroughPausesAndARelaunch(t *testing.T) {
	r := afterSprint(t)
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Expect("game", "My best", "TIED")
	level := func(when string) {
		r.Place()
		r.Wait(499) // the rival's next piece comes a millisecond later
		expectLevel(r, when)
		r.Wait(1)
	}
	level("at the start")
	r.Tap("P")
	r.Wait(5000)
	if r.CellsInStack(rivalWell) != 0 {
		t.Error("the pause shows the rival's pieces")
	}
	r.Tap("Esc")
	r.Wait(playfield.CountdownTime - 1)
	if r.CellsInStack(rivalWell) != 0 || r.Scene.Wells[rivalWell].Piece.Kind != core.Empty {
		t.Error("the countdown after a pause shows the rival's pieces")
	}
	r.Wait(1)
	level("after a pause")
	r.Tap("P")
	r.Relaunch()
	r.Open("Continue")
	r.AwaitScreen("game")
	r.Wait(playfield.CountdownTime)
	level("after a relaunch")
	r.Tap("R")
	r.Wait(apptest.Countdown)
	level("after a restart")
	r.Play(40)
	r.AwaitResults()
	r.Expect("results", "A dead heat", "Rival: My best", "Place 2")
}

func TestALateStartTrailsAndLosesByItsDelay(t *testing.T) {
	r := afterSprint(t)
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 750)
	trailed := false
	for r.Scene.Sound.Music {
		trailed = trailed || r.Shows("YOU TRAIL")
		r.Play(1)
	}
	r.AwaitResults()
	r.Expect("results", "Behind by 0.75 seconds")
	if !trailed {
		t.Error("the game never said that the player trailed")
	}
	r.Tap("Enter")
	r.Expect("game", "My best", "TIED")
}

func TestPlayAgainRacesTheNewBest(t *testing.T) {
	r := afterFirstGame(t, seat.Sprint, 3, func(r *apptest.Rig) {
		r.Wait(750)
		r.Play(40)
	})
	for _, want := range []string{"Ahead by 0.75 seconds", "A dead heat"} {
		r.Tap("Enter")
		r.Wait(apptest.Countdown)
		r.Play(40)
		r.AwaitResults()
		r.Expect("results", want)
	}
}

func TestOnItsOwnPiecesADigHasTheSameGarbageAndIsUnranked(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Seed = new(uint64(99))
	r.Relaunch()
	r.Begin(seat.Dig, r.Rules.Named("compact"))
	r.TopOut()
	r.AwaitResults()
	r.Seed = nil
	r.Relaunch()
	r.Open("Replays")
	r.Settle()
	r.Tap("R")
	r.AwaitScreen("options")
	r.Expect("options", "Dig", "A replay")
	r.Click("On its own pieces")
	r.Expect("options", "The race is unranked")
	r.Tap("Enter")
	r.AwaitScreen("game")
	for range 2 {
		r.Expect("game", "Unranked")
		expectLevel(r, "at the start")
		if wells := r.Scene.Wells; wells[ownWell].Piece.Kind != wells[rivalWell].Piece.Kind {
			t.Error("the first pieces differ")
		}
		r.Tap("R")
	}
}

func TestAnImportDealsItsPiecesOnlyWhileItIsRaced(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	stream, path := tetriotest.Drops("Cy", 9, "topout"), filepath.Join(t.TempDir(), "40l.ttr")
	stream.Options = tetriotest.Object{"objective_type": "lines", "objective_count": 40}
	apptest.WriteFile(t, path, string(tetriotest.New("2026-01-03T00:00:00Z", []*tetriotest.Stream{stream})))
	r.App.Watch(path) // from outside the library
	r.AwaitScreen("viewer")
	r.Settings.Game.Race.OwnPieces = true
	r.TapOn(apptest.Pad(1), control.LeftTrigger)
	r.AwaitScreen("options")
	r.Tap("Enter")
	r.AwaitScreen("game")
	r.Wait(apptest.Countdown)
	r.Expect("game", "Cy", "Unranked")
	var dealt []core.Kind
	for range 4 {
		dealt = append(dealt, r.Scene.Wells[ownWell].Piece.Kind)
		r.Tap("Space")
		r.Wait(600)
	}
	if want := []core.Kind{core.Z, core.I, core.J, core.T}; !slices.Equal(dealt, want) {
		t.Errorf("the pieces were %v, want %v", dealt, want)
	}

	r.Tap("P")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	r.Relaunch()
	r.Open("Continue")
	r.AwaitScreen("game")
	r.Expect("game", "Cannot race", "40l.ttr")
	r.Tap("R")
	r.AwaitScreen("game")
	r.Tap("P Home")
	if h := r.Store.Unfinished().Header; h.Queue != "" || h.Seeded || h.Rival != nil {
		t.Errorf("with its rival gone, the next game is %+v", h)
	}
}

func TestAReplayThatCannotBeRacedSaysWhy(t *testing.T) {
	r := afterSprint(t)
	path := r.SavedReplays()[0]
	r.Open("Solo")
	r.Open("Sprint")
	r.Click("Race")
	r.Tap("Enter") // no replay is chosen yet
	r.AwaitWords("3 lines")
	r.Tap("Enter")
	r.Expect("options", "_sprint")

	r.Settings.Game.Goal = 40
	r.Tap("Enter")
	r.AwaitWords("Cannot race a replay of Sprint · 3 lines in Sprint · 40 lines")
	for text, want := range map[string]string{"MFR\x1a": "the replay is damaged", "hello": "not a Minofall replay"} {
		apptest.WriteFile(t, path, text)
		r.Relaunch()
		r.Tap("Enter")
		r.AwaitScreen("options")
		r.Expect("options", "Cannot race", want)
	}
}

func TestAnotherGoalForgetsTheChosenReplay(t *testing.T) {
	r := afterSprint(t)
	r.Settings.Game.Race.Rival, r.Settings.Game.Race.Replay = config.ChosenRival, filepath.Base(r.SavedReplays()[0])
	r.Open("Solo")
	r.Open("Sprint")
	r.Expect("options", "_sprint")
	r.Click("Goal")
	r.Tap("Enter")
	r.AwaitScreen("game")
	if len(r.Scene.Wells) != 1 {
		t.Fatal("the game has a rival with another goal")
	}
}

func TestATakeOverOfARaceHasNoRival(t *testing.T) {
	r := afterSprint(t)
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 100)
	r.Play(40)
	r.AwaitResults()
	raced, _, err := store.ReadReplay(slices.Max(r.SavedReplays()))
	if err != nil || raced.Header.Seeded {
		t.Fatalf("the race's replay is not an ordinary one: %v", err)
	}
	r.Open("Watch replay")
	r.AwaitScreen("viewer")
	r.Tap("T")
	r.AwaitScreen("game")
	r.Tap("P Home")
	if rival := r.Store.Unfinished().Header.Rival; rival != nil {
		t.Errorf("the take-over races %+v", rival)
	}
}

func TestAFrameOfARaceAllocatesNothingAndWakesForTheRival(t *testing.T) {
	r := afterFirstGame(t, seat.Ultra, 2, func(r *apptest.Rig) {
		r.Wait(3137)
		r.Play(20)
		r.TopOut()
	})
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 3100)
	if s := r.Scene; s.Due > 37 || s.IsStill() {
		t.Errorf("the rival moves in 37 ms, but the next frame is in %d", s.Due)
	}
	r.Settle() // the first game may still be being filed, which would be counted too
	if n := testing.AllocsPerRun(400, func() {
		r.App.Advance(16)
		r.App.Scene(r.Viewport)
	}); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
	r.Draw()
	r.Expect("game", "YOU TRAIL", "points")
}
