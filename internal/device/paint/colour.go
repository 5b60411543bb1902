package paint

import "minofall/internal/scene"

// Colour is 0xAARRGGBB, not premultiplied: the textures' own pixel format.
type Colour uint32

const (
	white Colour = 0xffffffff
	black Colour = 0xff000000
)

// Channels returns the colour's red, green, blue and opacity.
func (c Colour) Channels() (r, g, b, a uint8) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)
}

// Opaque reports whether nothing shows through the colour.
func (c Colour) Opaque() bool { return c>>24 == 0xff }

func (c Colour) invisible() bool { return c>>24 == 0 }

// faded returns the colour with its opacity multiplied.
func (c Colour) faded(opacity float32) Colour {
	return c&0xffffff | Colour(float32(c>>24)*clamp01(opacity)+0.5)<<24
}

// mix returns the colour part of the way to another.
func (c Colour) mix(other Colour, part float32) Colour {
	var mixed Colour
	for shift := 0; shift < 32; shift += 8 {
		from, to := float32(c>>shift&0xff), float32(other>>shift&0xff)
		mixed |= Colour(from+(to-from)*clamp01(part)+0.5) << shift
	}
	return mixed
}

// lit returns the colour lightened, or darkened if the amount is negative. Its opacity stays.
func (c Colour) lit(amount float32) Colour {
	if amount < 0 {
		return c.mix(c&black, -amount)
	}
	return c.mix(c|0xffffff, amount)
}

// brightness is the colour's luma, from 0 to 1.
func (c Colour) brightness() float32 {
	r, g, b, _ := c.Channels()
	return (0.2126*float32(r) + 0.7152*float32(g) + 0.0722*float32(b)) / 255
}

func clamp01(x float32) float32 { return min(max(x, 0), 1) }

// theme gives each tone its colour.
type theme [scene.Tones]Colour

func themeOf(name scene.Theme) theme {
	switch name {
	case scene.Light:
		return theme{
			scene.Background: 0xffeef1f6, scene.Panel: 0xffffffff, scene.Highlight: 0xffd9e1f0, scene.Line: 0xffb3bdd0,
			scene.Ink: 0xff141a28, scene.Muted: 0xff4c576d, scene.Accent: 0xff00667d, scene.Gold: 0xff7d5600,
			scene.Good: 0xff13692f, scene.Danger: 0xffb3182e, scene.Violet: 0xff7531bd,
		}
	case scene.HighContrast:
		return theme{
			scene.Background: black, scene.Panel: 0xff161616, scene.Highlight: 0xff14357a, scene.Line: 0xff8c8c8c,
			scene.Ink: white, scene.Muted: 0xffe4e4e4, scene.Accent: 0xff5cf2ff, scene.Gold: 0xffffe84d,
			scene.Good: 0xff78ff96, scene.Danger: 0xffff9c9c, scene.Violet: 0xffe2b3ff,
		}
	default:
		return theme{
			scene.Background: 0xff090c16, scene.Panel: 0xff111627, scene.Highlight: 0xff273252, scene.Line: 0xff434d6b,
			scene.Ink: 0xfff6f8fd, scene.Muted: 0xffb9c2d6, scene.Accent: 0xff5fe0f2, scene.Gold: 0xfffbd44f,
			scene.Good: 0xff6be092, scene.Danger: 0xffff8f9b, scene.Violet: 0xffcfa3fb,
		}
	}
}
