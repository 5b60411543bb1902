package paint

import (
	"maps"
	"testing"

	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

func TestShardsHaveTheColoursOfTheirCellsAndFollowTheSetting(t *testing.T) {
	p, _ := newFakePainter(t)
	s := &scene.Scene{Wells: []scene.Well{{Cell: 20, Columns: 10, Rows: 20}}}
	empty, colours := len(widgetsOf(t, p, s)), pieceColours(s.Style)
	for strength, each := range map[float32]int{1: 3, 0.25: 1} {
		cells := scene.Row{core.S, core.Empty, core.Z}
		s.Wells[0].Effects = []scene.Effect{{Kind: scene.Burst, Progress: 0.3, Strength: strength, Cells: cells}}
		got := map[raster.Colour]int{}
		for _, shard := range widgetsOf(t, p, s)[empty:] {
			got[shard.Tint]++
		}
		if !maps.Equal(got, map[raster.Colour]int{colours[core.S]: each, colours[core.Z]: each}) {
			t.Errorf("at strength %v the shards are %x, want %d each of S and Z", strength, got, each)
		}
	}
}
