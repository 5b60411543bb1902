package ui

import (
	"cmp"

	"minofall/internal/scene"
)

// TileRadius is the radius of a tile's corners.
const TileRadius = 14

// Tile is a large entry with a picture, a name and a line about it.
type Tile struct {
	Title, Detail string
	DetailTone    scene.Tone // Ink unless set
	Backdrop      scene.Backdrop
	Piece         scene.Shape
}

// Tile draws a tile in a box.
func (c *Canvas) Tile(b Box, t Tile) {
	c.Scene.Pictures = append(c.Scene.Pictures, scene.Picture{Rect: c.Rect(b), Backdrop: t.Backdrop, Radius: c.Pixels(TileRadius), Piece: t.Piece})
	c.Outline(b, scene.Line, TileRadius, 1.3)
	// The words stay within the shaded part of the picture.
	scale := min(b.H/165, 1.1)
	words := b.Row(b.H-66*scale, 58*scale).Inset(16*scale, 0)
	c.Text(words.Row(0, 34*scale), t.Title, Style{Size: 27 * scale, Bold: true})
	c.Text(words.Row(34*scale, 22*scale), t.Detail, Style{Size: max(16*scale, 14), Tone: cmp.Or(t.DetailTone, scene.Ink)})
}
