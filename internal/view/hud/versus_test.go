package hud

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

func TestPreviewsInVersusAreReadableBesideAnyField(t *testing.T) {
	const leastCell = 8
	for _, field := range [][2]int{{10, 20}, {24, 20}, {24, 4}, {10, 6}, {4, 40}} {
		text := fmt.Appendf(nil, "field = {width = %d, height = %d}", field[0], field[1])
		rules, err := core.ParseRules(core.RuleFile{Text: text}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, seats := range []int{2, 6} {
			players := slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, seats)
			b, err := battle.New(seat.Setup{Mode: seat.Versus, Rules: rules, Goal: 1, Players: players})
			if err != nil {
				t.Fatal(err)
			}
			var c ui.Canvas
			c.Begin(new(scene.Scene), uitest.Env(), scenetest.Viewport(960, 720))
			NewView(b, new(config.Look), nil).Draw(&c, c.Body())
			for _, p := range c.Scene.Previews {
				if p.H < 2*leastCell || p.W < 4*leastCell {
					t.Errorf("field %v, %d seats: a preview has %d×%d pixels", field, seats, p.W, p.H)
				}
			}
		}
	}
}

func TestTheCalendarSaysWhenTheNextDailyBegins(t *testing.T) {
	var c ui.Canvas
	c.Begin(new(scene.Scene), uitest.Env(), scenetest.Viewport(960, 720))
	tokyo := time.FixedZone("JST", 9*60*60)
	DrawCalendar(&c, c.Body(), nil, time.Date(2026, 3, 15, 3, 58, 0, 0, tokyo), 0)
	if !slices.ContainsFunc(c.Scene.Texts, func(text scene.Text) bool { return strings.Contains(text.Words, "at 09:00") }) {
		t.Error("it does not say 09:00")
	}
}
