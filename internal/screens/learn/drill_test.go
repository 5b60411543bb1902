package learn_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

func drilling(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Finesse drill")
	r.Expect("drill", "IN A ROW")
	return r
}

func drillTarget(r *apptest.Rig) scene.Shape { return r.Scene.Wells[0].Outlines[0].Shape }

func TestTheDrillBringsAPieceBackUntilItsKeysAreTheFewest(t *testing.T) {
	r := drilling(t)
	target, spawned := drillTarget(r), r.Scene.Wells[0].Piece
	if r.Scene.Wells[0].Ghost == target {
		r.Tap("Left")
	}
	landed := r.Scene.Wells[0].Ghost
	r.Tap("Space")
	r.Expect("drill", "wrong place", "YOU", "BEST", "0%")
	if w := &r.Scene.Wells[0]; w.Piece != spawned || w.StackHeight != 0 ||
		drillTarget(r) != target || w.Outlines[1].Shape != landed {
		t.Fatal("the piece did not come back, beside where it landed")
	}
	best := r.KeyCapsIn(scene.Good)
	r.Tap("Left Right")
	r.PressCaps(best)
	r.Tap("Space")
	r.Expect("drill", "Fewer keys would do")
	if yours := r.KeyCapsIn(scene.Danger); len(yours) < 2 || yours[0] != "←" || !r.Heard(sound.Fault) {
		t.Errorf("the player's keys are shown as %q", yours)
	}
	r.PressCaps(best)
	r.Tap("Space")
	r.Expect("drill", "wasted no key", "0%")
	if drillTarget(r) == target || r.Scene.Wells[0].Piece.Kind != drillTarget(r).Kind {
		t.Error("no new target came")
	}
	for range 3 {
		r.HitTarget(false)
	}
	r.Expect("drill", "75%")
	r.Relaunch()
	r.Open("Learn")
	r.Expect("learn", "Best: 3 in a row")
}

func TestTheDrillRemembersAMissAndDealsItAgain(t *testing.T) {
	r := drilling(t)
	missed := drillTarget(r)
	r.HitTarget(true)
	r.Relaunch()
	r.Open("Learn")
	r.Open("Finesse drill")
	r.Click("Weak spots")
	r.Expect("weak-spots")
	weak := slices.DeleteFunc(slices.Clone(r.Scene.Boxes), func(b scene.Box) bool { return b.Fill != scene.Danger })
	if len(weak) != 2 {
		t.Errorf("%d boxes are marked weak, want the miss and the legend's", len(weak))
	}
	r.Tap("Home")
	if missed.Kind >= core.Z { // these are in the second column
		r.Tap("Right")
	}
	for range [...]int{core.I: 1, core.O: 2, core.T: 3, core.S: 4, core.Z: 0, core.J: 1, core.L: 2}[missed.Kind] {
		r.Tap("Down")
	}
	r.Tap("Enter")
	r.Expect("drill", "ONLY "+missed.Kind.String())
	again := 0
	for range 25 {
		if drillTarget(r).Kind != missed.Kind {
			t.Fatalf("dealt %v", drillTarget(r))
		}
		if drillTarget(r) == missed {
			again++
		}
		r.HitTarget(false)
	}
	if again < 2 {
		t.Errorf("the miss came back %d times in 25", again)
	}
}

func TestShownKeysAreThePadsAndEarnNoStreak(t *testing.T) {
	r := drilling(t)
	for len(r.KeyCapsIn(scene.Good)) == 0 || r.KeyCapsIn(scene.Good)[0] == "Space" {
		r.HitTarget(false)
		r.Tap("H")
	}
	keys, before := r.KeyCapsIn(scene.Good), r.Store.Learning().Get("drill.streak")
	r.TapOn(apptest.Pad(1), control.PadX)
	if onPad := r.KeyCapsIn(scene.Good); len(onPad) == 0 || slices.Equal(onPad, keys) {
		t.Errorf("a pad's player is shown %q", onPad)
	}
	r.PressCaps(keys)
	r.Tap("Space")
	r.Expect("drill", "wasted no key")
	if r.Store.Learning().Get("drill.streak") != before {
		t.Error("keys that were shown lengthened the streak")
	}
}

func TestALongRowOfKeysIsShortened(t *testing.T) {
	r := drilling(t)
	for range 30 {
		r.Tap("Left Right")
	}
	r.Tap("Space")
	yours := r.KeyCapsIn(scene.Danger)
	if last := yours[len(yours)-1]; last != "+"+scene.Count(60-len(yours)+1).String() {
		t.Errorf("60 keys are shown as %q", yours)
	}
	for range 12 {
		r.Tap("Right")
	}
	r.Tap("Space")
	if !slices.Equal(r.KeyCapsIn(scene.Danger), []string{"→ ×12"}) {
		t.Errorf("12 taps are shown as %q", r.KeyCapsIn(scene.Danger))
	}
}
