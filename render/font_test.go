package render

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"minofall/internal/device/paint"
	"minofall/internal/device/sysfont"
	"minofall/internal/scene"
)

func saying(words string) *scene.Scene {
	text := scene.Text{Rect: scene.Rect{W: 200, H: 60}, Words: words, Size: 24, Tone: scene.Ink}
	return &scene.Scene{Due: scene.Still, Texts: []scene.Text{text}}
}

func TestAMissingGlyphIsDrawnFromASystemFont(t *testing.T) {
	// The Go fonts have card suits, and the embedded ones have none.
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "go.ttf"), goregular.TTF, 0o600))
	suitsDiffer := func(c *canvas) bool {
		return !samePicture(pictureOf(t, c, saying("a♠b")).Pix, pictureOf(t, c, saying("a♥b")).Pix)
	}
	if suitsDiffer(offscreen(t, 200, 60)) {
		t.Fatal("with no fallback, both should be the same box")
	}
	c, _ := onSurface(t, sysfont.NewFallback([]string{folder}), 200, 60)
	if !suitsDiffer(c) {
		t.Error("a spade and a heart look the same")
	}

	s := saying("a♠b ♥ ก") // no font has the last, which must not be searched for again
	paintWhole(t, c, s)
	if n := testing.AllocsPerRun(10, func() { must(t, c.paint(s)) }); n > 0 || !s.IsStill() {
		t.Errorf("later frames make %v allocations, and are due in %d", n, s.Due)
	}
}

func TestEmbeddedGlyphsStartNoSearch(t *testing.T) {
	c, _ := onSurface(t, sysfont.NewFallback(nil), 200, 60)
	s := saying("é←Ж设置")
	must(t, c.paint(s))
	if !s.IsStill() {
		t.Error("the system's fonts were searched")
	}
}

func TestASystemFontThatVanishesIsNoError(t *testing.T) {
	gone := &sysfont.Face{Path: filepath.Join(t.TempDir(), "gone.ttf")}
	font, err := device{}.OpenFont(paint.FontKey{System: gone, Size: 16})
	must(t, err)
	font.Close()
}

func TestAnyTextCanBeSet(t *testing.T) {
	c := offscreen(t, 320, 240)
	texts := []string{"\xff\xfe", "a\x00b", "🙂 עברית", strings.Repeat("W", 5000), strings.Repeat(" ", 500), "%s{}"}
	for _, words := range texts {
		for _, width := range []int{-5, 0, 3, 200} {
			text := scene.Text{Rect: scene.Rect{W: width, H: 60}, Words: words, Size: 16, Tone: scene.Ink, Wrap: true}
			for _, q := range quadsOf(t, c, new(scene.Scene), text) {
				if right := q.To.X + q.To.W; right > max(width, 16)+2 {
					t.Errorf("%.10q runs to %d in a width of %d", words, right, width)
				}
			}
		}
	}
}

func TestMeasuringAllocatesNothing(t *testing.T) {
	c := offscreen(t, 320, 240)
	text := scene.Text{
		Rect: scene.Rect{W: 100}, Words: "Level {{.}} of many", Number: scene.Count(12), Size: 20, Wrap: true,
	}
	var width, height int
	n := testing.AllocsPerRun(10, func() { width, height = c.painter.Measure(text) })
	if n > 0 || width < 50 || width > 100 || height != 2*27 {
		t.Errorf("%v allocations for %d×%d, want none for two lines", n, width, height)
	}
}

func TestAWordLiesInTheSamePlaceAloneAsAfterAnother(t *testing.T) {
	offscreen(t, 1, 1) // starts SDL_ttf
	font, err := device{}.OpenFont(paint.FontKey{Size: 200})
	must(t, err)
	defer font.Close()
	rightEdge := func(text string) int {
		letters, offset := font.Rasterise(text)
		return offset.X + letters.Width
	}
	for _, word := range []string{"join", "room", "jj", "ïle"} {
		alone, after := rightEdge(word), rightEdge("| "+word)-font.Advance("| ") // the space prevents kerning
		if max(alone-after, after-alone) > 1 {
			t.Errorf("%q ends at %d alone, and at %d after a bar", word, alone, after)
		}
	}
}
