package paint

import (
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// theme gives each tone its colour.
type theme [scene.Tones]raster.Colour

func themeOf(name scene.Theme) theme {
	switch name {
	case scene.Light:
		return theme{
			scene.Background: 0xffeef1f6, scene.Panel: 0xffffffff, scene.Highlight: 0xffd9e1f0, scene.Line: 0xffb3bdd0,
			scene.Ink: 0xff141a28, scene.Muted: 0xff4c576d, scene.Accent: 0xff00667d, scene.Gold: 0xff7d5600,
			scene.Good: 0xff13692f, scene.Danger: 0xffb3182e, scene.Violet: 0xff7531bd, scene.Bronze: 0xff96401a,
		}
	case scene.HighContrast:
		return theme{
			scene.Background: 0xff000000, scene.Panel: 0xff161616, scene.Highlight: 0xff14357a, scene.Line: 0xff8c8c8c,
			scene.Ink: raster.White, scene.Muted: 0xffe4e4e4, scene.Accent: 0xff5cf2ff, scene.Gold: 0xffffe84d,
			scene.Good: 0xff78ff96, scene.Danger: 0xffff9c9c, scene.Violet: 0xffe2b3ff, scene.Bronze: 0xffffae78,
		}
	default:
		return theme{
			scene.Background: 0xff090c16, scene.Panel: 0xff111627, scene.Highlight: 0xff273252, scene.Line: 0xff434d6b,
			scene.Ink: 0xfff6f8fd, scene.Muted: 0xffb9c2d6, scene.Accent: 0xff5fe0f2, scene.Gold: 0xfffbd44f,
			scene.Good: 0xff6be092, scene.Danger: 0xffff8f9b, scene.Violet: 0xffcfa3fb, scene.Bronze: 0xffeb9d6b,
		}
	}
}
