package render

import (
	"bytes"
	"reflect"
	"runtime"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func playing(tb testing.TB, width, height int) *apptest.Rig {
	r := apptest.New(tb, tb.TempDir())
	r.Viewport.Width, r.Viewport.Height = width, height
	r.App.Start(seat.Marathon, r.Rules.Named("modern"))
	r.Draw()
	r.Wait(apptest.Countdown)
	return r
}

func TestRedrawingOnlyChangesGivesTheWholePicture(t *testing.T) {
	r := playing(t, 400, 300)
	partial, got := onSurface(t, nil, 400, 300)
	whole, want := onSurface(t, nil, 400, 300)
	for frame := range 240 {
		r.Wait(16)
		switch {
		case frame == 200:
			r.Tap("P")
		case frame%10 == 0 && frame < 200:
			r.Place()
		}
		show(t, partial, r.Scene)
		whole.damage.Forget()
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
	c := offscreen(t, 960, 720)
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

func TestPlayAllocatesNothing(t *testing.T) {
	r := playing(t, 320, 240)
	c := offscreen(t, 320, 240)
	var script []control.Input // a zero input is a frame's worth of waiting
	for range 40 {
		for _, name := range r.Place() {
			key, _ := control.Parse(name, false)
			script = append(script, r.Input(control.Press, control.Device{}, key))
			script = append(script, r.Input(control.Release, control.Device{}, key))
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
