package review_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestReviewIsOneKeyFromEveryResultAndReplay(t *testing.T) {
	r := withBlunders(t)
	r.PlayAndEnd(seat.Marathon, "modern", func() { r.Play(10) })
	for _, from := range []struct {
		screen string
		reach  func()
	}{
		{"results", func() {}},
		{"viewer", func() { r.Open("Watch replay") }},
		{"replays", func() { r.Tap("Esc Esc"); r.Open("Replays"); r.Settle() }},
		{"records", func() { r.Tap("Esc"); r.Open("Records"); r.Settle() }},
	} {
		from.reach()
		r.Expect(from.screen, "G: Review")
		for _, open := range []func(){
			func() { r.Tap("G") },
			func() { r.TapOn(apptest.Pad(1), control.RightTrigger) },
			func() { r.Click("Review") },
		} {
			open()
			r.Expect("review", "Marathon")
			r.Tap("Esc")
			r.Expect(from.screen)
		}
	}
}

func TestTheReviewKeyWaitsForTheResultsGuard(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.TopOut()
	r.Until("the results", func() bool { return r.Screen() == "results" })
	r.Tap("G")
	r.Expect("results")
	r.AwaitResults()
	r.Tap("G")
	r.Expect("review")
}

func TestReviewShowsEachMoveOnItsBoard(t *testing.T) {
	r := reviewing(t)
	r.Expect("review", "ACCURACY", "HOLD", "NEXT", "Played", "Better")
	if played, better := outline(r, true), outline(r, false); better.Kind == core.Empty ||
		played.Cells == better.Cells {
		t.Errorf("it opens on %v against %v, which is no mistake", played, better)
	}
	r.Tap("Home")
	for piece := range 8 {
		r.Expect("review", "Piece "+scene.Count(piece+1).String())
		if got := r.CellsInStack(0); got != 4*piece {
			t.Fatalf("piece %d is shown over %d cells", piece+1, got)
		}
		played := outline(r, true)
		r.Tap("PageDown")
		if at := played.Cells[0]; piece < 7 && r.Scene.Wells[0].Stack[at.Y][at.X] != played.Kind {
			t.Errorf("piece %d did not lock in its dashed outline", piece+1)
		}
	}
	r.Wait(1000)
	if !r.Scene.IsStill() {
		t.Error("a complete review keeps redrawing")
	}
}

func TestTheKeysAndTheChartReachEveryMistake(t *testing.T) {
	r := reviewing(t)
	r.Tap("End")
	plot := r.Scene.Charts[0]
	var flagged []int
	for _, m := range plot.Marks {
		if !m.Cursor {
			flagged = append(flagged, m.Point)
		}
	}
	if len(flagged) < 2 {
		t.Fatalf("a tower of pieces has the marks %v", flagged)
	}
	expect := func(how string, move int) {
		t.Helper()
		if got := r.CellsInStack(0) / 4; got != move {
			t.Fatalf("%s shows move %d, want %d", how, got, move)
		}
	}
	for _, move := range flagged {
		r.Tap("N")
		expect("Next mistake", move)
	}
	r.Tap("B")
	expect("the key for the one before", flagged[len(flagged)-2])
	for _, move := range flagged {
		r.ClickAt(plot.X+(2*move+1)*plot.W/16, plot.Y+plot.H/2)
		expect("a click", move)
	}
}

func TestShowTheLinePlaysTheBetterMoveAndComesBack(t *testing.T) {
	t.Parallel()
	r := reviewing(t)
	before, better := r.Scene.Wells[0].Stack, outline(r, false)
	r.Click("Show the line")
	r.Until("the line's first piece", func() bool { return r.Scene.Wells[0].Stack != before })
	for _, at := range better.Cells {
		if r.Scene.Wells[0].Stack[at.Y][at.X] != better.Kind {
			t.Fatalf("the line does not begin with %v", better)
		}
	}
	r.Until("the end of the line", func() bool { return r.Shows("Show the line") })
	if r.Scene.Wells[0].Stack != before {
		t.Error("the position did not come back")
	}
}

func TestTryItAgainHasTheSamePositionAndGradesTheMove(t *testing.T) {
	r := reviewing(t)
	well := r.Scene.Wells[0]
	shapes := func() (kinds []core.Kind) {
		for _, p := range r.Scene.Previews {
			kinds = append(kinds, p.Shape.Kind)
		}
		return slices.DeleteFunc(kinds, func(k core.Kind) bool { return k == core.Empty })
	}
	queue := shapes()
	grade := r.Words()[slices.IndexFunc(r.Words(), func(w string) bool { return strings.HasPrefix(w, "?") })]
	r.Tap("Enter")
	r.Expect("try again")
	if got := r.Scene.Wells[0]; got.Stack != well.Stack || got.Piece != well.Piece || !slices.Equal(shapes(), queue) {
		t.Fatal("the position differs from the review's")
	}
	r.Tap("Space")
	r.Expect("try again", strings.TrimLeft(grade, "?! "))
	r.Tap("Esc")
	r.Expect("review")
}

