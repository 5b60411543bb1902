package editor_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// dropPieces drops pieces to the left, in the middle and to the right in turn, and returns their kinds.
func dropPieces(r *apptest.Rig, count int) (kinds []core.Kind) {
	for i := range count {
		kinds = append(kinds, r.Scene.Wells[0].Piece.Kind)
		r.Tap([]string{"Left Left Left Left Space", "Space", "Right Right Right Right Space"}[i%3])
		r.Wait(100)
	}
	return kinds
}

func expectBags(r *apptest.Rig, dealt []core.Kind) {
	r.Helper()
	for bag := range slices.Chunk(dealt, 7) {
		if len(slices.Compact(slices.Sorted(slices.Values(bag)))) != len(bag) {
			r.Fatalf("%v is not whole bags", dealt)
		}
	}
}

func TestPlayFromAGameGoesOnWithItsBag(t *testing.T) {
	r := apptest.Playing(t, seat.Zen, "modern")
	dealt := dropPieces(r, 3)
	r.Tap("P")
	r.Open("Edit this position")
	r.Tap("P")
	dealt = append(dealt, dropPieces(r, 3)...)
	r.Click("Edit this")
	r.Tap("P")
	expectBags(r, append(dealt, dropPieces(r, 15)...))
}

func TestATypedQueueIsTakenToBeginABag(t *testing.T) {
	r := openEditor(t)
	setQueue(r, "tio")
	r.Tap("P")
	expectBags(r, dropPieces(r, 14))
}

func TestFullRowsCountForTheSolverAndAreGoneInPlay(t *testing.T) {
	position := diagram.Diagram{Board: []string{"XXXXXXXXXX", "XXX....XXX"}, Queue: "I"}
	solving(t, position, "Pieces: 1. Lines: 2.")

	r := apptest.New(t, t.TempDir())
	r.App.Edit(fumen.WithQuizzes([]fumen.QueuedPage{{Diagram: position}}))
	r.Draw()
	expectStack(r, position.Board...)
	r.Tap("P")
	expectStack(r, "XXX....XXX")
}

func TestMirrorTurnsEveryPageInOneStep(t *testing.T) {
	upright := fumen.Details{
		Piece: &fumen.Piece{Type: "S", Cells: [][2]int{{1, 0}, {1, 1}, {0, 1}, {0, 2}}}, Rotation: "left",
	}
	r := apptest.New(t, t.TempDir())
	r.App.Edit(fumen.WithQuizzes([]fumen.QueuedPage{
		{Diagram: diagram.Diagram{Queue: "SJ"}, Details: upright, Quiz: true},
		{Diagram: diagram.Diagram{Board: []string{"S.........", "SS........", ".S........"}, Queue: "J"}, Quiz: true},
	}))
	r.Draw()
	r.Click("Mirror")
	expectComment(r, "#Q=[](Z)L")
	if got := copied(r)[0].Rotation; got != "right" {
		t.Errorf("the piece faces %q", got)
	}
	r.TapOn(control.Device{}, control.KeyPageDown)
	expectStack(r, ".........Z", "........ZZ", "........Z.")
	r.Click("Undo")
	expectComment(r, "#Q=[](S)J")
	r.TapOn(control.Device{}, control.KeyPageDown)
	expectStack(r, "S.........", "SS........", ".S........")
}
