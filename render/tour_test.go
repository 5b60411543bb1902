package render

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

func TestMain(m *testing.M) {
	flag.String("shots", "", "save pictures of the screens in this `folder`")
	flag.String("only", "", "save only the pictures whose name, such as title_en_960x720_dark, matches this `regexp`")
	if err := ttf.Init(); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}

// offscreen returns a canvas that draws into memory, which needs no display.
func offscreen(tb testing.TB, width, height int) (*canvas, *sdl.Surface) {
	tb.Helper()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(width), int32(height), 32, sdl.PIXELFORMAT_RGB888)
	must(tb, err)
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	must(tb, err)
	c, err := newCanvas(renderer, true, int32(width), int32(height))
	must(tb, err)
	tb.Cleanup(func() {
		c.close()
		must(tb, renderer.Destroy())
		surface.Free()
	})
	return c, surface
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

func TestNoTextIsCutShortOffScreenOrOverlapping(t *testing.T) {
	sizes := []image.Point{{320, 240}, {640, 480}, {960, 720}, {1920, 1080}, {600, 1000}, {720, 720}, {3840, 2160}}
	canvases := map[image.Point]*canvas{}
	for _, size := range sizes {
		canvases[size], _ = offscreen(t, size.X, size.Y)
	}
	for _, language := range i18n.Languages() {
		r := apptest.New(t, t.TempDir())
		r.Settings.Language = string(language)
		r.Relaunch()
		r.Tour(func(screen string) {
			for _, size := range sizes {
				r.Viewport.Width, r.Viewport.Height, r.Viewport.Measurer = size.X, size.Y, canvases[size]
				name := fmt.Sprintf("%s_%s_%dx%d", screen, language, size.X, size.Y)
				for _, fault := range textFaults(t, canvases[size], r.Draw()) {
					t.Errorf("%s: %s", name, fault)
				}
				saveShots(t, canvases[size], r.Scene, name)
			}
		})
	}
}

func textFaults(t *testing.T, c *canvas, s *scene.Scene) (faults []string) {
	t.Helper()
	words := *s
	words.Backdrop, words.Pictures = scene.Plain, nil // baking them for every size would take minutes
	must(t, c.paint(&words))
	p := c.painter
	for _, text := range p.cut {
		faults = append(faults, fmt.Sprintf("%q is cut short", text.AppendTo(nil)))
	}
	inks := map[string]sdl.Rect{}
	check := func(words string, draw func()) {
		p.quads = p.quads[:0]
		draw()
		if len(p.quads) == 0 {
			return
		}
		ink := p.quads[0].to
		for _, q := range p.quads {
			ink = union(ink, q.to)
		}
		if union(ink, c.damage.bounds) != c.damage.bounds {
			faults = append(faults, fmt.Sprintf("%q leaves the window", words))
		}
		for other, area := range inks {
			// Smoothing can spread a glyph by a pixel.
			if both, overlap := intersect(ink, area); overlap && min(both.W, both.H) > 1 {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", words, other))
			}
		}
		inks[fmt.Sprint(words, " ", ink)] = ink
	}
	for i := range s.Texts {
		letters := s.Texts[i]
		letters.Backed = false
		check(string(letters.AppendTo(nil)), func() { p.write(&letters) })
	}
	check("the hints", func() { p.hintBar(&s.Hints) })
	for i := range s.PlayerHints {
		check(fmt.Sprint("the hints of player ", i+1), func() { p.hintBar(&s.PlayerHints[i]) })
	}
	return faults
}

func saveShots(t *testing.T, c *canvas, s *scene.Scene, name string) {
	t.Helper()
	dir := flag.Lookup("shots").Value.String()
	for _, theme := range themes() {
		path := filepath.Join(dir, fmt.Sprintf("%s_%s.png", name, theme))
		if dir == "" || !regexp.MustCompile(flag.Lookup("only").Value.String()).MatchString(filepath.Base(path)) {
			continue
		}
		s.Style.Theme, s.Arriving = theme, 0
		paintWhole(t, c, s)
		picture, err := c.capture()
		must(t, err)
		file, err := os.Create(path)
		must(t, err)
		must(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture))
		must(t, file.Close())
	}
}

func themes() []scene.Theme { return []scene.Theme{scene.Dark, scene.Light, scene.HighContrast} }
