package match_test

import (
	"testing"

	"minofall/internal/scene/control"
)

func TestClickingReadyDoesNotMakeTheMouseSteer(t *testing.T) {
	r, room := inRoom(t, 1, 1, false)
	room.Peers[0].Ready()
	r.Click("Ready")
	r.Until("the match", func() bool { return r.Screen() == "match" })
	room.Play()
	spawned := r.LeftEdge(1)
	r.Mouse(control.MouseMove, 0, 0, 300)
	if x := r.LeftEdge(1); x != spawned {
		t.Fatalf("the piece went from column %d to %d", spawned, x)
	}
	r.ClickAt(200, 300)
	r.Mouse(control.MouseMove, 0, 0, 300)
	if x := r.LeftEdge(1); x != 0 || r.CellsInStack(1) != 0 {
		t.Errorf("after a click in the game the piece is in column %d, over %d cells", x, r.CellsInStack(1))
	}
}
