package learn_test

import (
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

func TestEachTileHasItsOwnBackdrop(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	backdrops := map[scene.Backdrop]bool{}
	for _, picture := range r.Scene.Pictures {
		backdrops[picture.Backdrop] = true
	}
	if len(r.Scene.Pictures) != 9 || len(backdrops) != 9 {
		t.Errorf("%d tiles have %d backdrops, want 9 of each", len(r.Scene.Pictures), len(backdrops))
	}
}

func TestFramesOfPracticeAllocateNothing(t *testing.T) {
	for tile, keys := range map[i18n.Msg]string{
		"Lessons": "Enter", "Puzzles": "Enter H", "Finesse drill": "", "Perfect clears": "H", "Editor": "P",
	} {
		r := apptest.New(t, t.TempDir())
		r.Open("Learn")
		r.Open(tile)
		r.Tap(keys)
		r.Expect(r.Screen(), "Retry")
		if n := testing.AllocsPerRun(20, func() { r.App.Advance(16); r.App.Scene(r.Viewport) }); n > 0 {
			t.Errorf("a frame of %s allocates %v times", r.Screen(), n)
		}
	}
}

func TestFreePlayCanUndoAndRedoItsTopOut(t *testing.T) {
	const noRoom = "There is no room for the next piece."
	r := apptest.New(t, t.TempDir())
	r.Open("Learn")
	r.Open("Editor")
	r.Tap("P")
	r.Until("the top-out", func() bool {
		r.Tap("Space")
		return r.Shows(noRoom)
	})
	full := r.CellsInStack(0)
	r.Tap("Enter") // Undo has the focus
	if r.Shows(noRoom) || r.CellsInStack(0) >= full {
		t.Fatalf("Undo left %d of %d cells, and the screen shows %q", r.CellsInStack(0), full, r.Words())
	}
	r.Click("Redo")
	r.Expect("free play", noRoom)
}
