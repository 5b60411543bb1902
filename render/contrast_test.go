package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/scenery"
	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

const leastContrast = 4.5

// paintWhole is paint, after waiting for the scene's pictures to be baked.
func paintWhole(tb testing.TB, c *canvas, s *scene.Scene) {
	tb.Helper()
	due := s.Due
	for must(tb, c.paint(s)); c.pictures.order(); {
		c.pictures.collect(true)
	}
	s.Due = due
	must(tb, c.paint(s))
}

func TestEveryInkIsReadableThroughAPanelAndOnSubduedScenery(t *testing.T) {
	const width, height = 160, 90
	pixels := make([]uint32, width*height)
	byLuminance := func(a, b uint32) int { return cmp.Compare(contrast(colour(a), black), contrast(colour(b), black)) }
	for _, name := range []scene.Theme{scene.Dark, scene.Light} {
		theme := themeOf(name)
		for b := range scene.Backdrops {
			for subdued, opacity := range map[bool]float32{false: panelOpacity, true: 0} {
				new(scenery.Brush).Paint(scenery.Picture{Backdrop: b, Width: width, Height: height, Pale: name == scene.Light, Subdued: subdued}, 0, pixels)
				for _, extreme := range []uint32{slices.MinFunc(pixels, byLuminance), slices.MaxFunc(pixels, byLuminance)} {
					for ink := scene.Ink; ink < scene.Tones; ink++ {
						if got := contrast(theme[ink], colour(extreme).mix(theme[scene.Panel], opacity)); got < leastContrast {
							t.Errorf("%s, backdrop %d, subdued %t: tone %d is %.2f:1", name, b, subdued, ink, got)
						}
					}
				}
			}
		}
	}
}

func TestEveryTextIsReadableAgainstWhatIsReallyBehindIt(t *testing.T) {
	sizes := []image.Point{{640, 360}, {300, 500}}
	canvases := map[string]*canvas{}
	r := apptest.New(t, t.TempDir())
	r.Tour(func(screen string) {
		for _, size := range sizes {
			for _, theme := range themes() {
				name := fmt.Sprint(size, " ", theme)
				if canvases[name] == nil {
					canvases[name], _ = offscreen(t, size.X, size.Y)
				}
				r.Viewport.Width, r.Viewport.Height = size.X, size.Y
				s := r.Draw()
				s.Style.Theme, s.Arriving = theme, 0
				for _, fault := range contrastFaults(t, canvases[name], s) {
					t.Errorf("%s %s: %s", screen, name, fault)
				}
			}
		}
	})
}

// contrastFaults draws a scene without its letters, and compares each text with the pixels where they would be.
func contrastFaults(t *testing.T, c *canvas, s *scene.Scene) (faults []string) {
	t.Helper()
	paintWhole(t, c, s)
	p := c.painter
	all := slices.Clone(p.quads)
	letters, owners, strokes := map[sdl.Rect]colour{}, map[sdl.Rect]string{}, map[sdl.Rect]bool{}
	for _, text := range s.Texts {
		p.quads, text.Backed = p.quads[:0], false
		p.writeOnPanel(&text)
		for _, q := range p.quads {
			if q.from.W > 0 {
				letters[q.to], owners[q.to] = q.tint, string(text.AppendTo(nil))
			} else if min(q.to.W, q.to.H) <= 2 {
				strokes[q.to] = true // a field's caret or underline, which may touch a letter
			}
		}
	}
	p.quads = slices.DeleteFunc(all, func(q quad) bool { _, is := letters[q.to]; return (is && q.from.W > 0) || strokes[q.to] })
	behind, err := c.capture()
	must(t, err)
	for area, ink := range letters {
		if !ink.opaque() {
			continue // it is fading away
		}
		worst, last := 21.0, colour(0)
		for y := area.Y; y < area.Y+area.H; y++ {
			for x := area.X; x < area.X+area.W; x++ {
				at := behind.RGBAAt(int(x), int(y))
				if pixel := colour(at.R)<<16 | colour(at.G)<<8 | colour(at.B) | black; pixel != last {
					worst, last = min(worst, contrast(ink, pixel)), pixel
				}
			}
		}
		if worst < leastContrast {
			faults = append(faults, fmt.Sprintf("%q is below %.1f:1", owners[area], leastContrast))
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}
