// Package render owns the window and turns scenes into pixels.
//
// Package paint turns a scene into quads, and this one draws them with SDL's Copy and FillRect. A frame that equals
// the last is never presented, and the software renderer redraws only the areas that differ.
package render

import (
	"fmt"
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"minofall/internal/device/sysfont"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

const unknownDisplay = -1

// Window is the game's one window.
type Window struct {
	window      *sdl.Window
	renderer    *sdl.Renderer
	software    bool
	description string

	canvas *canvas // nil until the first frame
	// stale says that the canvas must be replaced before the next frame. Until then it can still measure text.
	stale    bool
	viewport scene.Viewport
	display  int // the one that refresh was read from
	refresh  int
	fallback *sysfont.Fallback

	shown                   bool
	video                   scene.Video
	cursorHidden, keepAwake bool
	readout                 readout
}

// String says which renderer is in use, and why.
func (w *Window) String() string { return w.description }

// Close destroys the window and shuts SDL down.
func (w *Window) Close() {
	w.destroy()
	ttf.Quit()
	sdl.Quit()
}

func (w *Window) destroy() {
	w.dropCanvas()
	if w.renderer != nil {
		_ = w.renderer.Destroy() // the window is closing either way
	}
	if w.window != nil {
		_ = w.window.Destroy()
	}
	w.renderer, w.window = nil, nil
}

func (w *Window) dropCanvas() {
	if w.canvas != nil {
		w.canvas.painter.Close()
		w.canvas = nil
	}
}

// Observe handles the inputs that concern the window: a resize, an exposure or a reset of the device.
func (w *Window) Observe(inputs []control.Input) {
	for i := range inputs {
		switch kind := inputs[i].Kind; {
		case kind == control.Resized || kind == control.DeviceReset:
			w.stale = true
		case kind == control.Exposed && w.canvas != nil:
			w.canvas.damage.Forget()
		}
	}
}

// Viewport returns what the next scene must be laid out for.
func (w *Window) Viewport() (scene.Viewport, error) {
	if w.canvas == nil || w.stale {
		if err := w.rebuild(); err != nil {
			return scene.Viewport{}, fmt.Errorf("preparing the window: %w", err)
		}
	}
	return w.viewport, nil
}

func (w *Window) rebuild() error {
	w.dropCanvas()
	w.stale = false
	if w.software {
		if err := w.renderToSurface(); err != nil {
			return err
		}
	}
	width, height, err := w.renderer.GetOutputSize()
	if err != nil {
		return err
	}
	width, height = max(width, 1), max(height, 1)
	units, _ := w.window.GetSize()
	w.canvas = newCanvas(w.renderer, w.software, w.fallback, int(width), int(height))
	w.viewport = scene.Viewport{
		Width: int(width), Height: int(height), Density: float32(width) / float32(max(units, 1)),
		Measurer: measurer{w},
	}
	w.display = unknownDisplay
	w.followDisplay()
	return nil
}

// measurer uses whichever canvas the window has now, since a screen keeps its viewport between frames.
type measurer struct{ window *Window }

func (m measurer) Measure(t scene.Text) (width, height int) {
	return m.window.canvas.painter.Measure(t)
}

// followDisplay reads the refresh rate if the window is on another display. Older SDLs have no event for that.
func (w *Window) followDisplay() {
	if display, err := w.window.GetDisplayIndex(); err == nil && display != w.display {
		mode, _ := sdl.GetCurrentDisplayMode(display) // an unknown rate is zero
		w.display, w.refresh = display, int(mode.RefreshRate)
	}
}

// renderToSurface draws straight into the window's own surface, which keeps its
// pixels between frames and is replaced on every resize.
func (w *Window) renderToSurface() error {
	if w.renderer != nil {
		_ = w.renderer.Destroy() // it is replaced either way
		w.renderer = nil
	}
	surface, err := w.window.GetSurface()
	if err == nil {
		w.renderer, err = sdl.CreateSoftwareRenderer(surface)
	}
	return err
}

// Refresh returns the display's rate in hertz, or zero if it is unknown, and
// whether presenting a frame waits for the display.
func (w *Window) Refresh() (hertz int, vsync bool) { return w.refresh, w.video.VSync && !w.software }

// Draw shows a scene, and reports whether it differed from the last. Call Viewport first.
func (w *Window) Draw(s *scene.Scene) (presented bool, err error) {
	if err := w.setVSync(s.Video.VSync); err != nil {
		return false, fmt.Errorf("changing vsync: %w", err)
	}
	began := time.Now()
	if s.Video.Readout {
		w.readout.addTo(s, w.viewport, began)
	}
	if err := w.canvas.paint(s); err != nil {
		return false, err
	}
	if s.Typing != nil {
		s.Typing.CaretArea = inWindowUnits(s.Typing.CaretArea, w.viewport.Density)
	}
	changes, err := w.canvas.drawChanges()
	if err != nil {
		return false, err
	}
	if len(changes) > 0 {
		s.Blocked = w.present(changes, began)
		w.followDisplay()
	}
	w.applyWindowState(s)
	return len(changes) > 0, nil
}

func inWindowUnits(r scene.Rect, density float32) scene.Rect {
	units := func(pixels int) int { return int(float32(pixels) / density) }
	return scene.Rect{X: units(r.X), Y: units(r.Y), W: max(units(r.W), 1), H: units(r.H)}
}

// present shows what has been drawn, and returns how long it waited for the display.
func (w *Window) present(changes []sdl.Rect, began time.Time) (blocked time.Duration) {
	if !w.shown {
		w.window.Show()
		w.shown = true
		defer w.setIcon() // the picture does not wait for it
	}
	if !w.software {
		drawn := time.Now()
		w.readout.record(drawn.Sub(began))
		w.renderer.Present()
		return time.Since(drawn)
	}
	w.renderer.Present()
	// This fails only if the window was resized just now, and then an event is on its way.
	_ = w.window.UpdateSurfaceRects(changes)
	w.readout.record(time.Since(began))
	return 0
}

// setVSync replaces the renderer if it cannot be switched, as before SDL 2.0.18.
func (w *Window) setVSync(on bool) error {
	if on == w.video.VSync {
		return nil
	}
	w.video.VSync = on
	if w.software || w.renderer.RenderSetVSync(on) == nil {
		return nil
	}
	return w.replaceRenderer()
}

func (w *Window) replaceRenderer() error {
	w.dropCanvas()
	_ = w.renderer.Destroy() // it is replaced either way
	w.renderer = nil
	if err := w.createGPURenderer(); err != nil {
		return err
	}
	return w.rebuild()
}

// applyWindowState applies the scene's fullscreen, cursor and screen saver settings. Errors are
// ignored: a system may refuse any of them, and the game works without.
func (w *Window) applyWindowState(s *scene.Scene) {
	if s.Video.Fullscreen != w.video.Fullscreen {
		var flags uint32
		w.video.Fullscreen = s.Video.Fullscreen
		if s.Video.Fullscreen {
			flags = sdl.WINDOW_FULLSCREEN_DESKTOP
		}
		_ = w.window.SetFullscreen(flags)
	}
	if hide := !s.ShowCursor; hide != w.cursorHidden {
		toggle := sdl.ENABLE
		w.cursorHidden = hide
		if hide {
			toggle = sdl.DISABLE
		}
		_, _ = sdl.ShowCursor(toggle)
	}
	if s.KeepAwake != w.keepAwake {
		w.keepAwake = s.KeepAwake
		if s.KeepAwake {
			sdl.DisableScreenSaver()
		} else {
			sdl.EnableScreenSaver()
		}
	}
}

// Capture returns the frame that was last drawn.
func (w *Window) Capture() (*image.RGBA, error) { return w.canvas.capture() }
