package versus_test

import (
	"path/filepath"
	"testing"

	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

func TestTwistsAndTheFaultSoundReachAMatch(t *testing.T) {
	dir := t.TempDir()
	apptest.WriteFile(t, filepath.Join(dir, "rules", "odd.toml"), "twists = {big = true, stack = 'invisible'}")
	r := apptest.New(t, dir)
	r.Settings.Versus.Rules, r.Settings.Versus.Rounds, r.Settings.OnFault.SoundElsewhere = "odd", 1, true
	r.Click("Versus")
	r.Click("Start")
	r.Wait(10 + apptest.Countdown)
	r.Tap("Left Right Left Right Space")
	if !r.Heard(sound.Fault) {
		t.Error("the fault made no sound")
	}
	r.Until("the computer's first piece", func() bool { return stacks(r)[1] > 0 })
	for i, well := range r.Scene.Wells {
		if !well.Big || well.Columns != 5 || r.CellsInStack(i) > 0 {
			t.Errorf("well %d is %d wide, and shows %d cells", i, well.Columns, r.CellsInStack(i))
		}
	}
	r.Until("the stack at the top-out", func() bool {
		r.Tap("Space")
		return r.CellsInStack(0) >= 8
	})
	r.Until("the computer's stack", func() bool { return r.CellsInStack(1) > 0 })
}
