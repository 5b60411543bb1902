package paint

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// wellPainter draws one well.
type wellPainter struct {
	*Painter
	*scene.Well
	colours wellColours
}

func (p *Painter) well(well *scene.Well) {
	w := wellPainter{p, well, coloursAt(p.style, well.Look, well.Level)}
	w.drawBorder()
	w.drawGrid()
	w.drawBehindOverflow()
	for i := range w.Effects {
		w.effectBehind(&w.Effects[i])
	}
	w.stack()
	w.ghost()
	w.outline(w.Suggestion, raster.MarkerSprite, w.colours.foreground.Faded(0.85))
	w.outlines()
	// A resting piece darkens as its time runs out.
	w.shape(w.Piece, w.tile(w.Piece.Kind), raster.White.Mix(raster.Black, 0.38*w.Resting))
	for y := w.Curtain[0]; y < w.Curtain[1]; y++ {
		tile := w.sprite(w.tile(core.Z))
		for x := range w.Columns {
			w.drawTiles(tile, quarters{}, w.Big, w.X+x*w.Cell, w.top(y), raster.White)
		}
	}
	for i := range w.Effects {
		w.effectInFront(&w.Effects[i])
	}
}

func (w *wellPainter) area() scene.Rect {
	return scene.Rect{X: w.X, Y: w.Y, W: w.Columns * w.Cell, H: w.Rows * w.Cell}
}

// top returns the upper edge of a row.
func (w *wellPainter) top(row int) int { return w.Y + (w.Rows-1-row)*w.Cell }

func (w *wellPainter) side() int { return tileSide(w.Cell, w.Big) }

func (w *wellPainter) drawGrid() {
	side := w.side()
	if !w.style.Grid || side < 6 {
		return
	}
	area, line := w.area(), max(1, side/40)
	for x := side; x < area.W; x += side {
		w.fill(w.X+x-line, w.Y, line, area.H, w.colours.grid)
	}
	for y := side; y < area.H; y += side {
		w.fill(w.X, w.Y+y-line, area.W, line, w.colours.grid)
	}
}

// drawBehindOverflow puts the well's colour around each cell above its top, to keep it clear against scenery.
func (w *wellPainter) drawBehindOverflow() {
	margin := max(2, w.Cell/9)
	back := func(c core.Point) {
		cell := scene.Rect{X: w.X + c.X*w.Cell, Y: w.top(c.Y), W: w.Cell, H: w.Cell}
		w.rounded(expanded(cell, margin), margin, w.colours.background)
	}
	for y := w.Rows; y < w.StackHeight; y++ {
		for x, kind := range w.Stack[y][:w.Columns] {
			if kind != core.Empty {
				back(core.Point{X: x, Y: y})
			}
		}
	}
	for _, shape := range [...]*scene.Shape{&w.Piece, &w.Ghost, &w.Suggestion} {
		for _, c := range shape.Cells {
			if shape.Kind != core.Empty && c.Y >= w.Rows {
				back(c)
			}
		}
	}
}

func (w *wellPainter) stack() {
	grey := min(w.GreyRows, w.StackHeight)
	w.rows(0, grey, 0xff5c6373)
	w.rows(grey, w.StackHeight, w.colours.settled)
}

// rows draws part of the stack, all in one colour if that is not zero.
func (w *wellPainter) rows(from, to int, only raster.Colour) {
	var tiles [core.Garbage + 1]region // saves a look-up for each cell
	for y := from; y < to; y++ {
		for x, kind := range w.Stack[y][:w.Columns] {
			if kind == core.Empty {
				continue
			}
			if tiles[kind].W == 0 {
				tiles[kind] = w.sprite(w.cellSprite(w.Look, kind, cmp.Or(only, w.colours.pieces[kind]), w.side()))
			}
			joins := quartersInStack(w.Well, core.Point{X: x, Y: y})
			tint := raster.White.Faded(1 - float32(w.Faded[y][x])/255)
			w.drawTiles(tiles[kind], joins, w.Big, w.X+x*w.Cell, w.top(y), tint)
		}
	}
}

// cellSprite returns the sprite of a cell in the player's skin.
func (p *Painter) cellSprite(look scene.Look, kind core.Kind, c raster.Colour, size int) raster.Sprite {
	s := raster.Sprite{
		Form: raster.TileSprite, Size: size, Colour: c, Sheet: p.style.Sheet, Patterned: p.style.Patterns,
	}
	if s.Sheet == nil {
		s.Skin = raster.SkinOf(p.style, look)
	}
	// Where the kind makes no difference, cells of one colour share a sprite.
	if s.Sheet != nil || s.Patterned || s.Skin == raster.PixelSkin {
		s.Kind = kind
	}
	return s
}

