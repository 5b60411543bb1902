package editor_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func solving(t *testing.T, position diagram.Diagram, answer string) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.Solve(position)
	r.Expect("solve", answer)
	return r
}

func TestTheEditorStepsThroughASolutionAndPlaysItOut(t *testing.T) {
	r := solving(t, diagram.Diagram{Board: []string{"XXXX......", "XXXX......"}, Queue: "OOO", Hold: "S"}, "Solved")
	expect := func(step string, outlines, height int) {
		t.Helper()
		r.Expect("solve", step)
		well := &r.Scene.Wells[0]
		drawn := slices.IndexFunc(well.Outlines[:], func(o scene.Outline) bool { return o.Shape.Kind == core.Empty })
		if drawn != outlines || well.StackHeight != height {
			t.Fatalf("at %s there are %d outlines, on a stack of %d rows", step, drawn, well.StackHeight)
		}
	}
	expect("0 / 3", 3, 2)
	first := r.Scene.Wells[0].Outlines[0].Shape.Cells[0]
	r.Tap("Down Left Right")
	expect("1 / 3", 2, 2)
	if got := r.Scene.Wells[0].Stack[first.Y][first.X]; got != core.O {
		t.Errorf("the first outline was filled with %v", got)
	}
	r.TapOn(apptest.Pad(1), control.PadRight, control.PadRight, control.PadRight)
	expect("3 / 3", 0, 0)
	r.Tap("Left")
	expect("2 / 3", 1, 2)

	r.Click("Play it")
	r.Until("the end of the solution", func() bool { return r.Shows("Play it") })
	expect("3 / 3", 0, 0)
	r.Click("Play it")
	r.Until("the first piece", func() bool { return r.Shows("1 / 3") })
	r.Click("Stop")
	r.Wait(5000)
	expect("1 / 3", 2, 2)
	r.Tap("Esc")
	r.Expect("editor")
}

func TestTheEditorSaysThatThereIsNoPerfectClear(t *testing.T) {
	r := solving(t, diagram.Diagram{Board: apptest.OpenerBoard(), Queue: "OOOO"}, "No perfect clear")
	r.Expect("solve", "ruled out")
	solving(t, diagram.Diagram{Board: []string{"X........."}, Queue: "IOT"},
		"No perfect clear").Expect("solve", "no height")
}

func TestTheEditorSolvesWithOrWithoutHalfTurns(t *testing.T) {
	r := solving(t, diagram.Diagram{
		Board: []string{"...XXXXXXX", "....XXXXXX", ".....XXXXX", "....XXXXXX"}, Queue: "OOTLO",
	}, "Solved")
	r.Open("Half turns")
	r.Expect("solve", "No perfect clear")
}

func TestTheEditorGivesTheChanceOverUnseenPieces(t *testing.T) {
	r := solving(t, diagram.Diagram{Board: apptest.OpenerBoard()}, "% chance")
	if r.Scene.Wells[0].Piece.Kind != core.Empty {
		t.Error("a piece is shown, though the queue is empty")
	}
	r.Open("Half turns")
	r.Expect("solve", "61.2% chance", "840 orders, 514 have")

	// Only an I fills the row. It is one of the six pieces that follow an O in its bag.
	r = solving(t, diagram.Diagram{Board: []string{"XXX....XXX"}, Queue: "O"}, "% chance")
	r.Open("Lines")
	r.Tap("Right")
	r.Expect("solve", "16.7% chance", "Up to 1", "ITSZJL")
	r.Open("Next bag")
	r.Expect("solve", "14.3% chance")
}

func TestALongSearchCanBeCancelled(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Impatient = true
	r.Solve(apptest.HardQuestion())
	r.Expect("solve", "Searching…", "positions")
	r.Click("Cancel")
	r.Expect("solve", "Cancelled", "There may still be a solution.")
	if r.Scene.Due == 0 {
		t.Error("the screen is still redrawn in every frame")
	}
	r.Click("Search again")
	r.Expect("solve", "Searching…")
}
