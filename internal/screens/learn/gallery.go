package learn

import (
	"minofall/internal/game/diagram"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// gallery is a page of equal tiles to choose from, above some words about the one that has the focus.
type gallery struct {
	ui.Grid
	style galleryStyle

	// These are from the latest layOut. pitch is the height of a row with its gap.
	page         ui.Box
	across, down int
	pitch        float32
}

// galleryStyle is a gallery's measures.
type galleryStyle struct {
	// across counts the tiles in a row, and narrowAcross does so in a narrow window.
	across, narrowAcross int
	gap, tallestTile     float32
	footHeight, footSize float32
}

// handle leaves the screen, moves the focus, or opens the tile that has it.
func (g *gallery) handle(env *ui.Env, in control.Input, open func(tile int) ui.Request) ui.Request {
	switch {
	case in.IsBack():
		return ui.Back(env)
	case g.Move(env, in):
		return open(g.Focus)
	default:
		return ui.Stay()
	}
}

// layOut begins a frame, on a page with so many places for tiles.
func (g *gallery) layOut(c *ui.Canvas, title string, style galleryStyle, places int) {
	g.style, g.page, g.across = style, c.Page(title), style.across
	if c.Narrow() {
		g.across = style.narrowAcross
	}
	g.down = (places + g.across - 1) / g.across
	g.pitch = min((g.page.H-style.footHeight)/float32(g.down), style.tallestTile+style.gap)
	g.Begin()
}

// place returns the bounds of a place, counted along the rows.
func (g *gallery) place(i int) ui.Box {
	return g.page.Row(float32(i/g.across)*g.pitch, g.pitch-g.style.gap).Share(i%g.across, g.across, g.style.gap)
}

// drawFoot ends a frame with the focus, the words about its tile, and the hints.
func (g *gallery) drawFoot(c *ui.Canvas, words string) {
	g.DrawFocus(c, ui.CardRadius)
	foot := g.page.Row(float32(g.down)*g.pitch+6, g.style.footHeight-6)
	c.Text(foot, words, ui.Style{Size: g.style.footSize, Align: scene.AlignCentre, Wrap: true})
	c.HintPair("Choose", control.Left, control.Right)
	c.Hint("Select", control.Confirm)
	c.Hint("Back", control.Back)
}

// fillStack shows a diagram's rows in the well of a tile.
func fillStack(w *scene.Well, rows []string) {
	w.StackHeight = len(rows)
	for i, row := range rows {
		for x, cell := range row {
			w.Stack[len(rows)-1-i][x] = diagram.KindOf(cell)
		}
	}
}
