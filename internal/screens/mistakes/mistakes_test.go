package mistakes_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// withMistakes has reviewed a careless Sprint, and is on the title screen.
func withMistakes(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.ReviewCarelessGame(seat.Sprint, 8)
	return r
}

func openMistakes(r *apptest.Rig, tile string) {
	r.Helper()
	r.Open("Learn")
	r.Settle()
	r.Expect("learn", tile)
	r.Open("Your mistakes")
}

// betterMove returns the answer to the first mistake of withMistakes, from a run of its own.
func betterMove(t *testing.T) scene.Shape {
	t.Helper()
	r := withMistakes(t)
	openMistakes(r, "3 to try")
	r.Tap("Enter")
	r.Tap("H H")
	r.Expect("mistake", "In your game, the", "goes in the green outline")
	return r.Scene.Wells[0].Outlines[1].Shape
}

func TestWithNoReviewsLearnAndRecordsSayHowToGetSome(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.PlayAndEnd(seat.Marathon, "modern", func() { r.Play(10) })
	r.Tap("Esc")
	r.Click("Records")
	r.Settle()
	r.Tap("Left")
	r.Expect("records", "Accuracy over time", "choose Review")
	r.Tap("Esc")
	openMistakes(r, "From your reviews")
	r.Expect("mistakes", "games that you review")
	r.Click("Choose a replay to review")
	r.Expect("replays")
}

func TestAMistakeOutlivesItsReplayAndRetiresOnceSolvedOnTwoDays(t *testing.T) {
	t.Parallel()
	better, r := betterMove(t), withMistakes(t)
	r.Store.DeleteReplay(filepath.Base(r.SavedReplays()[0]))
	r.Relaunch()
	openMistakes(r, "3 to try")
	r.Tap("Enter")
	r.Wait(60_000) // the piece waits
	r.Expect("mistake", "MISTAKE 1 OF 3", "Find a better move")
	r.TapMoveTo(control.Device{}, better)
	r.Expect("mistake", "Solve it again tomorrow", "Next mistake")
	r.Tap("Esc")
	r.Settle()
	r.Expect("mistakes", "In 20 h")

	r.SkipDays(1)
	r.Relaunch()
	openMistakes(r, "3 to try")
	pad := apptest.Pad(1)
	r.TapOn(pad, control.PadA)
	r.TapMoveTo(pad, better)
	r.Expect("mistake", "has retired")
	r.Relaunch()
	openMistakes(r, "2 to try")
}

func TestAMissedMistakeComesBackAtTheEndAndThenSoon(t *testing.T) {
	r := withMistakes(t)
	openMistakes(r, "3 to try")
	r.Click("Now")
	first := r.Scene.Wells[0].Outlines[0].Shape
	r.TapMoveTo(control.Device{}, first) // the move of the game
	r.Expect("mistake", "come back soon", " · the ")
	for _, next := range []string{"MISTAKE 2 OF 3", "MISTAKE 3 OF 3", "ONCE MORE"} {
		r.Click("Skip")
		r.Expect("mistake", next)
	}
	if r.Scene.Wells[0].Outlines[0].Shape != first {
		t.Error("another mistake is asked once more")
	}
	r.Tap("H H H")
	r.Expect("mistake", "Watch.")
	r.Wait(40_000)
	r.TapOutlinedMove(control.Device{})
	r.Expect("mistake", "Best move", "come back soon") // help does not solve it
	r.Click("Back")
	r.Settle()
	r.Expect("mistakes", "In 10 min")
	r.Wait(10 * 60_000)
	if r.Shows("In ") {
		t.Errorf("it has not come back: %q", r.Words())
	}
}

func TestMistakesCanBeRetiredByHand(t *testing.T) {
	r := withMistakes(t)
	openMistakes(r, "3 to try")
	for range 3 {
		r.Tap("Delete")
		r.Click("Retire")
		r.Settle()
	}
	r.Expect("mistakes", "Every mistake has retired")
	r.Tap("Esc")
	r.Expect("learn", "All caught up")
}

func TestAMistakeWhoseGameIsDamagedIsReportedAndPassedOver(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	apptest.WriteFile(r, filepath.Join(r.Dirs.Data, "mistakes.json"),
		`{"format":1,"games":[{"mode":"x","seat":9,"replay":"AAAA","mistakes":[{"piece":1,"grade":"blunder"}]}]}`)
	openMistakes(r, "1 to try")
	r.Tap("Enter")
	r.Expect("mistakes", "cannot be played: not a Minofall replay")
}

func TestRecordsChartOnlyThePlayersOwnGamesAndEachOnce(t *testing.T) {
	t.Parallel()
	r, friend := withMistakes(t), apptest.New(t, t.TempDir())
	r.ReviewCarelessGame(seat.Marathon, 7)
	friend.SkipDays(3)
	friend.ReviewCarelessGame(seat.Ultra, 7)
	for _, path := range []string{r.SavedReplays()[0], friend.SavedReplays()[0]} {
		r.Send(control.Input{Kind: control.FileDropped, Path: path})
		r.Tap("G")
		r.Expect("review")
		r.Tap("Esc Esc")
	}
	r.Relaunch()
	r.Click("Records")
	r.Settle()
	r.Tap("Left")
	r.Expect("records", "All modes", "2 games since 2026-03-14", "Marathon", "Sprint", "100%")
	if bars := r.Scene.Charts[0].Bars; len(bars) != 2 || r.Shows("Ultra") {
		t.Fatalf("the chart has the bars %v, beside %q", bars, r.Words())
	}
	sprint := r.Scene.Charts[0].Bars[0]
	r.Click("Sprint")
	r.Expect("records", "1 game since")
	if r.Scene.Charts[0].Bars[0] != sprint {
		t.Errorf("the Sprint is %v by itself, and %v among all", r.Scene.Charts[0].Bars[0], sprint)
	}
	r.Tap("Esc")
	r.Click("Replays")
	r.Settle()
	r.Expect("replays", "ACCURACY", fmt.Sprintf("%.0f%%", math.Round(float64(sprint))))
	r.Tap("Esc")
	openMistakes(r, "to try")
	if r.Shows("Ultra") {
		t.Error("a friend's mistakes are listed")
	}
}

func TestStartingReadsNoReviews(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	for _, name := range []string{"reviews.json", "mistakes.json"} {
		apptest.WriteFile(r, filepath.Join(r.Dirs.Data, name), "{")
	}
	r.Relaunch()
	if r.Shows("set aside") {
		t.Fatal("a file of reviews was read at start-up")
	}
	openMistakes(r, "set aside as")
	if kept, _ := os.ReadFile(filepath.Join(r.Dirs.Data,
		"mistakes.json.damaged")); !strings.HasPrefix(string(kept), "{") {
		t.Error("the damaged file is lost")
	}
}
