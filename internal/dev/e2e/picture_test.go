//go:build linux

package e2e

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"

	"minofall/internal/dev/e2e/desktop"
)

// waitPicture waits for a picture that cond accepts.
func (g *game) waitPicture(what string, cond func(*image.RGBA) bool) *image.RGBA {
	g.Helper()
	picture, err := g.window.WaitImage(what, func(p *image.RGBA) bool {
		g.checkNotPaused()
		return cond(p)
	})
	if dir := flagValue[string]("shots"); dir != "" && picture != nil {
		name := strings.NewReplacer("/", "-", " ", "-").Replace(g.Name() + " " + what)
		g.must(desktop.SavePNG(filepath.Join(dir, name+".png"), picture))
	}
	g.must(err)
	return picture
}

// strip returns the whole width of a picture, between two percentages of its height.
func strip(picture *image.RGBA, from, to int) *image.RGBA {
	size := picture.Bounds().Size()
	return picture.SubImage(image.Rect(0, size.Y*from/100, size.X, size.Y*to/100)).(*image.RGBA)
}

// hints returns the pixels of the hint bar: those along the bottom that have the dark theme's colour
// for a key or its label. The scenery behind, which arrives bit by bit, is no part of it.
func hints(picture *image.RGBA) (pixels []image.Point) {
	key, label := color.RGBA{0x27, 0x32, 0x52, 0xff}, color.RGBA{0xb9, 0xc2, 0xd6, 0xff}
	bar := strip(picture, 94, 100)
	for y := bar.Rect.Min.Y; y < bar.Rect.Max.Y; y++ {
		for x := range bar.Rect.Dx() {
			if c := bar.RGBAAt(x, y); c == key || (c.R > label.R/4*3 && c.G > c.R && c.B > c.G && c.B-c.R < 40) {
				pixels = append(pixels, image.Pt(x, y))
			}
		}
	}
	return pixels
}

// laidOut reports whether the key hints are centred along the bottom of a picture. In a stale, cropped or
// half-painted picture they are not.
func laidOut(picture *image.RGBA) bool {
	var drawn image.Rectangle
	for _, at := range hints(picture) {
		drawn = drawn.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	const slack = 8
	left, right := drawn.Min.X, picture.Rect.Dx()-drawn.Max.X
	return left > 0 && right > 0 && max(left-right, right-left) <= slack
}

// middle returns a narrow upright band, which in a solo game lies inside the well.
func middle(picture *image.RGBA) *image.RGBA {
	size := picture.Bounds().Size()
	half := min(size.X/8, size.Y/10)
	return picture.SubImage(image.Rect(size.X/2-half, size.Y*30/100, size.X/2+half, size.Y*92/100)).(*image.RGBA)
}

// colourful counts the saturated pixels. In a well, only pieces have them.
func colourful(picture *image.RGBA) (count int) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := picture.RGBAAt(x, y); max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 100 {
				count++
			}
		}
	}
	return count
}
