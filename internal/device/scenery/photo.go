package scenery

import "image"

// photo covers the strip with its part of a player's picture. That is scaled alike both ways until it fills
// the window, and whatever then overhangs is lost on both sides.
func (p *painter) photo(from *image.NRGBA) {
	width, height := float32(from.Rect.Dx()), float32(from.Rect.Dy())
	step := min(width/float32(p.width), height/p.scale)
	left, top := (width-step*float32(p.width)+step-1)/2, (height-step*p.scale+step-1)/2
	for y := p.top; y < p.bottom; y++ {
		y0, y1, down := neighbours(top+step*float32(y), from.Rect.Dy())
		upper, lower, row := from.Pix[y0*from.Stride:], from.Pix[y1*from.Stride:], p.row(y)
		for x, under := range row {
			x0, x1, across := neighbours(left+step*float32(x), from.Rect.Dx())
			above := under.behind(upper[4*x0:]).mix(under.behind(upper[4*x1:]), across)
			below := under.behind(lower[4*x0:]).mix(under.behind(lower[4*x1:]), across)
			row[x] = above.mix(below, down)
		}
	}
}

// neighbours returns the pixels on each side of a place, and how far it is from the first to the second.
func neighbours(at float32, count int) (first, second int, part float32) {
	first = min(max(int(at), 0), count-1)
	return first, min(first+1, count-1), clamp(at - float32(first))
}

// behind returns a colour as it shows through a pixel of an NRGBA picture.
func (c rgb) behind(pixel []uint8) rgb {
	return c.mix(rgb{float32(pixel[0]) / 255, float32(pixel[1]) / 255, float32(pixel[2]) / 255}, float32(pixel[3])/255)
}

// tonedForText brings any colour into the range of brightness in which text keeps its contrast, on a panel or, if
// the picture is subdued, without one. The scenery's own curves would flatten a photograph, which is far brighter.
func (c rgb) tonedForText(picture Picture) rgb {
	switch {
	case picture.Pale && picture.Subdued:
		return c.within(0.145)
	case picture.Pale:
		return c.within(0.65)
	case picture.Subdued:
		return c.under(0.23)
	default:
		return c // a dark panel is enough, even over white
	}
}

// under scales a colour, which keeps its hue, so that it is no brighter than a grey at the ceiling.
func (c rgb) under(ceiling float32) rgb {
	brightness := sqrt(0.2126*c.r*c.r + 0.7152*c.g*c.g + 0.0722*c.b*c.b)
	scale := ceiling / (0.45 + 0.55*brightness)
	return rgb{c.r * scale, c.g * scale, c.b * scale}
}

// within moves a colour towards white, so that it is no darker than a grey at that depth.
func (c rgb) within(depth float32) rgb {
	darkness := 1 - 0.2126*c.r - 0.7152*c.g - 0.0722*c.b
	return rgb{1, 1, 1}.mix(c, min(depth/(0.35+0.65*darkness), 1))
}
