package hud

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

func TestSmallBoardsHaveReadableNamesAt720p(t *testing.T) {
	const name, leastSize = "Twelve chars", 15
	for seats := 3; seats <= battle.MaxSeats; seats++ {
		players := slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, seats)
		b, err := battle.New(seat.Setup{Mode: seat.Versus, Rules: playfield.ModernRules(), Goal: 1, Players: players})
		if err != nil {
			t.Fatal(err)
		}
		v := NewView(b, new(config.Look), nil)
		for i := range seats {
			v.Captions[i].Name = name
		}
		var c ui.Canvas
		viewport := scenetest.Viewport(1280, 720)
		c.Begin(new(scene.Scene), uitest.Env(), viewport)
		v.Draw(&c, c.Body())

		names := slices.DeleteFunc(c.Scene.Texts, func(text scene.Text) bool { return text.Words != name })
		if len(names) != seats {
			t.Fatalf("%d seats show %d names", seats, len(names))
		}
		for _, text := range names {
			if width, _ := viewport.Measurer.Measure(text); text.Size < leastSize || width > text.W {
				t.Errorf("among %d, a name of %d pixels needs a width of %d and has %d",
					seats, text.Size, width, text.W)
			}
		}
	}
}
