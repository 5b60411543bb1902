package hud

import (
	"fmt"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

func TestEveryLayoutSaysWhatWouldFailACustomGame(t *testing.T) {
	const crowded = "pieces.hold = true\ngarbage.source = 'timer'\n" +
		"goal = {count = 'lines', target = 40, only = 'quads', no_faults = true, keep_combo = true}"
	for _, base := range []string{"modern", "retro", "arcade", "wide"} {
		rules, err := core.ParseRules(core.RuleFile{Text: fmt.Appendf(nil, "base = %q\n%s", base, crowded)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		players := []seat.Player{{Handling: core.DefaultHandling()}}
		mode, level := seat.Custom.For(rules), rules.Traits().FirstLevel
		b, err := battle.New(seat.Setup{Mode: mode, Rules: rules, Level: level, Players: players})
		if err != nil {
			t.Fatal(err)
		}
		for _, size := range [][2]int{{640, 720}, {960, 720}, {1920, 1080}} {
			var c ui.Canvas
			c.Begin(new(scene.Scene), uitest.Env(), scenetest.Viewport(size[0], size[1]))
			NewView(b, new(config.Look), func() *records.Summary { return nil }).Draw(&c, c.Body())
			for _, words := range []string{"Quads only", "No finesse faults", "Keep the combo"} {
				if !slices.ContainsFunc(c.Scene.Texts, func(text scene.Text) bool { return text.Words == words }) {
					t.Errorf("%s at %v does not say %q", base, size, words)
				}
			}
		}
	}
}
