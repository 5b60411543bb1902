package board

import (
	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// DrawRows shows a diagram's rows in a small well of at least some height, and returns the well and its bounds.
func DrawRows(c *ui.Canvas, area ui.Box, rows []string, width, height int) (*scene.Well, ui.Box) {
	traits := core.Traits{Width: width, Height: max(height, len(rows)), Look: string(scene.StandardLook)}
	well, bounds := playfield.Empty(c, area, &traits)
	well.StackHeight = len(rows)
	for i, row := range rows {
		for x, cell := range row {
			well.Stack[len(rows)-1-i][x] = diagram.KindOf(cell)
		}
	}
	return well, bounds
}
