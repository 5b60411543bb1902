package review_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

// withBlunders returns the results of a Sprint whose eight pieces were dropped on one another.
func withBlunders(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.PlayAndEnd(seat.Sprint, "modern", func() {
		for range 8 {
			r.Wait(2600) // a shorter game would not be kept
			r.Tap("Space")
		}
	})
	return r
}

func reviewing(t *testing.T) *apptest.Rig {
	t.Helper()
	r := withBlunders(t)
	r.Tap("G")
	r.Expect("review")
	return r
}

// outline returns the well's dashed outline, or its solid one.
func outline(r *apptest.Rig, dashed bool) scene.Shape {
	for _, o := range r.Scene.Wells[0].Outlines {
		if o.Shape.Kind != core.Empty && o.Dashed == dashed {
			return o.Shape
		}
	}
	return scene.Shape{}
}

func signs(r *apptest.Rig) (found []scene.Text) {
	for _, text := range r.Scene.Texts {
		if slices.Contains([]string{"?!", "?", "??"}, text.Words) {
			found = append(found, text)
		}
	}
	return found
}
