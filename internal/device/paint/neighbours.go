package paint

import (
	"slices"

	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// quarters holds the join of each quarter of a cell: the upper left and right, then the lower.
type quarters [4]scene.Join

// quartersOf works out a cell's joins. linked says whether a cell is one piece with the next, a step away.
func quartersOf(c core.Point, linked func(from core.Point, dx, dy int) bool) (q quarters) {
	for i := range q {
		dx, dy := i%2*2-1, 1-i/2*2
		switch across, along := linked(c, dx, 0), linked(c, 0, dy); {
		case across && along && linked(core.Point{X: c.X + dx, Y: c.Y}, 0, dy):
			q[i] = scene.Inside
		case across && along:
			q[i] = scene.Corner
		case across:
			q[i] = scene.Across
		case along:
			q[i] = scene.Along
		}
	}
	return q
}

func quartersInShape(shape *scene.Shape, c core.Point) quarters {
	return quartersOf(c, func(from core.Point, dx, dy int) bool {
		return slices.Contains(shape.Cells[:], core.Point{X: from.X + dx, Y: from.Y + dy})
	})
}

func quartersInStack(w *scene.Well, c core.Point) quarters {
	return quartersOf(c, func(from core.Point, dx, dy int) bool {
		x, y := from.X+dx, from.Y+dy
		if x < 0 || x >= w.Columns || y < 0 || y >= w.StackHeight || w.Stack[y][x] != w.Stack[from.Y][from.X] {
			return false
		}
		if dx != 0 {
			return w.Seams[y].Right>>min(x, from.X)&1 == 0
		}
		return w.Seams[min(y, from.Y)].Up>>x&1 == 0
	})
}

// drawCell draws a cell from the pictures in its sprite, with as few quads as its joins allow.
func (p *Painter) drawCell(pictures region, q quarters, x, y int, tint raster.Colour) {
	side := pictures.H
	if pictures.W == pictures.H {
		p.copy(pictures, x, y, tint) // a skin that does not join
		return
	}
	part := func(join scene.Join, left, top, right, bottom int) {
		from := pictures.part(int(join)*side+left, top, right-left, bottom-top)
		p.copy(from, x+left, y+top, tint)
	}
	half := side / 2
	switch {
	case half == 0 || q == quarters{q[0], q[0], q[0], q[0]}:
		part(q[0], 0, 0, side, side)
	case q[0] == q[1] && q[2] == q[3]:
		part(q[0], 0, 0, side, half)
		part(q[2], 0, half, side, side)
	case q[0] == q[2] && q[1] == q[3]:
		part(q[0], 0, 0, half, side)
		part(q[1], half, 0, side, side)
	default:
		part(q[0], 0, 0, half, half)
		part(q[1], half, 0, side, half)
		part(q[2], 0, half, half, side)
		part(q[3], half, half, side, side)
	}
}
