// Package scenetest stands in for the window, for tests that lay out scenes without SDL.
package scenetest

import (
	"unicode"
	"unicode/utf8"

	"minofall/internal/scene"
)

// Viewport returns a surface whose letters are all of about the real fonts' average width.
func Viewport(width, height int) scene.Viewport {
	return scene.Viewport{Width: width, Height: height, Density: 1, Measurer: monospace{}}
}

type monospace struct{}

func (monospace) Measure(t scene.Text) (width, height int) {
	var buffer [256]byte
	halfEms := 0
	for text := t.AppendTo(buffer[:0]); len(text) > 0; { // making a string of it would allocate
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		halfEms++
		if unicode.Is(unicode.Han, r) {
			halfEms++
		}
	}
	width, lines := halfEms*t.Size/2, min(halfEms, 1)
	if t.Wrap && t.W > 0 && width > t.W {
		width, lines = t.W, (width+t.W-1)/t.W
	}
	return width, lines * (t.Size * 135 / 100)
}
