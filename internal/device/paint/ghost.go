package paint

import (
	"minofall/core"
	"minofall/internal/device/raster"
)

// ghost draws the landing place. A weak one fades, and a strong one fills in, though never enough to pass for a piece.
func (w *wellPainter) ghost() {
	const fullestFill = 0.55
	kind := w.Ghost.Kind
	if w.GreyGhost {
		kind = core.Garbage
	}
	colour, boost := w.colours.outline(kind), w.style.GhostBoost
	if boost > 0 {
		w.outline(w.Ghost, raster.GhostFillSprite, colour.Faded(fullestFill*boost))
	}
	w.outline(w.Ghost, raster.GhostSprite, colour.Faded(1+boost))
}
