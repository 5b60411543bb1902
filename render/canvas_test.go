package render

import (
	"bytes"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// show draws what changed, as the software window does, and returns the pixels redrawn.
func show(tb testing.TB, c *canvas, s *scene.Scene) (area int) {
	paintWhole(tb, c, s)
	for _, changed := range c.changes() {
		must(tb, c.draw(changed))
		area += int(changed.W * changed.H)
	}
	c.renderer.Present()
	return area
}

func playing(tb testing.TB, width, height int) *apptest.Rig {
	r := apptest.New(tb, tb.TempDir())
	r.Viewport.Width, r.Viewport.Height = width, height
	r.App.Start(seat.Marathon, r.Rules.Named("modern"))
	r.Draw()
	r.Wait(apptest.Countdown)
	return r
}

func TestRedrawingOnlyChangesGivesTheWholePicture(t *testing.T) {
	r := playing(t, 640, 480)
	partial, got := offscreen(t, 640, 480)
	whole, want := offscreen(t, 640, 480)
	for frame := range 240 {
		r.Wait(16)
		switch {
		case frame == 200:
			r.Tap("P")
		case frame%10 == 0 && frame < 200:
			r.Place()
		}
		show(t, partial, r.Scene)
		whole.damage.forget()
		show(t, whole, r.Scene)
		if !samePicture(got.Pixels(), want.Pixels()) {
			t.Fatalf("frame %d differs from one drawn whole", frame)
		}
	}
}

// samePicture ignores the fourth byte of each pixel, which a window does not use.
func samePicture(a, b []byte) bool {
	for i := 0; i < len(a); i += 4 {
		if !bytes.Equal(a[i:i+3], b[i:i+3]) {
			return false
		}
	}
	return true
}

func TestAStillFrameDrawsNothingAndAShiftLittle(t *testing.T) {
	r := playing(t, 960, 720)
	c, _ := offscreen(t, 960, 720)
	show(t, c, r.Scene)
	if area := show(t, c, r.Draw()); area != 0 {
		t.Errorf("a still frame redrew %d pixels", area)
	}
	r.Tap("Left")
	if area := show(t, c, r.Scene); area == 0 || area > 960*720/10 {
		t.Errorf("a shift redrew %d pixels", area)
	}
}

func TestTheWellIsCentredAndFillsWhatItCan(t *testing.T) {
	for _, size := range [][2]int{{320, 240}, {640, 480}, {960, 720}, {1920, 1080}, {3840, 2160}, {600, 1000}} {
		w := playing(t, size[0], size[1]).Scene.Wells[0]
		if off := 2*w.X + w.Columns*w.Cell - size[0]; off < -2 || off > 2 {
			t.Errorf("at %v the well is %d pixels off centre", size, off/2)
		}
		if w.Y < 2*w.Cell-1 || w.Rows*w.Cell < size[1]*7/10 {
			t.Errorf("at %v the well starts at %d, with cells of %d", size, w.Y, w.Cell)
		}
	}
}

func TestAFullAtlasStartsAgainWithoutLosingAFrame(t *testing.T) {
	c, _ := offscreen(t, 320, 240)
	for size := 20; size < 200; size += 3 {
		s := &scene.Scene{Texts: []scene.Text{{Rect: scene.Rect{W: 9999, H: 240}, Words: "one two three", Size: size, Tone: scene.Ink}}}
		must(t, c.paint(s))
		if len(c.painter.quads) != 3 {
			t.Fatalf("at size %d, %d of 3 words were drawn", size, len(c.painter.quads))
		}
	}
	if side := c.painter.atlas.side; side > 1024 {
		t.Errorf("the atlas grew to %d for three words", side)
	}
}

func TestAnyTextCanBeSet(t *testing.T) {
	c, _ := offscreen(t, 320, 240)
	for _, words := range []string{"\xff\xfe", "a\x00b", "🙂 עברית", strings.Repeat("W", 5000), strings.Repeat(" ", 500), "%s{}"} {
		for _, width := range []int{-5, 0, 3, 200} {
			s := &scene.Scene{Texts: []scene.Text{{Rect: scene.Rect{W: width, H: 60}, Words: words, Size: 16, Tone: scene.Ink, Wrap: true}}}
			must(t, c.paint(s))
			for _, q := range c.painter.quads {
				if right := int(q.to.X + q.to.W); right > max(width, 16)+2 {
					t.Errorf("%.10q runs to %d in a width of %d", words, right, width)
				}
			}
		}
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	r := playing(t, 960, 720)
	c, _ := offscreen(t, 960, 720)
	var script []control.Input // a zero input is a frame's worth of waiting
	for range 40 {
		for _, name := range r.Place() {
			key, _ := control.Parse(name, false)
			script = append(script, r.Input(control.Press, control.Device{}, key), r.Input(control.Release, control.Device{}, key))
		}
		r.Wait(20 * 16)
		script = append(script, make([]control.Input, 20)...)
	}

	play := func() {
		for _, in := range script {
			if in.Kind == 0 {
				r.App.Advance(16)
			} else {
				r.App.Handle(in)
			}
			show(t, c, r.App.Scene(r.Viewport))
		}
	}
	// The first pass makes every sprite, and the later ones are the same game again. The runtime
	// allocates now and then on any goroutine's behalf, so one clean pass is the proof.
	var allocations int64
	for pass := 0; pass < 2 || (pass < 8 && allocations > 0); pass++ {
		r.Tap("R")
		r.Wait(apptest.Countdown)
		r.Settle()
		allocations = allocationsWithin(play)
	}
	r.Draw()
	if !r.Scene.Sound.Music || r.Scene.Wells[0].StackHeight > 12 {
		t.Fatal("the script did not play a game with line clears")
	}
	if allocations > 0 {
		t.Errorf("%d allocations in %d frames", allocations, len(script))
	}
}

// allocationsWithin counts the allocations that have f on their stack. The runtime's own counter would add those of
// the autosave, which looks at its file on another goroutine before each write.
func allocationsWithin(f func()) int64 {
	name := runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name()
	soFar := func() (count int64) {
		runtime.GC() // The profile is as of the last collection.
		var records []runtime.MemProfileRecord
		n, fits := runtime.MemProfile(nil, true)
		for !fits {
			records = make([]runtime.MemProfileRecord, 2*n)
			n, fits = runtime.MemProfile(records, true)
		}
		for _, record := range records[:n] {
			if hasFunction(record.Stack(), name) {
				count += record.AllocObjects
			}
		}
		return count
	}
	before, rate := soFar(), runtime.MemProfileRate
	runtime.MemProfileRate = 1
	f()
	runtime.MemProfileRate = rate
	return soFar() - before
}

func hasFunction(stack []uintptr, name string) bool {
	for frames := runtime.CallersFrames(stack); ; {
		if frame, more := frames.Next(); frame.Function == name || !more {
			return frame.Function == name
		}
	}
}

func TestAnAllocationIsCounted(t *testing.T) {
	var kept []byte
	if n := allocationsWithin(func() { kept = make([]byte, 100) }); n != 1 {
		t.Errorf("counted %d allocations for one slice of %d bytes", n, len(kept))
	}
}
