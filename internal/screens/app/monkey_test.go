package app_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/files/store"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestAnyInputLeavesEveryGameWhole(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			dir := t.TempDir()
			apptest.WriteFile(t, filepath.Join(dir, "rules", "tiny.toml"),
				"[field]\nwidth = 4\nheight = 4\n[pieces]\npreviews = 0\n")
			apptest.WriteFile(t, filepath.Join(dir, "rules", "huge.toml"),
				"[field]\nwidth = 32\nheight = 40\nheadroom = 24\n")
			apptest.WriteFile(t, filepath.Join(dir, "rules", "broken.toml"), "base = 'broken'\n")
			r, random := apptest.New(t, dir), rand.New(rand.NewPCG(seed, 0))
			for range 2500 {
				randomInput(r, random)
				if r.App.Done() {
					r.Relaunch()
				}
			}
			r.Relaunch()
			for _, path := range r.SavedReplays() {
				journal, tail, err := store.ReadReplay(path)
				if err == nil {
					_, err = play.Finish(journal)
				}
				if err != nil || tail != replay.Whole {
					t.Errorf("%s has tail %d: %v", filepath.Base(path), tail, err)
				}
			}
			if damaged, _ := filepath.Glob(filepath.Join(dir, "*.damaged")); len(damaged) > 0 ||
				len(r.SavedReplays()) == 0 {
				t.Errorf("%d replays were kept, and %v set aside", len(r.SavedReplays()), damaged)
			}
		})
	}
}

// randomInput does one thing that a player, or a desktop, might.
func randomInput(r *apptest.Rig, random *rand.Rand) {
	keys := []control.Control{
		control.KeyUp, control.KeyDown, control.KeyDown, control.KeyLeft,
		control.KeyRight, control.KeyEnter, control.KeyEnter, control.KeyEscape,
		control.KeySpace, control.KeyA, control.KeyC, control.KeyH, control.KeyR,
		control.KeyT, control.KeyDelete, control.KeyPageDown, control.KeyEnd,
	}
	pad := apptest.Pad(random.IntN(2))
	x, y := random.IntN(r.Viewport.Width), random.IntN(r.Viewport.Height)
	switch roll := random.IntN(100); {
	case roll < 50:
		r.TapOn(control.Device{}, keys[random.IntN(len(keys))])
	case roll < 62:
		r.TapOn(pad, control.PadA+control.Control(random.IntN(int(control.RightTrigger-control.PadA+1))))
	case roll < 76:
		kinds := []control.InputKind{control.MouseMove, control.MouseDown, control.MouseDown, control.MouseUp}
		r.Mouse(kinds[random.IntN(len(kinds))], control.MouseLeft, x, y)
	case roll < 78:
		r.Send(control.Input{
			Kind: control.Scroll, Device: control.Device{Kind: control.Mouse}, X: x, Y: y, Notches: random.IntN(7) - 3,
		})
	case roll < 81:
		kinds := []control.InputKind{control.FocusLost, control.FocusGained, control.PadAdded, control.PadRemoved}
		r.Send(control.Input{Kind: kinds[random.IntN(len(kinds))], Device: pad})
	case roll < 82:
		r.Viewport.Width, r.Viewport.Height = 1+random.IntN(2000), 1+random.IntN(2000)
	case roll < 83:
		if paths := r.SavedReplays(); len(paths) > 0 {
			r.Send(control.Input{Kind: control.FileDropped, Path: paths[random.IntN(len(paths))]})
		}
	case roll < 88:
		// Several inputs can arrive between two frames.
		for range 6 {
			r.App.Handle(r.Input(control.Press, control.Device{}, keys[random.IntN(len(keys))]))
		}
		r.Draw()
	case roll < 90 && r.Screen() == "game":
		// Enough pieces for the game to be worth keeping.
		r.Wait(apptest.Countdown)
		r.Tap(strings.Repeat("Space ", 12))
	default:
		r.Wait(random.IntN(1500))
	}
}
