package paint

import (
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// tileSide returns the side of the tiles that a cell is made of. A big cell has four.
func tileSide(cell int, big bool) int {
	if big {
		return max(cell/2, 1)
	}
	return cell
}

// drawTiles is drawCell for a cell that may be big.
func (p *Painter) drawTiles(pictures region, q quarters, big bool, x, y int, tint raster.Colour) {
	if !big {
		p.drawCell(pictures, q, x, y, tint)
		return
	}
	for corner, join := range q {
		p.drawCell(pictures, quartersOfTile(corner, join), x+corner%2*pictures.H, y+corner/2*pictures.H, tint)
	}
}

// quartersOfTile returns the joins of the tile in one corner of a big cell, given the cell's join there.
// The tile is always one piece with the other three.
func quartersOfTile(corner int, join scene.Join) (q quarters) {
	beside, stacked, opposite := corner^1, corner^2, corner^3
	q[corner], q[beside], q[stacked], q[opposite] = join, scene.Across, scene.Along, scene.Inside
	both := join == scene.Inside || join == scene.Corner
	if both || join == scene.Along {
		q[beside] = scene.Inside
	}
	if both || join == scene.Across {
		q[stacked] = scene.Inside
	}
	return q
}
