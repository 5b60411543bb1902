package scenetest

import (
	"math"

	"minofall/internal/scene"
)

// LeastContrast is what WCAG 2 asks of text.
const LeastContrast = 4.5

// Contrast is the ratio that WCAG 2 defines, from 1 to 21, between two colours of 0xRRGGBB.
func Contrast[Colour ~uint32](a, b Colour) float64 {
	first, second := luminance(uint32(a))+0.05, luminance(uint32(b))+0.05
	return max(first, second) / min(first, second)
}

func luminance(c uint32) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Exp(2.4 * math.Log((v+0.055)/1.055)) // math.Pow is several times slower
	}
	return 0.2126*linear(uint8(c>>16)) + 0.7152*linear(uint8(c>>8)) + 0.0722*linear(uint8(c))
}

// Themes returns every theme.
func Themes() []scene.Theme { return []scene.Theme{scene.Dark, scene.Light, scene.HighContrast} }