func (w *wellPainter) tile(kind core.Kind) raster.Sprite {
	return w.cellSprite(w.Look, kind, w.colours.pieces[kind], w.side())
}

// outlines draws the solid ones first. A dashed one that overlaps any of those then lies on top, smaller
// and opaque, so that both can be traced and their colours do not mix.
func (w *wellPainter) outlines() {
	for _, dashed := range [...]bool{false, true} {
		for i := range w.Outlines {
			o, form := &w.Outlines[i], raster.GhostSprite
			switch {
			case o.Dashed != dashed || o.Shape.Kind == core.Empty:
				continue
			case dashed && w.overlapsSolid(&o.Shape):
				form = raster.InnerSprite
				w.outline(o.Shape, raster.InnerBackSprite, w.colours.background.Faded(1-o.Fade))
			case dashed:
				form = raster.DashedSprite
			}
			c := w.colours.outline(o.Shape.Kind)
			if o.Tone != scene.NoTone {
				c = w.tones()[o.Tone]
			}
			w.outline(o.Shape, form, c.Faded(1-o.Fade))
		}
	}
	for i := range w.Outlines {
		if o := &w.Outlines[i]; o.Number != 0 && o.Shape.Kind != core.Empty {
			at := w.numberedCell(&o.Shape)
			w.numeral(rect(w.X+at.X*w.Cell, w.top(at.Y), w.Cell, w.Cell), o.Number, w.colours.foreground)
		}
	}
}

// numberedCell returns the cell nearest the middle of a shape, leaving out those under a dashed outline if it can.
func (w *wellPainter) numberedCell(shape *scene.Shape) core.Point {
	const crowded = 1 << 16
	cost := func(c core.Point) (sum int) {
		for _, other := range shape.Cells {
			sum += (c.X-other.X)*(c.X-other.X) + (c.Y-other.Y)*(c.Y-other.Y)
		}
		for i := range w.Outlines {
			if o := &w.Outlines[i]; o.Dashed && slices.Contains(o.Shape.Cells[:], c) {
				sum += crowded
			}
		}
		return sum
	}
	return slices.MinFunc(shape.Cells[:], func(a, b core.Point) int { return cost(a) - cost(b) })
}

func (w *wellPainter) overlapsSolid(shape *scene.Shape) bool {
	for i := range w.Outlines {
		o := &w.Outlines[i]
		for _, cell := range shape.Cells {
			if !o.Dashed && o.Shape.Kind != core.Empty && slices.Contains(o.Shape.Cells[:], cell) {
				return true
			}
		}
	}
	return false
}

// outline draws a shape as a line that follows the skin's cells.
func (w *wellPainter) outline(shape scene.Shape, form raster.SpriteForm, c raster.Colour) {
	tile := w.tile(shape.Kind)
	w.shape(shape, raster.Sprite{Form: form, Stroke: max(1, (w.side()+7)/13), Skin: tile.Skin, Sheet: tile.Sheet}, c)
}

func (w *wellPainter) shape(shape scene.Shape, s raster.Sprite, tint raster.Colour) {
	s.Size = w.side()
	w.drawShape(&shape, s, w.Big, w.X, w.top(0), tint)
}

// drawShape draws a shape, given the top left corner of the cell at column 0 and row 0.
func (p *Painter) drawShape(shape *scene.Shape, s raster.Sprite, big bool, x, y int, tint raster.Colour) {
	if shape.Kind == core.Empty {
		return
	}
	pictures, cell := p.sprite(s), s.Size
	if big {
		cell *= 2
	}
	for _, c := range shape.Cells {
		p.drawTiles(pictures, quartersInShape(shape, c), big, x+c.X*cell, y-c.Y*cell, tint)
	}
}

func (p *Painter) preview(v *scene.Preview) {
	low, high := v.Shape.Cells[0], v.Shape.Cells[0]
	for _, c := range v.Shape.Cells {
		low = core.Point{X: min(low.X, c.X), Y: min(low.Y, c.Y)}
		high = core.Point{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	columns, rows := high.X-low.X+1, high.Y-low.Y+1
	cell := max(min(v.Cell, v.W/columns, v.H/rows), 1)
	side := tileSide(cell, v.Big)
	if v.Big {
		cell = 2 * side
	}
	c := coloursAt(p.style, v.Look, v.Level).pieces[v.Shape.Kind]
	if v.Spent {
		c = garbageGrey
	}
	left, top := v.X+(v.W-columns*cell)/2, v.Y+(v.H-rows*cell)/2
	tile := p.cellSprite(v.Look, v.Shape.Kind, c, side)
	p.drawShape(&v.Shape, tile, v.Big, left-low.X*cell, top+high.Y*cell, raster.White)
}
