package raster

import (
	"math"

	"minofall/core"
	"minofall/internal/device/scenery"
	"minofall/internal/scene"
)

// Artwork describes a picture that is too large to paint within a frame: a backdrop, or a card.
type Artwork struct {
	scenery.Picture

	// The rest is for cards.
	Card        bool
	Radius      int
	Shade       Colour
	Piece       scene.Shape
	PieceColour Colour
}

// Paint fills out with whole rows, from top on.
func (a *Artwork) Paint(brush *scenery.Brush, top int, out []uint32) {
	brush.Paint(a.Picture, top, out)
	if !a.Card {
		return
	}
	width, height := float32(a.Width), float32(a.Height)
	for i, pixel := range out {
		x, y := float32(i%a.Width)+0.5, float32(top+i/a.Width)+0.5
		c := Colour(pixel).Mix(a.Shade, 0.72*clamp01((y/height-0.3)/0.3)+0.12*clamp01((y/height-0.6)/0.15))
		if a.Piece.Kind != core.Empty {
			c = a.overlayPiece(c, x-0.72*width, y-0.32*height, min(height*0.15, width*0.105))
		}
		edge := roundedBox(x-width/2, y-height/2, width/2, height/2, float32(a.Radius))
		out[i] = uint32(c.Faded(coverage(edge)))
	}
}

// overlayPiece returns a pixel's colour with the piece over it, tilted. x and y are from the piece's centre.
func (a *Artwork) overlayPiece(under Colour, x, y, cell float32) Colour {
	if max(abs(x), abs(y)) > 3*cell {
		return under
	}
	sin, cos := math.Sincos(0.24 - 0.48*float64(a.Piece.Kind%2))
	u, v := x*float32(cos)+y*float32(sin), y*float32(cos)-x*float32(sin)
	var sum core.Point
	for _, c := range a.Piece.Cells {
		sum.X, sum.Y = sum.X+c.X, sum.Y+c.Y
	}
	// Each distance is to the nearest cell: its edge, that edge from a little higher, and its inner square.
	edge, fromAbove, inner := cell, cell, cell
	for _, c := range a.Piece.Cells {
		dx, dy := u-(float32(c.X)-float32(sum.X)/4)*cell, v+(float32(c.Y)-float32(sum.Y)/4)*cell
		edge = min(edge, roundedBox(dx, dy, cell/2+0.6, cell/2+0.6, 0))
		fromAbove = min(fromAbove, roundedBox(dx, dy-cell/9, cell/2+0.6, cell/2+0.6, 0))
		inner = min(inner, roundedBox(dx, dy, cell*0.27, cell*0.27, cell*0.06))
	}
	face := a.PieceColour.Mix(White, 0.16*coverage(inner)).Mix(White, 0.45*(1-coverage(fromAbove)))
	return under.Mix(Black, 0.3*clamp01(1-fromAbove/(cell/3))).Mix(face, coverage(edge))
}
