package scenery

import (
	"slices"
	"testing"

	"minofall/internal/scene"
)

func paint(picture Picture) []uint32 {
	out := make([]uint32, picture.Width*picture.Height)
	new(Brush).Paint(picture, 0, out)
	return out
}

func TestAPictureIsTheSameHoweverItIsCutIntoStrips(t *testing.T) {
	const width, height, rows = 160, 91, 13
	for b := range scene.Backdrops {
		picture, out := Picture{Backdrop: b, Width: width, Height: height}, make([]uint32, width*height)
		var brush Brush
		for top := height - rows; top >= 0; top -= rows {
			brush.Paint(picture, top, out[top*width:][:rows*width])
		}
		for i, want := range paint(picture) {
			if out[i] != want {
				t.Errorf("backdrop %d has a seam at %d,%d: %x, want %x", b, i%width, i/width, out[i], want)
				break
			}
		}
	}
}

func TestAnyShapeOfWindowIsPaintedOpaque(t *testing.T) {
	for b := range scene.Backdrops {
		for _, size := range [][2]int{{1, 1}, {3, 200}, {300, 20}, {60, 100}} {
			out := paint(Picture{Backdrop: b, Width: size[0], Height: size[1], Pale: true})
			if slices.ContainsFunc(out, func(c uint32) bool { return c>>24 != 0xff }) {
				t.Errorf("backdrop %d at %v has a pixel that is not opaque", b, size)
			}
		}
	}
}

// edges marks where a picture's brightness changes sharply. That is its drawing, whatever its colours.
func edges(pixels []uint32, width int) []bool {
	brightness := func(c uint32) int { return int(c>>16&0xff + c>>8&0xff + c&0xff) }
	marks := make([]bool, len(pixels)-width)
	for i := range marks {
		step := brightness(pixels[i]) - brightness(pixels[i+width])
		marks[i] = max(step, -step) > 12
	}
	return marks
}

func TestBackdropsDifferInMoreThanColour(t *testing.T) {
	const width, height = 320, 180
	var drawings [][]bool
	for b := scene.Peaks; b < scene.Backdrops; b++ {
		drawing := edges(paint(Picture{Backdrop: b, Width: width, Height: height}), width)
		for i, other := range drawings {
			both, either := 0, 0
			for at := range drawing {
				if drawing[at] && other[at] {
					both++
				}
				if drawing[at] || other[at] {
					either++
				}
			}
			if 2*both >= either {
				t.Errorf("backdrops %d and %d share %d of their %d edge pixels", i+1, b, both, either)
			}
		}
		drawings = append(drawings, drawing)
	}
}

func TestPaintingAllocatesNothingOnceTheBrushIsWarm(t *testing.T) {
	var brush Brush
	out := make([]uint32, 64*36)
	for b := range scene.Backdrops {
		picture := Picture{Backdrop: b, Width: 64, Height: 36}
		if n := testing.AllocsPerRun(1, func() { brush.Paint(picture, 0, out) }); n > 0 {
			t.Errorf("backdrop %d allocates %v times", b, n)
		}
	}
}

func BenchmarkEveryBackdropAt1080p(b *testing.B) {
	var brush Brush
	out := make([]uint32, 1920*1080)
	for b.Loop() {
		for backdrop := range scene.Backdrops {
			brush.Paint(Picture{Backdrop: backdrop, Width: 1920, Height: 1080}, 0, out)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N)/float64(scene.Backdrops), "ms/backdrop")
}
