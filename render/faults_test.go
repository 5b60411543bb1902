package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"minofall/internal/device/paint"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
)

func wordsOf(text scene.Text) string { return string(text.AppendTo(nil)) }

func rectangle(r scene.Rect) image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }

// textFaults finds the texts and hints that are cut short, leave the window or overlap.
func textFaults(t *testing.T, c *canvas, s *scene.Scene) (faults []string) {
	t.Helper()
	blank := scene.Scene{Style: s.Style}
	for _, text := range slices.Concat(s.Texts, wordsInWells(s), []scene.Text{s.Notice}) {
		if isCutShort(t, c, &blank, text) {
			faults = append(faults, fmt.Sprintf("%q is cut short", wordsOf(text)))
		}
	}

	type writing struct {
		words string
		ink   image.Rectangle
	}
	var earlier []writing
	check := func(words string, quads []paint.Quad) {
		var ink image.Rectangle
		for _, q := range quads {
			ink = ink.Union(rectangle(q.To))
		}
		if !ink.In(rectangle(c.bounds)) {
			faults = append(faults, fmt.Sprintf("%q leaves the window", words))
		}
		for _, other := range earlier {
			// Smoothing can spread a glyph by a pixel.
			if both := ink.Intersect(other.ink); min(both.Dx(), both.Dy()) > 1 {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", words, other.words))
			}
		}
		earlier = append(earlier, writing{words, ink})
	}
	checkHints := func(name string, bar scene.HintBar) {
		check(name, quadsAdded(t, c, blank, func(s *scene.Scene) { s.Hints = bar }))
	}
	for _, text := range s.Texts {
		check(wordsOf(text), quadsOf(t, c, &blank, text))
	}
	checkHints("the hints", s.Hints)
	for i, bar := range s.PlayerHints {
		checkHints(fmt.Sprint("the hints of player ", i+1), bar)
	}
	return faults
}

func wordsInWells(s *scene.Scene) (texts []scene.Text) {
	for i := range s.Wells {
		for _, e := range s.Wells[i].Effects {
			if e.Kind == scene.Words {
				texts = append(texts, e.Text)
			}
		}
	}
	return texts
}

// isCutShort reports whether a text has lost its end: if so, it looks the same with more words after it.
func isCutShort(t *testing.T, c *canvas, blank *scene.Scene, text scene.Text) bool {
	t.Helper()
	line := text
	line.Wrap = false
	if width, _ := c.painter.Measure(line); width <= text.W || text.Edit != nil || wordsOf(text) == "" {
		return false
	}
	text.Tone, text.Fade = scene.Ink, 0
	longer := text
	if text.Number.IsSet() && !strings.Contains(text.Words, "{{.}}") {
		longer.Words += "{{.}}"
	}
	longer.Words += " x"
	samePlace := func(a, b paint.Quad) bool { return a.To == b.To }
	return slices.EqualFunc(quadsOf(t, c, blank, text), quadsOf(t, c, blank, longer), samePlace)
}

// contrastFaults finds the texts that are too faint against what is really behind them.
func contrastFaults(t *testing.T, c *canvas, s *scene.Scene) (faults []string) {
	t.Helper()
	// The boxes decide a text's colours. The scenery is there only so that it need not be baked again.
	under := scene.Scene{Style: s.Style, Backdrop: s.Backdrop, Subdued: s.Subdued, Pictures: s.Pictures, Boxes: s.Boxes}
	letters := make([][]paint.Quad, len(s.Texts))
	for i, text := range s.Texts {
		// A field's selection is behind its letters. Its caret and underline are thin, and count as letters.
		letters[i] = slices.DeleteFunc(quadsOf(t, c, &under, text), func(q paint.Quad) bool {
			return q.Solid && min(q.To.W, q.To.H) > 2
		})
	}
	behind := pictureWithout(t, c, s, slices.Concat(letters...))
	for i, text := range s.Texts {
		if worst := worstContrast(letters[i], behind); worst < scenetest.LeastContrast {
			faults = append(faults, fmt.Sprintf("%q has a contrast of %.1f:1", wordsOf(text), worst))
		}
	}
	return faults
}

// pictureWithout draws a scene, and leaves out the quads that are in the places of some letters.
func pictureWithout(t *testing.T, c *canvas, s *scene.Scene, letters []paint.Quad) *image.RGBA {
	t.Helper()
	type place struct {
		to    scene.Rect
		solid bool
	}
	leftOut := map[place]bool{}
	for _, q := range letters {
		leftOut[place{q.To, q.Solid}] = true
	}
	paintWhole(t, c, s)
	c.frame = slices.DeleteFunc(c.frame, func(q paint.Quad) bool { return leftOut[place{q.To, q.Solid}] })
	picture, err := c.capture()
	must(t, err)
	return picture
}

// worstContrast compares letters with each pixel behind them. It passes over those that are fading away.
func worstContrast(letters []paint.Quad, behind *image.RGBA) float64 {
	worst := 21.0
	for _, q := range letters {
		if q.Solid || !q.Tint.Opaque() {
			continue
		}
		seen := map[raster.Colour]bool{}
		for i := range q.To.W * q.To.H {
			at := behind.RGBAAt(q.To.X+i%q.To.W, q.To.Y+i/q.To.W)
			if pixel := raster.Colour(at.R)<<16 | raster.Colour(at.G)<<8 | raster.Colour(at.B); !seen[pixel] {
				seen[pixel] = true
				worst = min(worst, scenetest.Contrast(q.Tint, pixel))
			}
		}
	}
	return worst
}

func TestEachKindOfFaultIsFound(t *testing.T) {
	c := offscreen(t, 200, 60)
	for name, test := range map[string]struct {
		change func(*scene.Scene)
		want   string
	}{
		"fits":    {func(*scene.Scene) {}, ""},
		"shrinks": {func(s *scene.Scene) { s.Texts[0].W = 110 }, ""},
		"wraps":   {func(s *scene.Scene) { s.Texts[0].W, s.Texts[0].Wrap = 80, true }, ""},
		"narrow":  {func(s *scene.Scene) { s.Texts[0].W = 60 }, "is cut short"},
		"shallow": {
			func(s *scene.Scene) { s.Texts[0].W, s.Texts[0].H, s.Texts[0].Wrap = 80, 30, true }, "is cut short",
		},
		"number":  {func(s *scene.Scene) { s.Texts[0].W, s.Texts[0].Number = 90, scene.Count(1<<40) }, "is cut short"},
		"outside": {func(s *scene.Scene) { s.Texts[0].X = 150 }, "leaves the window"},
		"twice":   {func(s *scene.Scene) { s.Texts = append(s.Texts, s.Texts[0]) }, "overlaps"},
		"faint": {
			func(s *scene.Scene) { s.Boxes = []scene.Box{{Rect: c.bounds, Fill: scene.Gold}} }, "has a contrast",
		},
	} {
		s := saying("two words")
		test.change(s)
		got := strings.Join(slices.Concat(textFaults(t, c, s), contrastFaults(t, c, s)), "; ")
		if !strings.Contains(got, test.want) || (test.want == "" && got != "") {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
