// Package raster works out the pixels of everything that is not text: cells, particles, cards and the icon.
// Each is a function of its description alone, so it is sharp at any size, and the description is its cache key.
package raster

// Colour is 0xAARRGGBB, not premultiplied: the textures' own pixel format.
type Colour uint32

// Opaque white and black.
const (
	White Colour = 0xffffffff
	Black Colour = 0xff000000
)

// Channels returns the colour's red, green, blue and opacity.
func (c Colour) Channels() (r, g, b, a uint8) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)
}

// Opaque reports whether nothing shows through the colour.
func (c Colour) Opaque() bool { return c>>24 == 0xff }

// Invisible reports whether the colour has no opacity at all.
func (c Colour) Invisible() bool { return c>>24 == 0 }

// Faded returns the colour with its opacity multiplied.
func (c Colour) Faded(opacity float32) Colour {
	return c&0xffffff | Colour(float32(c>>24)*clamp01(opacity)+0.5)<<24
}

// Mix returns the colour part of the way to another.
func (c Colour) Mix(other Colour, part float32) Colour {
	var mixed Colour
	for shift := 0; shift < 32; shift += 8 {
		from, to := float32(c>>shift&0xff), float32(other>>shift&0xff)
		mixed |= Colour(from+(to-from)*clamp01(part)+0.5) << shift
	}
	return mixed
}

// Lit returns the colour lightened, or darkened if the amount is negative. Its opacity stays.
func (c Colour) Lit(amount float32) Colour {
	if amount < 0 {
		return c.Mix(c&Black, -amount)
	}
	return c.Mix(c|0xffffff, amount)
}

// Brightness is the colour's luma, from 0 to 1.
func (c Colour) Brightness() float32 {
	r, g, b, _ := c.Channels()
	return (0.2126*float32(r) + 0.7152*float32(g) + 0.0722*float32(b)) / 255
}

func clamp01(x float32) float32 { return min(max(x, 0), 1) }
