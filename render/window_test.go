//go:build linux

package render

import (
	"bytes"
	"fmt"
	"image"
	"runtime"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// onDesktop opens a real window on a private X server, as if the machine did or did not have a GPU's device node.
func onDesktop(t testing.TB, screen image.Point, options Options, deviceNode bool) *Window {
	t.Helper()
	runtime.LockOSThread() // a GL context belongs to one thread
	d, err := desktop.Start(screen.X, screen.Y)
	must(t, err)
	t.Setenv("DISPLAY", d.Display())
	t.Setenv("SDL_VIDEODRIVER", "x11")
	t.Setenv("LIBGL_ALWAYS_SOFTWARE", "1")
	must(t, StartVideo())
	w := &Window{}
	t.Cleanup(func() {
		w.Close()
		must(t, d.Close())
		must(t, ttf.Init()) // Close ended it for the other tests too
	})
	must(t, w.open(options, deviceNode))
	return w
}

func pixelsOf(t *testing.T, w *Window, s *scene.Scene) (*image.RGBA, bool) {
	t.Helper()
	_, err := w.Viewport()
	must(t, err)
	presented := false
	untilSettled(s, func() {
		changed, err := w.Draw(s)
		must(t, err)
		presented = presented || changed
	})
	shot, err := w.Capture()
	must(t, err)
	return shot, presented
}

func TestAutoRejectsAGPUThatIsOnlyEmulated(t *testing.T) {
	w := onDesktop(t, image.Pt(800, 600), Options{}, true)
	if !w.software || !strings.Contains(w.String(), "in place of gpu: opengl on llvmpipe") {
		t.Errorf("the renderer is %q", w)
	}
	if v, err := w.Viewport(); err != nil || v.Height > 600 || v.Height < 500 || v.Width*3/4-v.Height > 1 {
		t.Errorf("on a small screen the window is %v (%v)", v, err)
	}
}

func TestBothRenderersDrawAlikeAndSurviveAReset(t *testing.T) {
	r := playing(t, 640, 480)
	r.Play(9)
	var shots []*image.RGBA
	for _, renderer := range []Renderer{Software, GPU} {
		t.Run(string(renderer), func(t *testing.T) {
			w := onDesktop(t, image.Pt(800, 600), Options{Width: 640, Height: 480, Renderer: renderer}, false)
			before, _ := pixelsOf(t, w, r.Scene)
			if _, presented := pixelsOf(t, w, r.Scene); presented {
				t.Error("the same frame was presented twice")
			}
			old := w.canvas
			w.Observe([]control.Input{{Kind: control.DeviceReset}})
			if width, _ := w.viewport.Measurer.Measure(saying("words").Texts[0]); width == 0 {
				t.Error("text cannot be measured between a reset and the next frame")
			}
			after, presented := pixelsOf(t, w, r.Scene)
			if !presented || w.canvas == old || !bytes.Equal(before.Pix, after.Pix) {
				t.Error("the picture was not rebuilt as it had been")
			}
			shots = append(shots, after)
		})
	}
	if t.Failed() {
		return
	}
	for i, level := range shots[0].Pix {
		// The two round differently as they blend.
		if off := int(level) - int(shots[1].Pix[i]); max(off, -off) > 6 {
			t.Fatalf("pixel %d,%d differs by %d", i/4%640, i/4/640, off)
		}
	}
}

func TestVSyncChangesWithoutARestart(t *testing.T) {
	w := onDesktop(t, image.Pt(800, 600), Options{Width: 640, Height: 480, Renderer: GPU}, false)
	s := saying("vsync")
	before, _ := pixelsOf(t, w, s)
	for _, on := range []bool{true, false} {
		s.Video.VSync = on
		after, _ := pixelsOf(t, w, s)
		if _, vsync := w.Refresh(); vsync != on || !bytes.Equal(before.Pix, after.Pix) {
			t.Errorf("asked for %t: vsync is %t, or the picture changed", on, vsync)
		}
		info, err := w.renderer.GetInfo()
		must(t, err)
		if waits := info.Flags&sdl.RENDERER_PRESENTVSYNC != 0; waits != on {
			t.Errorf("asked for %t: SDL's renderer has vsync %t", on, waits)
		}
	}
	must(t, w.replaceRenderer())
	if after, presented := pixelsOf(t, w, s); !presented || !bytes.Equal(before.Pix, after.Pix) {
		t.Error("a new renderer did not show the same picture")
	}
}

func TestTheRefreshRateFollowsTheWindow(t *testing.T) {
	w := onDesktop(t, image.Pt(800, 600), Options{Renderer: Software}, false)
	pixelsOf(t, w, saying("here"))
	want, _ := w.Refresh()
	w.display, w.refresh = 1, 144 // as if it had been on a second display
	pixelsOf(t, w, saying("there"))
	if got, _ := w.Refresh(); got != want {
		t.Errorf("got %d Hz, want %d", got, want)
	}
}

// BenchmarkFrame times whole frames of play in a real window, the X server's share included.
func BenchmarkFrame(b *testing.B) {
	for _, renderer := range []Renderer{Software, GPU} {
		for _, size := range []image.Point{{1920, 1080}, {3840, 2160}} {
			b.Run(fmt.Sprintf("%s/%dp", renderer, size.Y), func(b *testing.B) {
				r := playing(b, size.X, size.Y)
				r.Play(20)
				r.Wait(2000)
				for _, change := range []string{"shift", "everything"} {
					b.Run(change, func(b *testing.B) {
						options := Options{Width: size.X, Height: size.Y, Renderer: renderer, NoVSync: true}
						w := onDesktop(b, size, options, false)
						benchmarkFrames(b, w, r, change == "everything")
					})
				}
			})
		}
	}
}

func benchmarkFrames(b *testing.B, w *Window, r *apptest.Rig, everything bool) {
	r.Settings.Video.VSync = false
	viewport, err := w.Viewport()
	must(b, err)
	frame := func(key control.Control) {
		r.App.Handle(r.Input(control.Press, control.Device{}, key))
		r.App.Handle(r.Input(control.Release, control.Device{}, key))
		if everything {
			w.canvas.damage.Forget()
		}
		if presented, err := w.Draw(r.App.Scene(viewport)); err != nil || !presented {
			b.Fatalf("presented %t: %v", presented, err)
		}
	}
	frame(control.KeyLeft)
	frame(control.KeyRight)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		frame([...]control.Control{control.KeyLeft, control.KeyRight}[i%2])
	}
}
