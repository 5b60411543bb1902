package scenery

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
)

func TestAPhotoFillsAnyWindowInItsOwnColoursAndShape(t *testing.T) {
	const orange, teal = 0xffe08020, 0xff108070
	photo := image.NewNRGBA(image.Rect(0, 0, 60, 40))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.NRGBA{0x10, 0x80, 0x70, 0xff}), image.Point{}, draw.Src)
	square := image.NewUniform(color.NRGBA{0xe0, 0x80, 0x20, 0xff})
	draw.Draw(photo, image.Rect(25, 15, 35, 25), square, image.Point{}, draw.Src)
	for size, side := range map[image.Point]int{{60, 40}: 10, {240, 60}: 40, {50, 120}: 30} {
		out := paint(Picture{Photo: photo, Width: size.X, Height: size.Y})
		var found image.Rectangle
		for i, c := range out {
			if c>>16&0xff > 0x78 {
				found = found.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%size.X, i/size.X)))
			}
		}
		want := image.Rect(0, 0, side, side).Add(size.Sub(image.Pt(side, side)).Div(2))
		if found != want || out[0] != teal || out[len(out)-1] != teal || !slices.Contains(out, orange) {
			t.Errorf("at %v the square is %v, want %v; the corner is %x", size, found, want, out[0])
		}
	}
}
