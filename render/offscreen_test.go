package render

import (
	"image"
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"minofall/internal/device/paint"
	"minofall/internal/device/sysfont"
	"minofall/internal/scene"
)

func TestMain(m *testing.M) {
	defineTourFlags()
	if err := ttf.Init(); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// offscreen returns a canvas that draws into memory, which needs no display.
func offscreen(tb testing.TB, width, height int) *canvas {
	c, _ := onSurface(tb, nil, width, height)
	return c
}

func onSurface(tb testing.TB, fallback *sysfont.Fallback, width, height int) (*canvas, *sdl.Surface) {
	tb.Helper()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(width), int32(height), 32, sdl.PIXELFORMAT_RGB888)
	must(tb, err)
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	must(tb, err)
	c := newCanvas(renderer, true, fallback, width, height)
	tb.Cleanup(func() {
		c.painter.Close()
		must(tb, renderer.Destroy())
		surface.Free()
	})
	return c, surface
}

// canvasPool makes a canvas for each size and theme as it is first needed, so that each keeps its scenery.
type canvasPool struct {
	t    *testing.T
	made map[canvasKey]*canvas
}

type canvasKey struct {
	size  image.Point
	theme scene.Theme
}

func newCanvasPool(t *testing.T) canvasPool { return canvasPool{t, map[canvasKey]*canvas{}} }

func (p canvasPool) get(size image.Point, theme scene.Theme) *canvas {
	key := canvasKey{size, theme}
	if p.made[key] == nil {
		p.made[key] = offscreen(p.t, size.X, size.Y)
	}
	return p.made[key]
}

// untilSettled repeats a frame until it no longer waits for scenery or a font.
func untilSettled(s *scene.Scene, frame func()) {
	due := s.Due
	for {
		s.Due = scene.Still
		frame()
		if s.IsStill() {
			break
		}
		time.Sleep(20 * time.Microsecond)
	}
	s.Due = due
}

// paintWhole paints a scene with all its scenery and fonts.
func paintWhole(tb testing.TB, c *canvas, s *scene.Scene) {
	untilSettled(s, func() { must(tb, c.paint(s)) })
}

func pictureOf(t *testing.T, c *canvas, s *scene.Scene) *image.RGBA {
	t.Helper()
	paintWhole(t, c, s)
	picture, err := c.capture()
	must(t, err)
	return picture
}

// show draws what changed, as the software window does, and returns the pixels redrawn.
func show(tb testing.TB, c *canvas, s *scene.Scene) (area int) {
	paintWhole(tb, c, s)
	changes, err := c.drawChanges()
	must(tb, err)
	c.renderer.Present()
	for _, changed := range changes {
		area += int(changed.W * changed.H)
	}
	return area
}

// quadsAdded returns the quads that add puts in front of a scene.
func quadsAdded(t *testing.T, c *canvas, s scene.Scene, add func(*scene.Scene)) []paint.Quad {
	t.Helper()
	paintWhole(t, c, &s)
	before := len(c.frame)
	add(&s)
	paintWhole(t, c, &s)
	return slices.Clone(c.frame[before:])
}

// quadsOf returns the quads of one text, without its backing, in front of a scene that has no other.
func quadsOf(t *testing.T, c *canvas, under *scene.Scene, text scene.Text) []paint.Quad {
	t.Helper()
	text.Backed = false
	return quadsAdded(t, c, *under, func(s *scene.Scene) { s.Texts = []scene.Text{text} })
}
