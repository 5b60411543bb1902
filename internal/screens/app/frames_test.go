package app_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// One copy of the program draws after every step, and the other only now and then.
func TestLeavingOutFramesChangesNothing(t *testing.T) {
	t.Parallel()
	keys := []control.Control{
		control.KeyUp, control.KeyDown, control.KeyLeft, control.KeyRight, control.KeyRight, control.KeyEnter,
		control.KeyEnter, control.KeyEnter, control.KeyEscape,
		control.KeySpace, control.KeySpace, control.KeyH, control.KeyR,
	}
	seeds, seen := uint64(40), map[string]bool{}
	if testing.Short() {
		seeds = 10
	}
	for seed := range seeds {
		drawn, unseen := apptest.New(t, t.TempDir()), apptest.New(t, t.TempDir())
		random := rand.New(rand.NewPCG(seed, 1))
		// Online, the two would hear different things.
		for step := 1; step <= 150 && !drawn.App.Done() && drawn.Screen() != "online"; step++ {
			in, ms := drawn.Input(control.Press, control.Device{}, keys[random.IntN(len(keys))]), random.IntN(400)
			for _, r := range []*apptest.Rig{drawn, unseen} {
				tapAndWait(r, in, ms)
			}
			drawn.Draw()
			if step%10 != 0 {
				continue
			}
			unseen.Draw()
			drawn.Scene.Notice, unseen.Scene.Notice = scene.Text{}, scene.Text{} // timed from when it is first seen
			seen[drawn.Screen()] = true
			if !slices.Equal(drawn.Words(), unseen.Words()) {
				t.Fatalf("seed %d, step %d: with frames it shows %q, and without %q",
					seed, step, drawn.Words(), unseen.Words())
			}
		}
	}
	if len(seen) < 6 {
		t.Errorf("only these screens were compared: %v", seen)
	}
}

func tapAndWait(r *apptest.Rig, press control.Input, ms int) {
	r.App.Handle(press)
	press.Kind = control.Release
	r.App.Handle(press)
	r.Update()
	r.App.Advance(ms)
	r.Flush()
	r.Update()
}

func TestPressesBetweenTwoFramesFindEachScreenInTurn(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	// From Play to the Solo tile, and on to its second mode.
	for _, key := range []control.Control{control.KeyRight, control.KeyEnter, control.KeyRight, control.KeyEnter} {
		r.App.Handle(r.Input(control.Press, control.Device{}, key))
	}
	r.Draw()
	r.Expect("options", "Sprint")
}

func TestAKeyStraightAfterResumingDoesNotReachThePausesShortcuts(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	r.Tap("Esc")
	r.Expect("pause")
	// On the pause screen, Q quits.
	for _, key := range []control.Control{control.KeyEscape, control.KeyQ} {
		r.App.Handle(r.Input(control.Press, control.Device{}, key))
	}
	r.Draw()
	r.Expect("game")
}
