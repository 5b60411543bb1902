package render

import (
	"image"
	"image/color"
	"image/png"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/screens/app/apptest"
)

// harshPhoto returns a picture with the size of a window, whose pixels take some colours in turn along each diagonal.
func harshPhoto(size image.Point, colours []uint32) *image.NRGBA {
	photo := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		c := colours[(x+y)%len(colours)]
		photo.SetNRGBA(x, y, color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff})
	}
	return photo
}

// choosePhoto has the game show a picture until the function that it returns is called.
func choosePhoto(t *testing.T, r *apptest.Rig) (restore func()) {
	var file strings.Builder
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))))
	apptest.WriteFile(t, filepath.Join(r.Dirs.Backdrops(), "any.png"), file.String())
	before := r.Settings.Look.Backdrop
	r.Settings.Look.Backdrop = "any.png"
	return func() {
		r.Settings.Look.Backdrop = before
		r.Draw()
	}
}

// checkContrastOverPhotos is checkContrast over the worst pictures that a player could choose. The stripes put every
// extreme colour behind every letter, and each stop of the tour has one more picture, in turn.
func checkContrastOverPhotos(t *testing.T, r *apptest.Rig, canvases canvasPool, screen string, stop int) {
	photos := map[string][]uint32{
		"white": {0xffffff}, "black": {0}, "checkerboard": {0, 0xffffff}, "red": {0xff0000}, "green": {0x00ff00},
		"blue": {0x0000ff}, "stripes": {0, 0xffffff, 0xff0000, 0x00ffff, 0x00ff00, 0xff00ff, 0x0000ff, 0xffff00},
	}
	names := []string{"stripes", slices.Sorted(maps.Keys(photos))[stop%len(photos)]}
	size, themes := image.Pt(300, 500), []scene.Theme{scene.Dark, scene.Light} // high contrast shows no backdrop
	if testing.Short() {
		if r.Scene.Subdued {
			return // paint's own test shows that any text can stand on a subdued picture
		}
		names, themes = names[:1], themes[:1]
	}
	defer choosePhoto(t, r)()
	for _, name := range names {
		for _, theme := range themes {
			c := canvases.get(size, theme)
			s := layOut(r, c)
			s.Style.Theme, s.Style.Photo, s.Arriving = theme, harshPhoto(size, photos[name]), 0
			for _, fault := range contrastFaults(t, c, s) {
				t.Errorf("%s %s over %s: %s", screen, theme, name, fault)
			}
		}
	}
}
