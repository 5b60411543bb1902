// Package paint turns a scene into quads: tinted rectangles of textures, which are all that a window has to draw.
//
// A [Painter] makes each [Frame], and [Damage] finds where it differs from the last. The textures and fonts come
// from a [Device], so nothing here needs SDL.
package paint

import (
	"image"

	"minofall/fonts"
	"minofall/internal/device/raster"
	"minofall/internal/device/sysfont"
	"minofall/internal/scene"
)

// Device makes the textures and fonts that a Painter draws with.
type Device interface {
	// NewTexture makes a texture. One that is opaque ignores its pixels' alpha.
	NewTexture(width, height int, opaque bool) (Texture, error)
	OpenFont(key FontKey) (Font, error)
}

// Texture is a picture that the device can draw from.
type Texture interface {
	// Update replaces an area with pixels of 0xAARRGGBB, row by row.
	Update(area scene.Rect, pixels []uint32) error
	Destroy()
}

// FontKey names a font at one size.
type FontKey struct {
	Face fonts.Face
	// System, if set, stands in for Face.
	System  *sysfont.Face
	Size    int
	Slanted bool
}

// Font is a typeface at one size.
type Font interface {
	// Advance returns how many pixels a text moves the pen.
	Advance(text string) int
	// Rasterise draws a text in white, with no margin. The offset leads from the start of its baseline to the
	// bitmap's top left corner.
	Rasterise(text string) (b raster.Bitmap, offset image.Point)
	Close()
}
