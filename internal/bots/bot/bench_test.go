package bot_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// play has an engine place one piece, and returns its move.
func play(tb testing.TB, engine bot.Engine, game *core.Game) bot.Move {
	tb.Helper()
	var pathfinder movegen.Pathfinder
	state, _ := bot.StateOf(game)
	state.MicrosPerRow = 1_000_000
	moves, err := engine.Think(tb.Context(), state, 0)
	if err != nil || len(moves) == 0 {
		tb.Fatalf("got %v, %v", moves, err)
	}
	route, _ := pathfinder.Route(&state.Position, moves[0])
	for _, step := range route {
		game.Do(step.Move(), nil)
	}
	game.Do(core.MoveHard, nil)
	return moves[0]
}

func newGame(tb testing.TB, rulesName string, seed uint64) *core.Game {
	tb.Helper()
	rules, err := core.Builtin(rulesName)
	if err != nil {
		tb.Fatal(err)
	}
	game, err := core.New(core.Setup{Rules: rules, Handling: bot.Handling(), Seed: seed, NoGravity: true})
	if err != nil {
		tb.Fatal(err)
	}
	return &game
}

func BenchmarkMove(b *testing.B) {
	for name, skill := range map[string]bot.Skill{
		"weights": {Depth: 8, Width: 100}, "model": bot.SkillOf(bot.MaxStrength),
	} {
		b.Run(name, func(b *testing.B) {
			engine, game := skill.NewEngine(0), newGame(b, "modern", 1)
			for b.Loop() {
				play(b, engine, game)
				if game.Status().Pieces%6 == 0 && game.StackHeight() < 10 {
					game.Raise(2, nil)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(bot.NodesOf(engine)), "ns/node")
		})
	}
}
