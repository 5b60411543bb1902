package raster

import (
	"image/color"

	"minofall/internal/scene"
)

// OpaqueColour converts a colour, and ignores its opacity.
func OpaqueColour(c color.RGBA) Colour {
	return Black | Colour(c.R)<<16 | Colour(c.G)<<8 | Colour(c.B)
}

// sample returns a pixel of a player's cell: the average of the part of the sheet that it covers.
// That keeps pixel art crisp when it is enlarged, and fine art smooth when it is reduced.
func (s *cellShader) sample(x, y float32, join scene.Join) Colour {
	cell := s.Sheet.Cell(s.Kind, join)
	scale, half := float32(cell.Dx())/float32(s.Size), float32(s.Size)/2
	left, top := (x+half-0.5)*scale, (y+half-0.5)*scale
	overlap := func(pixel int, from float32) float32 {
		return min(float32(pixel+1), from+scale) - max(float32(pixel), from)
	}
	var r, g, b, a float32
	for row := int(top); float32(row) < top+scale && row < cell.Dy(); row++ {
		for column := int(left); float32(column) < left+scale && column < cell.Dx(); column++ {
			c := s.Sheet.Picture.RGBAAt(cell.Min.X+column, cell.Min.Y+row)
			weight := overlap(row, top) * overlap(column, left)
			r += weight * float32(c.R)
			g += weight * float32(c.G)
			b += weight * float32(c.B)
			a += weight * float32(c.A)
		}
	}
	if a == 0 {
		return 0
	}
	channel := func(sum float32) uint8 { return uint8(255*sum/a + 0.5) }
	c := OpaqueColour(color.RGBA{R: channel(r), G: channel(g), B: channel(b)})
	// In a colour other than its own, a cell keeps only its light and shade.
	if own := OpaqueColour(s.Sheet.Colours[s.Kind]); s.Colour != own {
		c = s.Colour.Lit(1.4 * (c.Brightness() - own.Brightness()))
	}
	return c.Faded(a / (255 * scale * scale))
}
