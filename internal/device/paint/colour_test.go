package paint

import (
	"math"
	"slices"
	"testing"

	"minofall/internal/device/raster"
	"minofall/internal/device/scenery"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
)

func TestEveryInkIsReadableOnEverySurface(t *testing.T) {
	if got := scenetest.Contrast(raster.White, raster.Black); math.Abs(got-21) > 0.01 {
		t.Fatalf("white on black measures %.2f, want 21", got)
	}
	for _, name := range scenetest.Themes() {
		theme := themeOf(name)
		for ink := scene.Ink; ink < scene.Tones; ink++ {
			for surface := scene.Background; surface <= scene.Highlight; surface++ {
				if got := scenetest.Contrast(theme[ink], theme[surface]); got < scenetest.LeastContrast {
					t.Errorf("%s: tone %d on tone %d is %.2f:1", name, ink, surface, got)
				}
			}
		}
	}
}

func TestNoTwoPiecesShareAColour(t *testing.T) {
	for _, colourBlind := range []bool{false, true} {
		colours := pieceColours(scene.Style{ColourBlind: colourBlind})
		if distinct := slices.Compact(slices.Sorted(slices.Values(colours[:]))); len(distinct) != len(colours) {
			t.Error("two pieces share a colour")
		}
	}
}

func TestEveryInkIsReadableThroughAPanelAndOnSubduedScenery(t *testing.T) {
	const width, height = 160, 90
	pixels := make([]uint32, width*height)
	luminances := make([]float64, len(pixels))
	darkestAndLightest := func() [2]uint32 {
		for i, pixel := range pixels {
			luminances[i] = scenetest.Contrast(pixel, 0)
		}
		darkest, lightest := slices.Min(luminances), slices.Max(luminances)
		return [2]uint32{pixels[slices.Index(luminances, darkest)], pixels[slices.Index(luminances, lightest)]}
	}
	for _, name := range []scene.Theme{scene.Dark, scene.Light} {
		theme := themeOf(name)
		for b := range scene.Backdrops {
			for subdued, opacity := range map[bool]float32{false: panelOpacity, true: 0} {
				picture := backdropArtwork(b, rect(0, 0, width, height), scene.Style{Theme: name}).Picture
				picture.Subdued = subdued
				new(scenery.Brush).Paint(picture, 0, pixels)
				for _, extreme := range darkestAndLightest() {
					for ink := scene.Ink; ink < scene.Tones; ink++ {
						behind := raster.Colour(extreme).Mix(theme[scene.Panel], opacity)
						if got := scenetest.Contrast(theme[ink], behind); got < scenetest.LeastContrast {
							t.Errorf("%s, backdrop %d, subdued %t: tone %d is %.2f:1", name, b, subdued, ink, got)
						}
					}
				}
			}
		}
	}
}
