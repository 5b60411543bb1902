package render

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestTheWindowOpensAtASizeThatSuitsTheScreen(t *testing.T) {
	for _, c := range []struct{ saved, screen, want image.Point }{
		{image.Pt(2560, 1600), image.Pt(1366, 768), image.Pt(1366, 728)},
		{image.Pt(600, 1600), image.Pt(1920, 1080), image.Pt(600, 1040)},
		{image.Pt(1920, 1080), image.Pt(1920, 1080), image.Pt(1920, 1080)},
		{image.Pt(2560, 1600), image.Point{}, image.Pt(2560, 1600)},
		{image.Pt(1, 1), image.Pt(800, 600), image.Pt(320, 240)},
		{image.Point{}, image.Point{}, image.Pt(960, 720)},
		{image.Point{}, image.Pt(1024, 640), image.Pt(800, 600)},
		{image.Point{}, image.Pt(1920, 1080), image.Pt(960, 720)},
		{image.Point{}, image.Pt(3840, 2160), image.Pt(1920, 1440)},
		{image.Point{}, image.Pt(1080, 1920), image.Pt(1080, 810)},
	} {
		screen := sdl.Rect{W: int32(c.screen.X), H: int32(c.screen.Y)}
		width, height := openingSize(Options{Width: c.saved.X, Height: c.saved.Y}, screen)
		if got := image.Pt(int(width), int(height)); got != c.want {
			t.Errorf("%v saved, on a screen of %v: got %v, want %v", c.saved, c.screen, got, c.want)
		}
	}
}
