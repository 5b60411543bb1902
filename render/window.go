// Package render owns the window and turns scenes into pixels.
//
// A scene's widgets become a list of quads, all drawn from one atlas with Copy
// and FillRect. A frame that equals the last is never presented, and the software
// renderer redraws only the areas that differ.
package render

import (
	"fmt"
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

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

	canvas   *canvas // nil when it has to be rebuilt
	viewport scene.Viewport
	display  int // the one that refresh was read from
	refresh  int
	fallback *fallback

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
		w.canvas.close()
		w.canvas = nil
	}
}

// Observe handles the inputs that concern the window: a resize, an exposure or a reset of the device.
func (w *Window) Observe(inputs []control.Input) {
	for i := range inputs {
		switch kind := inputs[i].Kind; {
		case kind == control.Resized || kind == control.DeviceReset:
			w.dropCanvas()
		case kind == control.Exposed && w.canvas != nil:
			w.canvas.damage.forget()
		}
	}
}

// Viewport returns what the next scene must be laid out for.
func (w *Window) Viewport() (scene.Viewport, error) {
	if w.canvas == nil {
		if err := w.rebuild(); err != nil {
			return scene.Viewport{}, fmt.Errorf("preparing the window: %w", err)
		}
	}
	return w.viewport, nil
}

func (w *Window) rebuild() error {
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
	w.viewport = scene.Viewport{Width: int(width), Height: int(height), Density: float32(width) / float32(max(units, 1))}
	w.display = unknownDisplay
	w.followDisplay()
	w.canvas, err = newCanvas(w.renderer, w.software, width, height)
	w.canvas.fallback, w.viewport.Measurer = w.fallback, measurer{w}
	return err
}

// measurer outlives a canvas, since a screen may be laid out between a resize and the next frame.
type measurer struct{ window *Window }

func (m measurer) Measure(t scene.Text) (width, height int) {
	if m.window.canvas == nil {
		return 0, 0
	}
	return m.window.canvas.Measure(t)
}

// followDisplay reads the refresh rate if the window is on another display. SDL 2.0.12 has no event for that.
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
	if changes := w.canvas.changes(); len(changes) > 0 {
		if s.Blocked, err = w.present(changes, began); err != nil {
			return false, err
		}
		presented = true
		w.followDisplay()
	}
	w.applyWindowState(s)
	return presented, nil
}

func (w *Window) present(changes []sdl.Rect, began time.Time) (blocked time.Duration, err error) {
	if !w.software {
		// After a swap the back buffer holds nothing that can be relied on.
		changes = append(changes[:0], w.canvas.damage.bounds)
	}
	for _, area := range changes {
		if err := w.canvas.draw(area); err != nil {
			return 0, err
		}
	}
	if !w.shown {
		w.setIcon()
		w.window.Show()
		w.shown = true
	}
	if !w.software {
		drawn := time.Now()
		w.readout.record(drawn.Sub(began))
		w.renderer.Present()
		return time.Since(drawn), nil
	}
	w.renderer.Present()
	// This fails only if the window was resized just now, and then an event is on its way.
	_ = w.window.UpdateSurfaceRects(changes)
	w.readout.record(time.Since(began))
	return 0, nil
}

// setVSync replaces the renderer if it cannot be switched, as under SDL 2.0.12.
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
