package game_test

import (
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// steers reports whether the piece follows the pointer to the left of the window.
func steers(r *apptest.Rig) bool {
	before := r.LeftEdge(0)
	r.Mouse(control.MouseMove, 0, 0, 300)
	return r.LeftEdge(0) != before
}

func TestAClickOnAMenuDoesNotMakeTheMouseSteer(t *testing.T) {
	afterKeys := func(t *testing.T) *apptest.Rig {
		r := apptest.Playing(t, seat.Marathon, "modern")
		r.Tap("Right Esc")
		return r
	}
	title := func(t *testing.T) *apptest.Rig { return apptest.New(t, t.TempDir()) }
	for name, way := range map[string]struct {
		from   func(*testing.T) *apptest.Rig
		clicks []string
	}{
		"solo":    {title, []string{"Play"}},
		"versus":  {title, []string{"Versus", "Start"}},
		"resume":  {afterKeys, []string{"Resume"}},
		"restart": {afterKeys, []string{"Restart"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := way.from(t)
			for _, words := range way.clicks {
				r.Click(words)
			}
			r.ClickAt(900, 300) // the second half of a double click
			r.Wait(apptest.Countdown)
			if steers(r) {
				t.Fatal("the mouse steers")
			}
			r.Expect("game", "Soft drop", "Use the mouse")
			r.ClickAt(900, 300)
			if r.CellsInStack(0) != 0 || !steers(r) {
				t.Error("a click in the game must start the mouse steering, and drop nothing")
			}
		})
	}
}

func TestAPlayerWithTheMouseKeepsItThroughAPause(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.ClickAt(900, 300)
	r.Click("Pause")
	r.Click("Resume")
	r.Wait(apptest.Countdown)
	if !steers(r) {
		t.Error("the mouse no longer steers")
	}
}
