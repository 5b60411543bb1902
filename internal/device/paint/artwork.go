package paint

import (
	"math"

	"minofall/core"
	"minofall/internal/device/scenery"
	"minofall/internal/scene"
)

// panelOpacity is just enough for text to keep its contrast over the brightest and the darkest scenery.
const panelOpacity = 0.84

// artwork holds everything needed to paint a picture, so it also serves as the cache key.
type artwork struct {
	scenery.Picture

	// The rest is for cards.
	card        bool
	radius      int
	shade       Colour
	piece       scene.Shape
	pieceColour Colour
}

func backdropArtwork(b scene.Backdrop, size scene.Rect, style scene.Style) artwork {
	pale := style.Theme == scene.Light
	return artwork{Picture: scenery.Picture{Backdrop: b, Width: size.W, Height: size.H, Pale: pale}}
}

func cardArtwork(c *scene.Picture, style scene.Style) artwork {
	a := backdropArtwork(c.Backdrop, c.Rect, style)
	a.card, a.radius, a.shade = true, c.Radius, themeOf(style.Theme)[scene.Background]
	a.piece, a.pieceColour = c.Piece, pieceColours(style)[c.Piece.Kind]
	if style.Theme == scene.HighContrast {
		a.Backdrop = scene.Plain
	}
	return a
}

// paint fills out with whole rows, from top on.
func (a *artwork) paint(brush *scenery.Brush, top int, out []uint32) {
	brush.Paint(a.Picture, top, out)
	if !a.card {
		return
	}
	width, height := float32(a.Width), float32(a.Height)
	for i, pixel := range out {
		x, y := float32(i%a.Width)+0.5, float32(top+i/a.Width)+0.5
		c := Colour(pixel).mix(a.shade, 0.72*clamp01((y/height-0.3)/0.3)+0.12*clamp01((y/height-0.6)/0.15))
		if a.piece.Kind != core.Empty {
			c = a.overlayPiece(c, x-0.72*width, y-0.32*height, min(height*0.15, width*0.105))
		}
		edge := roundedBox(x-width/2, y-height/2, width/2, height/2, float32(a.radius))
		out[i] = uint32(c.faded(coverage(edge)))
	}
}

// overlayPiece returns a pixel's colour with the piece over it, tilted. x and y are from the piece's centre.
func (a *artwork) overlayPiece(under Colour, x, y, cell float32) Colour {
	if max(abs(x), abs(y)) > 3*cell {
		return under
	}
	sin, cos := math.Sincos(0.24 - 0.48*float64(a.piece.Kind%2))
	u, v := x*float32(cos)+y*float32(sin), y*float32(cos)-x*float32(sin)
	var sum core.Point
	for _, c := range a.piece.Cells {
		sum.X, sum.Y = sum.X+c.X, sum.Y+c.Y
	}
	// Each distance is to the nearest cell: its edge, that edge from a little higher, and its inner square.
	edge, fromAbove, inner := cell, cell, cell
	for _, c := range a.piece.Cells {
		dx, dy := u-(float32(c.X)-float32(sum.X)/4)*cell, v+(float32(c.Y)-float32(sum.Y)/4)*cell
		edge = min(edge, roundedBox(dx, dy, cell/2+0.6, cell/2+0.6, 0))
		fromAbove = min(fromAbove, roundedBox(dx, dy-cell/9, cell/2+0.6, cell/2+0.6, 0))
		inner = min(inner, roundedBox(dx, dy, cell*0.27, cell*0.27, cell*0.06))
	}
	face := a.pieceColour.mix(white, 0.16*coverage(inner)).mix(white, 0.45*(1-coverage(fromAbove)))
	return under.mix(black, 0.3*clamp01(1-fromAbove/(cell/3))).mix(face, coverage(edge))
}
