package solver

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Layout returns the cells that each move of a solution fills, on a stack's rows as they are before
// the first move. A piece that is placed after a line clear may have that line between its cells.
func Layout(rules *core.Rules, stack []uint32, moves []movegen.Move) [][4]core.Point {
	type row struct {
		y      int
		filled uint32
	}
	rows := make([]row, max(MaxHeight, len(stack)))
	for y := range rows {
		rows[y].y = y
		if y < len(stack) {
			rows[y].filled = stack[y]
		}
	}
	full := uint32(movegen.Below(rules.Traits().Width))
	layout := make([][4]core.Point, len(moves))
	for i, move := range moves {
		rows = slices.DeleteFunc(rows, func(r row) bool { return r.filled == full })
		for j, c := range rules.Cells(move.Piece) {
			rows[c.Y].filled |= 1 << c.X
			layout[i][j] = core.Point{X: c.X, Y: rows[c.Y].y}
		}
	}
	return layout
}
