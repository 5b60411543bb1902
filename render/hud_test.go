package render

import (
	"fmt"
	"image"
	"log/slog"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// botsAtPlay returns a battle that bots have played for a while. Every third seat is left to top out.
func botsAtPlay(t *testing.T, mode seat.Mode, rulesName string, seats, ms int) *battle.Battle {
	t.Helper()
	rules, err := core.Builtin(rulesName)
	must(t, err)
	s, err := play.Start(replay.Header{Setup: seat.Setup{
		Mode: mode, Goal: mode.UsualGoal(rules), Rules: rules, Seed: 1,
		Players: slices.Repeat([]seat.Player{botplay.Player(3)}, seats),
	}})
	must(t, err)
	defer s.Close()
	for seat := range seats {
		if seat%3 != 2 {
			player, pace := bot.New(3, uint64(seat)), botplay.Pace{PiecesPerSecond: 2}
			s.SetController(seat, botplay.NewController(player, pace, botplay.WaitForAnswers()))
			continue
		}
		for range 20 {
			s.Tap(seat, core.HardDrop)
			s.Advance(20)
		}
	}
	s.Advance(ms)
	if seats > 1 {
		s.Battle().Seat(0).Game().Receive(4)
		s.Battle().Seat(1).Game().Receive(7)
	}
	return s.Battle()
}

// The tour has no stop for these: a game well under way, a look in a mode that is not its usual one, or a crowd.
func TestEveryHUDFitsIsReadableAndAllocatesNothing(t *testing.T) {
	sel, canvases := selected(t), newCanvasPool(t)
	sizes := []image.Point{{320, 240}, {640, 480}, {1920, 1080}, {600, 1000}, {720, 720}}
	if testing.Short() && sel.folder == "" {
		sizes = sizes[:2]
	}
	for _, game := range []struct {
		mode      seat.Mode
		rules     string
		seats, ms int
	}{
		{seat.Sprint, "modern", 1, 35_000}, {seat.Marathon, "retro", 1, 40_000},
		{seat.Sprint, "retro", 1, 20_000}, {seat.Combo, "retro", 1, 0},
		{seat.Marathon, "arcade", 1, 100_000}, {seat.Ultra, "arcade", 1, 10_000},
		{seat.Sprint, "wide", 1, 10_000}, {seat.Dig, "paper", 1, 10_000},
		{seat.Versus, "modern", 2, 15_000}, {seat.Versus, "retro", 2, 5000},
		{seat.Versus, "modern", 3, 5000}, {seat.Versus, "modern", 7, 10_000}, {seat.Versus, "modern", 16, 5000},
	} {
		b := botsAtPlay(t, game.mode, game.rules, game.seats, game.ms)
		best := &records.Summary{
			LeaderboardKey: records.LeaderboardKey{Mode: game.mode}, Score: 1_234_567, Duration: 56_000,
		}
		for line := range 40 {
			best.Splits = append(best.Splits, 1400*(line+1))
		}
		look := &config.Default().Look
		view := hud.NewView(b, look, func() *records.Summary { return best })
		view.Target = 1
		for seat := range game.seats {
			view.Captions[seat].Note = fmt.Sprint(20*seat, " ms")
		}
		env := &ui.Env{Translator: new(i18n.Translator), Log: slog.Default()}
		var s scene.Scene
		var c ui.Canvas
		for _, size := range sizes {
			draw := func() {
				s.Reset()
				s.Style = look.Style
				c.Begin(&s, env, scenetest.Viewport(size.X, size.Y))
				view.Draw(&c, c.Body())
			}
			name := fmt.Sprintf("hud-%s-%s-%d_%dx%d", game.mode, game.rules, game.seats, size.X, size.Y)
			if allocations := testing.AllocsPerRun(2, draw); allocations > 0 || len(s.Wells) != game.seats {
				t.Errorf("%s: %v allocations and %d wells", name, allocations, len(s.Wells))
			}
			faults := textFaults(t, canvases.get(size, scene.Dark), &s)
			for _, theme := range scenetest.Themes() {
				s.Style.Theme = theme
				if size.X == 640 {
					faults = append(faults, contrastFaults(t, canvases.get(size, theme), &s)...)
				}
			}
			for _, fault := range faults {
				t.Errorf("%s: %s", name, fault)
			}
			sel.saveShots(t, canvases.get(size, scene.Dark), &s, name)
		}
	}
}
