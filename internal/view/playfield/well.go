package playfield

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// ShapeOf returns the cells of a piece.
func ShapeOf(rules *core.Rules, p core.Piece) scene.Shape {
	return scene.Shape{Kind: p.Kind, Cells: rules.Cells(p)}
}

// PreviewOf returns a piece of a game in that game's look, centred in a rectangle, with cells
// of at most so many pixels.
func PreviewOf(game *core.Game, p core.Piece, in scene.Rect, cell int) scene.Preview {
	rules := game.Rules()
	return scene.Preview{
		Rect: in, Shape: ShapeOf(rules, p), Cell: cell,
		Look: scene.Look(rules.Traits().Look), Level: game.Status().Level, Big: rules.Traits().Big,
	}
}

// Empty adds a well with cells as large as fit, centred in an area, and returns it and its bounds.
// The cells are whole pixels, so the picture is sharp at any size.
func Empty(c *ui.Canvas, area ui.Box, t *core.Traits) (*scene.Well, ui.Box) {
	const largestCell = 64
	room := c.Rect(area)
	tiles := tilesAcross(t.Big)
	cell := tiles * max(min(room.W/t.Width/tiles, room.H/t.Height/tiles, c.Pixels(largestCell)), 1)
	bounds := scene.Rect{W: cell * t.Width, H: cell * t.Height}
	bounds.X, bounds.Y = room.X+(room.W-bounds.W)/2, room.Y+(room.H-bounds.H)/2
	c.Scene.Wells = append(c.Scene.Wells, scene.Well{
		X: bounds.X, Y: bounds.Y, Cell: cell, Columns: t.Width, Rows: t.Height, Big: t.Big,
		Look: scene.Look(t.Look),
	})
	return &c.Scene.Wells[len(c.Scene.Wells)-1], c.Units(bounds)
}

// BoundsOf returns where a well stands.
func BoundsOf(c *ui.Canvas, w *scene.Well) ui.Box { return c.Units(areaOf(w)) }

func areaOf(w *scene.Well) scene.Rect {
	return scene.Rect{X: w.X, Y: w.Y, W: w.Columns * w.Cell, H: w.Rows * w.Cell}
}

// tilesAcross returns how many tiles a cell is drawn with, each way.
func tilesAcross(big bool) int {
	if big {
		return 2
	}
	return 1
}

// copyStack shows a game's stack, up to two rows above the view. During the
// line-clear delay, the cleared rows are shown as gaps.
func copyStack(w *scene.Well, game *core.Game, status *core.Status) {
	w.Level = status.Level
	var open uint64
	if status.Clearing {
		open = status.LastClear.Rows
	}
	w.StackHeight = min(game.StackHeight()+bits.OnesCount64(open), w.Rows+2)
	from := 0
	for y := range w.StackHeight {
		if open>>y&1 != 0 {
			continue
		}
		for cells := game.Row(from); cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros32(cells)
			w.Stack[y][x] = game.Cell(x, from)
		}
		links := game.Links(from)
		w.Seams[y] = core.Links{Right: ^links.Right, Up: ^links.Up}
		from++
	}
}

// Fill shows a game in an empty well.
func (v *View) Fill(c *ui.Canvas, w *scene.Well, game *core.Game) {
	status, rules := game.Status(), game.Rules()
	copyStack(w, game, &status)
	piece, _ := game.Piece()
	w.Piece, w.Suggestion = ShapeOf(rules, piece), v.Hint
	if ghost, _ := game.Ghost(); v.look.Ghost && ghost != piece {
		w.Ghost = ShapeOf(rules, ghost)
	}
	if v.hides(game) {
		v.hideStack(c, w, game, &status)
	}
	if status.LockPermille >= 0 && v.look.EffectStrength() > 0 {
		const shades = 8
		w.Resting = float32(status.LockPermille*shades/1000) / shades
		c.WakeIn(60)
	}
	v.drawMoments(c, w, game, &status)
}

// DrawPicture shows a game's stack as a still picture, with nothing above the well.
func DrawPicture(c *ui.Canvas, area ui.Box, game *core.Game) *scene.Well {
	traits, status := game.Rules().Traits(), game.Status()
	w, _ := Empty(c, area, &traits)
	copyStack(w, game, &status)
	w.StackHeight = min(w.StackHeight, w.Rows)
	return w
}

// DrawIncoming is the meter of garbage at the left of a well, a segment for each row: gold while it waits,
// red once it can rise.
func DrawIncoming(c *ui.Canvas, well ui.Box, game *core.Game) {
	rows, ready := game.Incoming()
	if rows == 0 {
		return
	}
	height := game.Rules().Traits().Height
	cell, shown := well.H/float32(height), min(rows, height)
	width := ui.Clamp(cell/3.6, 3, 8)
	bar := ui.BoxAt(well.X-width*1.85, well.Bottom()-cell*float32(shown), width, cell*float32(shown))
	c.RoundedRect(bar.Inset(-1, -1), scene.Background, width/2)
	for row := range shown {
		tone := scene.Gold
		if row < ready {
			tone = scene.Danger
		}
		c.RoundedRect(bar.Row(bar.H-cell*float32(row+1), cell).Inset(0, cell/16), tone, width/3)
	}
}
