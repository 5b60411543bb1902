package ui

import (
	"cmp"

	"minofall/internal/scene"
)

// Tile is a large entry with a picture, a name and a line about it. Its texts are already translated.
type Tile struct {
	Title, Detail string
	DetailTone    scene.Tone // Ink unless set
	Backdrop      scene.Backdrop
	Piece         scene.Shape
	// Draw, if set, draws the tile in place of all that.
	Draw func(c *Canvas, b Box)

	Do func() Request
	// About and Note are shown below a page of tiles while this one has the focus.
	About, Note string
}

// Tile draws a tile in a box.
func (p *Panel) Tile(c *Canvas, b Box, t Tile) {
	p.add(c, b, panelControl{do: t.Do, radius: CardRadius})
	if t.Draw != nil {
		t.Draw(c, b)
	} else {
		c.TilePicture(b, t)
	}
}

// TilePicture draws a tile's picture and words, with nothing to press.
func (c *Canvas) TilePicture(b Box, t Tile) {
	c.Scene.Pictures = append(c.Scene.Pictures, scene.Picture{
		Rect: c.Rect(b), Backdrop: t.Backdrop, Radius: c.Pixels(CardRadius), Piece: t.Piece,
	})
	c.Outline(b, scene.Line, CardRadius, 1.3)
	words, title := b.Inset(Gap, SmallGap), Heading()
	if b.H < 140 { // the words stay within the shaded part of the picture
		title = Large().Strong()
	}
	c.Text(words.CutBottom(Small().LineHeight(), 0), t.Detail, Small().In(cmp.Or(t.DetailTone, scene.Ink)))
	c.Text(words.CutBottom(title.LineHeight(), 0), t.Title, title)
}

// Tiles is a page of equal tiles to choose from, above some words about the one that has the focus.
type Tiles struct {
	Panel
	// Across counts the tiles in a row, and NarrowAcross does so in a narrow window.
	Across, NarrowAcross int
}

// Draw fills a page with tiles.
func (g *Tiles) Draw(c *Canvas, page Box, tiles []Tile) {
	const tallest, footHeight = 215, 84
	across := g.Across
	if c.Narrow() {
		across = g.NarrowAcross
	}
	down := rowsFor(len(tiles), across)
	area := page.CutTop(min(page.H-footHeight-Padding, float32(down)*(tallest+Gap)-Gap), Padding)
	g.Begin()
	for i, tile := range tiles {
		g.Tile(c, area.Cell(i, across, down, Gap), tile)
	}
	g.End(c)
	if g.Focus < len(tiles) {
		c.Paragraph(&page, tiles[g.Focus].About, Body().Centred())
		c.Paragraph(&page, tiles[g.Focus].Note, Small().Centred())
	}
}
