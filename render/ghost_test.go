package render

import (
	"testing"

	"minofall/core"
	"minofall/internal/scene"
)

func TestAStrongerGhostStandsOutMoreInEverySkinAndLook(t *testing.T) {
	c := offscreen(t, 100, 60)
	ghost := scene.Shape{Kind: core.T, Cells: [4]core.Point{{X: 0}, {X: 1}, {X: 2}, {X: 1, Y: 1}}}
	looks := []scene.Look{
		"", scene.StoneLook, scene.WhiteLook, scene.RedLook, scene.PaperLook, scene.WovenLook, scene.PixelLook,
		scene.ArcadeLook,
	}
	for _, skin := range scene.Skins() {
		for _, look := range looks {
			s := &scene.Scene{Style: scene.Style{Skin: skin}}
			s.Wells = []scene.Well{{X: 10, Y: 10, Cell: 20, Columns: 4, Rows: 2, Look: look}}
			empty, weaker := pictureOf(t, c, s), 0
			s.Wells[0].Ghost = ghost
			for _, boost := range []float32{-0.8, -0.2, 0, 0.2, 1} {
				s.Style.GhostBoost = boost
				change := 0
				for i, channel := range pictureOf(t, c, s).Pix {
					change += int(max(channel, empty.Pix[i]) - min(channel, empty.Pix[i]))
				}
				if change <= weaker {
					t.Errorf("%s, look %q: at %v the well changes by %d, after %d", skin, look, boost, change, weaker)
				}
				weaker = change
			}
		}
	}
}
