package paint

import (
	"strings"
	"testing"

	"minofall/internal/scene"
)

func TestAFullAtlasStartsAgainWithoutLosingAFrame(t *testing.T) {
	p, device := newFakePainter(t)
	for size := 20; size < 200; size += 3 {
		if words := len(widgetsOf(t, p, saying("one two three", size, 9999))); words != 3 {
			t.Fatalf("at size %d, %d of 3 words were drawn", size, words)
		}
		if device.pixels > 1024*1024 {
			t.Fatalf("the atlas grew to %d pixels for three words", device.pixels)
		}
	}
}

func TestAFrameThatNeedsALargeAtlasKeepsIt(t *testing.T) {
	p, _ := newFakePainter(t)
	widgetsOf(t, p, saying("small", 20, 9999))
	large := saying(strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz", ""), " "), 300, 9999)
	widgetsOf(t, p, large)
	first := widgetsOf(t, p, large)[0]
	if again := widgetsOf(t, p, large)[0]; again != first {
		t.Errorf("the first letter moved from %+v to %+v", first, again)
	}
}

func TestANewPictureInAnOldPlaceCountsAsAChange(t *testing.T) {
	p, _ := newFakePainter(t)
	damage := NewDamage(320, 240)
	for _, words := range []string{"one", "two"} {
		p.clearCaches()
		widgetsOf(t, p, saying(words, 20, 200))
		if len(damage.Changes(p.quads)) == 0 {
			t.Errorf("%q was not drawn", words)
		}
	}
}

func TestTheFirstFrameLeavesTheSceneryForTheNext(t *testing.T) {
	p, device := newFakePainter(t)
	s := &scene.Scene{Backdrop: scene.Peaks, Due: scene.Still}
	widgetsOf(t, p, s)
	first := device.pixels
	if s.IsStill() {
		t.Error("no second frame was asked for")
	}
	widgetsOf(t, p, s)
	if added := device.pixels - first; added != 320*240 {
		t.Errorf("the second frame made %d pixels of textures, want a window's worth", added)
	}
}