func TestEachCostLeadsToPractice(t *testing.T) {
	r := reviewing(t)
	r.Click("Practise this ›")
	if got := r.Screen(); !slices.Contains([]string{"exercises", "drill"}, got) {
		t.Fatalf("a cost leads to %s", got)
	}
	r.Tap("Esc")
	r.Expect("review")
}

func TestTheReplayCarriesTheMarks(t *testing.T) {
	r := reviewing(t)
	stack := r.Scene.Wells[0].Stack
	r.Click("Watch")
	r.Expect("viewer")
	if r.Scene.Wells[0].Stack != stack || len(signs(r)) == 0 {
		t.Fatal("Watch does not open at the piece, with the marks")
	}
	marks := len(signs(r))
	r.Tap("End B")
	last := r.Scene.Wells[0].Stack
	r.Tap("G")
	r.Expect("review", "ACCURACY")
	if r.Scene.Wells[0].Stack != last {
		t.Error("going back does not show the viewer's move")
	}
	r.Tap("Esc")
	r.Open("Watch replay")
	r.Tap("G")
	r.Expect("review", "ACCURACY") // at once: it is not made again

	r.Relaunch()
	r.Open("Replays")
	r.Settle()
	r.Tap("Enter")
	r.Settle()
	r.Expect("viewer")
	if len(signs(r)) != marks {
		t.Fatalf("a later viewer has %d marks, want %d", len(signs(r)), marks)
	}
	sign := slices.MaxFunc(signs(r), func(a, b scene.Text) int { return a.X - b.X })
	r.ClickAt(sign.X+sign.W/2, sign.Y+sign.H/2)
	if r.Scene.Wells[0].Stack != last {
		t.Error("a click on the last sign does not go to its move")
	}
}

func TestAVersusReviewBeginsWithThePlayersSeat(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Rounds = 1
	r.Open("Versus")
	r.Tap("End Enter")
	r.Wait(apptest.Countdown + 2000)
	r.TopOut()
	r.AwaitResults()
	r.Tap("G")
	r.Expect("review", "Player 1 ›")
	r.Tap("T")
	r.Expect("review", "Why Computer", "won round 1")
	r.Tap("T")
	r.Expect("review", "Player 1 ›", "Why you lost round 1", "Player 1 topped out")
}

func TestReviewUnderEveryRuleSet(t *testing.T) {
	t.Parallel()
	names := core.BuiltinNames()
	if testing.Short() {
		names = []string{"retro", "wide"}
	}
	for _, rules := range names {
		t.Run(rules, func(t *testing.T) {
			r := apptest.New(t, t.TempDir())
			r.PlayAndEnd(seat.Marathon, rules, func() {
				r.Send(r.Input(control.Press, control.Device{}, control.KeyDown))
				r.Until("a piece to lock", func() bool { return r.CellsInStack(0) >= 4 })
			})
			r.Tap("G")
			r.Expect("review")
			r.Tap("Home")
			r.Expect("review", "Piece 1")
			r.Click("Show the line")
			r.Until("the line to place a piece", func() bool { return r.CellsInStack(0) > 0 })
		})
	}
}

func TestAGameWithNoPiecesOrADamagedReplaySaysSo(t *testing.T) {
	r := withBlunders(t)
	r.PlayAndEnd(seat.Marathon, "modern", func() {})
	r.Tap("G")
	r.AwaitWords("nothing to review")
	r.Tap("Enter N PageDown End Down Enter Esc")
	r.Expect("results")
	r.Tap("Esc")
	r.Open("Replays")
	r.Settle()
	files, _ := filepath.Glob(r.Store.ReplayPath("*.mfr"))
	for _, file := range files {
		if err := os.WriteFile(file, []byte("not a replay"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	r.Tap("G")
	r.Expect("replays", "Cannot read")
}

func TestAGameWithNoMistakesSaysSo(t *testing.T) {
	header := playtest.Header(t, seat.Sprint, "modern", 1)
	header.Queue = "IIO"
	session := playtest.Start(t, header)
	for _, keys := range [][]core.Button{{core.Left, core.Left, core.Left}, {core.Right, core.Right, core.Right}, nil} {
		session.Advance(8000 / 3)
		for _, key := range append(keys, core.HardDrop) {
			session.Tap(0, key)
		}
	}
	session.Save()
	r := apptest.New(t, t.TempDir())
	r.AddReplays(session.Journal())
	r.Open("Replays")
	r.Settle()
	r.Tap("G")
	r.Settle()
	r.Expect("review", "No mistakes in this game.", "Piece 1")
	r.Open("Next mistake")
	if !r.Shows("Piece 1") || r.Shows(": Mistakes") {
		t.Errorf("it offers a mistake: %q", r.Words())
	}
}

func TestDownFromEveryButtonReachesTheChart(t *testing.T) {
	r := reviewing(t)
	for _, button := range []string{"", "Right", "Right Right", "Right Right Right"} {
		r.Tap(button + " Down")
		r.Expect("review", "← →: Piece")
		r.Tap("Up")
	}
}
