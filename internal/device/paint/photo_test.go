package paint

import (
	"image"
	"image/color"
	"testing"

	"minofall/internal/device/raster"
	"minofall/internal/device/scenery"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
)

// Each pixel is toned alone, so what holds for every colour holds for every picture.
func TestEveryInkIsReadableOverEveryColourOfAPhoto(t *testing.T) {
	const levels = 16
	photo := image.NewNRGBA(image.Rect(0, 0, levels*levels, levels))
	for i := range levels * levels * levels {
		r, g, b := i%levels, i/levels%levels, i/levels/levels
		photo.SetNRGBA(i%(levels*levels), b, color.NRGBA{uint8(17 * r), uint8(17 * g), uint8(17 * b), 0xff})
	}
	pixels := make([]uint32, levels*levels*levels)
	for _, name := range []scene.Theme{scene.Dark, scene.Light} {
		theme := themeOf(name)
		for subdued, opacity := range map[bool]float32{false: panelOpacity, true: 0} {
			picture := backdropArtwork(scene.Plain, rect(0, 0, levels*levels, levels), scene.Style{Theme: name}).Picture
			picture.Photo, picture.Subdued = photo, subdued
			new(scenery.Brush).Paint(picture, 0, pixels)
			worst := 21.0
			for _, pixel := range pixels {
				behind := raster.Colour(pixel).Mix(theme[scene.Panel], opacity)
				for ink := scene.Ink; ink < scene.Tones; ink++ {
					worst = min(worst, scenetest.Contrast(theme[ink], behind))
				}
			}
			if worst < scenetest.LeastContrast {
				t.Errorf("%s, subdued %t: the worst is %.2f:1", name, subdued, worst)
			}
		}
	}
}
