package learn_test

import (
	"fmt"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/teach/lesson"
)

func openPuzzles(t *testing.T) (*apptest.Rig, []lesson.Puzzle) {
	t.Helper()
	all, err := lesson.Puzzles()
	if err != nil {
		t.Fatal(err)
	}
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Puzzles")
	r.Expect("puzzles", fmt.Sprint("0 of ", len(all)))
	return r, all
}

func TestEveryPuzzleCanBeSolvedWithTheKeys(t *testing.T) {
	t.Parallel()
	r, all := openPuzzles(t)
	if testing.Short() {
		for _, p := range all[:len(all)-15] {
			r.Store.Learning().Set("puzzle."+p.ID(), 1)
		}
		r.Tap("Esc")
		r.Open("Puzzles")
	}
	r.Tap("Enter")
	for i, p := range all {
		if r.Store.Learning().Get("puzzle."+p.ID()) > 0 {
			continue
		}
		r.Expect("puzzle", fmt.Sprintf("PUZZLE %d ", i+1), "Goal: ")
		r.TapMoves(control.Device{}, p.Solution)
		r.Expect("puzzle", "Well done!")
		r.Tap("Enter")
	}
	r.Expect("puzzles", fmt.Sprintf("%[1]d of %[1]d", len(all)), "✓")
}

func TestPuzzleProgressIsKeptAndTheFirstUnsolvedHasTheFocus(t *testing.T) {
	r, all := openPuzzles(t)
	pad := apptest.Pad(1)
	r.TapOn(pad, control.PadA)
	r.TapMoves(pad, all[0].Solution)
	r.Relaunch()
	r.Open("Learn")
	r.Expect("learn", fmt.Sprintf("1 of %d solved", len(all)))
	r.Open("Puzzles")
	r.TapOn(pad, control.PadA)
	r.Expect("puzzle", "PUZZLE 2 ")
}

func TestThePuzzlesSolutionDoesNotCountAsSolvingIt(t *testing.T) {
	r, all := openPuzzles(t)
	r.Click("1")
	r.Click("Solution")
	r.Expect("puzzle", "Watch")
	r.Wait(12_000)
	r.TapMoves(control.Device{}, all[0].Solution)
	r.Expect("puzzle", "without the solution")
	r.Click("Back")
	r.Expect("puzzles", fmt.Sprint("0 of ", len(all)))
	r.Tap("Enter")
	r.TapMoves(control.Device{}, all[0].Solution)
	r.Tap("Esc")
	r.Expect("puzzles", fmt.Sprint("1 of ", len(all)))
}

func TestAPuzzlesHintTakesBackWhatCannotWork(t *testing.T) {
	r, all := openPuzzles(t)
	last := all[len(all)-1]
	rules, _ := core.Builtin("modern")
	solution, err := last.Prove(rules)
	if err != nil {
		t.Fatal(err)
	}
	outlined := func(step int) bool {
		return r.Scene.Wells[0].Outlines[0].Shape.Cells == rules.Cells(solution[step].Piece)
	}
	r.Tap("End Enter")
	first := last.Solution[:slices.Index(last.Solution, core.MoveHard)+1]
	r.Tap("H")
	if !outlined(0) {
		t.Fatal("the first placement has no outline")
	}
	r.TapMoves(control.Device{}, first)
	r.Expect("puzzle", "Goal: ")
	if outlined(0) || outlined(1) {
		t.Error("an outline is shown unasked")
	}
	r.TapMoves(control.Device{}, slices.Repeat([]core.Move{core.MoveHard}, len(last.Queue)-1))
	r.Tap("H")
	r.Expect("puzzle", "Back to where it can still work")
	if !outlined(1) {
		t.Error("the second placement has no outline")
	}
	r.TapMoves(control.Device{}, last.Solution[len(first):])
	r.Expect("puzzle", "Well done!")
}

func TestAPuzzlesHintTakesBackAWrongHold(t *testing.T) {
	r, all := openPuzzles(t)
	at := slices.IndexFunc(all, func(p lesson.Puzzle) bool {
		return len(p.Queue) == 2 && p.Queue[0] != p.Queue[1] && p.Solution[0] != core.MoveHold
	})
	for range at {
		r.Tap("Right")
	}
	r.Tap("Enter C H")
	r.TapMoves(control.Device{}, all[at].Solution)
	r.Expect("puzzle", "Well done!")
}

func TestPuzzlesCanBeFilteredPagedAndSkipped(t *testing.T) {
	r, all := openPuzzles(t)
	var digs []int
	for i, p := range all {
		if p.Goal.Dig {
			digs = append(digs, i+1)
		}
	}
	r.Click("Digs")
	r.Expect("puzzles", "grey row")
	if slices.Contains(r.Words(), "T-spin") {
		t.Error("the digs show a spin")
	}
	r.Click("›")
	r.Click(fmt.Sprint(digs[10]))
	r.Expect("puzzle", fmt.Sprintf("PUZZLE %d ", digs[10]))
	r.Click("Skip")
	r.Expect("puzzle", fmt.Sprintf("PUZZLE %d ", digs[11]))
	r.Click("Back")
	r.Wait(500)
	if !r.Scene.IsStill() {
		t.Error("the browser is not still")
	}
	r.Tap("Enter")
	r.Expect("puzzle", fmt.Sprintf("PUZZLE %d ", digs[11]))
	r.Tap("Esc Tab")
	r.Expect("puzzles", "in a row")
}

func TestAPuzzlesHintIsDroppedIfPlayMovesOn(t *testing.T) {
	r, _ := openPuzzles(t)
	r.Tap("End Enter")
	for _, overtaking := range []control.Action{control.HardDrop, control.Restart} {
		r.App.Handle(control.Input{Kind: control.Press, Action: control.Hint})
		r.Send(control.Input{Kind: control.Press, Action: overtaking})
		r.Wait(600)
		if r.Shows("green outline") {
			t.Errorf("after action %d, the screen shows %q", overtaking, r.Words())
		}
	}
}
