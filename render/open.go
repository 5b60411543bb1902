package render

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"unsafe"

	"github.com/adrg/xdg"
	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"minofall/internal/device/raster"
	"minofall/internal/device/sysfont"
)

// Renderer is a way of drawing.
type Renderer string

// The renderers.
const (
	// Auto is GPU wherever there is one, and otherwise Software.
	Auto Renderer = "auto"
	// GPU draws whole frames, double-buffered.
	GPU Renderer = "gpu"
	// Software redraws only what changed, straight into the window.
	Software Renderer = "software"
)

// Options configures a new window. The zero value gives the defaults.
type Options struct {
	Title string
	// Width and Height default to 960×720, or to what suits a small or a large screen. A size that
	// does not fit the screen is cut down.
	Width, Height int
	Renderer      Renderer
	Fullscreen    bool
	NoVSync       bool
}

const (
	defaultWidth, defaultHeight   = 960, 720
	smallestWidth, smallestHeight = 320, 240
)

// Open makes a window, which appears with its first frame. It must be called,
// and the window used, on the main goroutine.
func Open(options Options) (*Window, error) {
	if err := StartVideo(); err != nil {
		return nil, err
	}
	w := &Window{fallback: sysfont.NewFallback(xdg.FontDirs)}
	w.video.Fullscreen, w.video.VSync = options.Fullscreen, !options.NoVSync
	if err := w.open(options, mayHaveGPU()); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// StartVideo connects to the display, which is the slowest part of Open and needs no options. A program may
// call it first, on the main goroutine, while another goroutine finds them out.
func StartVideo() error {
	if sdl.WasInit(sdl.INIT_VIDEO) != 0 && ttf.WasInit() {
		return nil
	}
	for name, value := range map[string]string{
		"SDL_RENDER_BATCHING":                    "1",
		"SDL_VIDEO_ALLOW_SCREENSAVER":            "1",
		"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS":       "0",
		"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
		"SDL_WINDOWS_DPI_AWARENESS":              "permonitorv2",
		"SDL_IME_SHOW_UI":                        "1", // Otherwise Windows hides an input method's candidates.
		"SDL_NO_SIGNAL_HANDLERS":                 "1",
		"SDL_APP_NAME":                           "Minofall",
	} {
		sdl.SetHint(name, value)
	}
	// sdl2-compat turns this on as it starts, over an ordinary hint. Sizes are then in pixels, and at scale 2
	// the window is half as large as under SDL 2.
	if name := "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"; os.Getenv(name) == "" {
		sdl.SetHintWithPriority(name, "0", sdl.HINT_OVERRIDE)
	}
	if err := withoutUnusedServices(func() error { return sdl.Init(sdl.INIT_VIDEO) }); err != nil {
		return fmt.Errorf("no display to open a window on: %w", err)
	}
	// Without a display SDL quietly picks a driver that shows nothing.
	driver, _ := sdl.GetCurrentVideoDriver()
	if (driver == "offscreen" || driver == "dummy") && !strings.EqualFold(os.Getenv("SDL_VIDEODRIVER"), driver) {
		sdl.Quit()
		return errors.New("no display to open a window on: check DISPLAY or WAYLAND_DISPLAY")
	}
	// While text input is on, an input method can swallow keys.
	sdl.StopTextInput()
	if driver == "x11" || driver == "windows" {
		// Otherwise even a software window is presented through OpenGL.
		sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0")
	}
	if err := ttf.Init(); err != nil {
		sdl.Quit()
		return fmt.Errorf("starting SDL_ttf: %w", err)
	}
	return nil
}

func (w *Window) open(options Options, mayHaveGPU bool) error {
	choice := cmp.Or(options.Renderer, Auto)
	w.description = "software"
	switch {
	case choice == GPU:
		return w.openGPU(options)
	case choice == Auto && mayHaveGPU:
		err := w.openGPU(options)
		if err == nil && !isEmulated(w.description) {
			return nil
		}
		w.description = "software, in place of " + w.description
		if err != nil {
			w.description = "software: " + err.Error()
		}
		w.destroy()
	case choice == Auto:
		w.description = "software: no GPU found"
	case choice != Software:
		return fmt.Errorf("unknown renderer %q", choice)
	}
	w.software = true
	return w.create(options)
}

func (w *Window) openGPU(options Options) error {
	if err := w.create(options); err != nil {
		return err
	}
	return w.createGPURenderer()
}

func (w *Window) createGPURenderer() error {
	flags := uint32(sdl.RENDERER_ACCELERATED)
	if w.video.VSync {
		flags |= sdl.RENDERER_PRESENTVSYNC
	}
	renderer, err := sdl.CreateRenderer(w.window, -1, flags)
	if err != nil {
		return fmt.Errorf("no hardware renderer: %w", err)
	}
	w.renderer, w.description = renderer, "gpu: "+describeGPU(renderer)
	return nil
}

// create makes the window hidden, because a GL renderer may replace it.
func (w *Window) create(options Options) error {
	usable, _ := sdl.GetDisplayUsableBounds(0) // empty if unknown
	width, height := openingSize(options, usable)
	flags := uint32(sdl.WINDOW_HIDDEN | sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	if options.Fullscreen {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	const centred = sdl.WINDOWPOS_CENTERED
	window, err := sdl.CreateWindow(options.Title, centred, centred, width, height, flags)
	if err != nil {
		return fmt.Errorf("opening the window: %w", err)
	}
	w.window = window
	window.SetMinimumSize(smallestWidth, smallestHeight)
	return nil
}

// openingSize returns the window's first size, on a screen with some usable area.
func openingSize(options Options, usable sdl.Rect) (width, height int32) {
	const titleBar = 40
	width, height = int32(options.Width), int32(options.Height)
	switch chosen := width > 0 && height > 0; {
	case !chosen && usable.Empty():
		width, height = defaultWidth, defaultHeight
	case !chosen:
		// A large screen gets a window two thirds of its height.
		height = min(max(defaultHeight, usable.H*2/3), usable.H-titleBar, usable.W*defaultHeight/defaultWidth)
		width = height * defaultWidth / defaultHeight
	case !usable.Empty() && (width > usable.W || height > usable.H):
		width, height = min(width, usable.W), min(height, usable.H-titleBar)
	}
	return max(width, smallestWidth), max(height, smallestHeight)
}

func (w *Window) setIcon() {
	const side = 64
	icon := raster.Icon(side)
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, side, side, 32, sdl.PIXELFORMAT_ARGB8888)
	if err != nil {
		return // the icon is optional
	}
	defer surface.Free()
	copy(unsafe.Slice((*uint32)(surface.Data()), len(icon.Pixels)), icon.Pixels)
	w.window.SetIcon(surface)
}
