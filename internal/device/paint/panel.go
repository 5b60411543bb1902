package paint

import (
	"cmp"

	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

func isDark(c raster.Colour) bool {
	_, green, _, _ := c.Channels()
	return green < 0x80
}

// lookFill returns the colour of a box that is filled like a well. If that makes a panel light in the dark theme,
// or dark in the light one, the panel is noted as reversed, and whatever stands on it is drawn in the other theme.
func (p *Painter) lookFill(b *scene.Box) raster.Colour {
	well, own := coloursOf(p.style, b.Look).background, p.theme[b.Fill]
	switch {
	case b.Fill == scene.NoTone || isDark(well) == isDark(own):
	case p.style.Theme == scene.HighContrast: // this theme has no light version
		return own
	default:
		p.reversed = append(p.reversed, b.Rect)
	}
	return well
}

func (p *Painter) box(b *scene.Box) {
	usual := p.theme
	var c raster.Colour
	if b.Look != "" && b.Look != scene.StandardLook {
		c = p.lookFill(b)
	}
	p.suitTheme(b.Rect)
	c = cmp.Or(c, p.theme[b.Fill])
	p.rounded(b.Rect, b.Radius, c)
	if b.Border > 0 {
		p.border(b.Rect, max(b.Radius, b.Border), b.Border, p.theme[cmp.Or(b.Edge, scene.Line)])
	}
	p.theme = usual
}

// writeOnPanel is write, in the theme that suits the panel under the text.
func (p *Painter) writeOnPanel(t *scene.Text) {
	usual := p.theme
	p.suitTheme(t.Rect)
	p.write(t)
	p.theme = usual
}

// suitTheme changes to the other theme if the middle of an area lies on a reversed panel.
func (p *Painter) suitTheme(area scene.Rect) {
	for _, panel := range p.reversed {
		if !panel.Contains(area.X+area.W/2, area.Y+area.H/2) {
			continue
		}
		p.theme = themeOf(scene.Light)
		if p.style.Theme == scene.Light {
			p.theme = themeOf(scene.Dark)
		}
	}
}
