package review_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minofall/internal/bots/bot"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

//nolint:gochecknoglobals // flags
var (
	figureGames = flag.Int("games", 0, "print the figures of docs/dev/measurements.md, from this many games for each")
	firstSeed   = flag.Int("seed", 2, "the seed of the first game of each figure")
	showBoards  = flag.Bool("boards", false, "with -games, also draw each mistake")
)

func needGames(t *testing.T) {
	t.Helper()
	if *figureGames == 0 {
		t.Skip("run with -games N -v")
	}
}

// figureGamesOf returns a game of each mode, and Marathon under other rules.
func figureGamesOf() (games []botGame) {
	for _, mode := range seat.Modes() {
		games = append(games, botGame{mode: mode, rules: "modern", pieces: 100})
	}
	return append(games,
		botGame{mode: seat.Marathon, rules: "retro", level: 18, pieces: 100},
		botGame{mode: seat.Marathon, rules: "arcade", pieces: 100},
		botGame{mode: seat.Versus, rules: "league", pieces: 100})
}

// tally reviews games by fresh engines, and prints one line about them all.
func tally(t *testing.T, game botGame, player string, newEngine func(seed int) bot.Engine) {
	t.Helper()
	var all review.Report
	var accuracies []float64
	sum := 0.0
	for game.seed = *firstSeed; game.seed < *firstSeed+*figureGames; game.seed++ {
		report := graded(t, game.playedBy(t, newEngine(game.seed)))
		accuracies, sum = append(accuracies, report.Accuracy()), sum+report.Accuracy()
		for _, m := range report.Moves {
			if *showBoards && m.Grade.IsMistake() {
				t.Log("\n" + picture(&m))
			}
			all.Add(m)
		}
	}
	t.Logf("%-8s %-6s %-12s accuracy %5.1f (%.0f to %.0f), mistakes %4.1f%% of %d, grades %v", game.mode, game.rules, player,
		sum/float64(len(accuracies)), slices.Min(accuracies), slices.Max(accuracies),
		100*float64(mistakesIn(&all))/float64(len(all.Moves)), len(all.Moves), all.Counts)
}

func TestFiguresStrongPlayers(t *testing.T) {
	needGames(t)
	for _, game := range figureGamesOf() {
		t.Run(string(game.mode)+"-"+game.rules, func(t *testing.T) {
			tally(t, game, "strong", func(int) bot.Engine { return strongPlayer(game.mode) })
			if game.mode == seat.Sprint || game.mode == seat.Marathon || game.mode == seat.Dig {
				tally(t, game, "non-spinner", func(int) bot.Engine { return nonSpinner() })
			}
		})
	}
}

func TestFiguresPlanted(t *testing.T) {
	needGames(t)
	for _, game := range figureGamesOf() {
		var planted, found, wronged int
		for game.seed, game.pieces = *firstSeed, 60; game.seed < *firstSeed+*figureGames; game.seed++ {
			p, f, w := plantedScore(t, game)
			planted, found, wronged = planted+p, found+f, wronged+w
		}
		t.Logf("%-8s %-6s planted %d, found %d, right moves called mistakes %d", game.mode, game.rules, planted, found, wronged)
	}
}

func TestFiguresStrengths(t *testing.T) {
	needGames(t)
	for _, rules := range []string{"modern", "league", "retro"} {
		for strength := 1; strength <= bot.MaxStrength; strength++ {
			t.Run(fmt.Sprint(rules, "-", strength), func(t *testing.T) {
				game := botGame{mode: seat.Marathon, rules: rules, pieces: 100}
				tally(t, game, fmt.Sprint("strength ", strength), func(seed int) bot.Engine { return bot.New(strength, uint64(seed)) })
			})
		}
	}
}

func TestFiguresGoalEngines(t *testing.T) {
	needGames(t)
	for _, mode := range seat.Modes() {
		for _, strength := range []int{2, 4, 6, 10} {
			t.Run(fmt.Sprint(mode, strength), func(t *testing.T) {
				tally(t, botGame{mode: mode, rules: "modern", pieces: 100}, fmt.Sprint("strength ", strength),
					func(seed int) bot.Engine { return review.GoalOf(mode).NewEngine(strength, uint64(seed)) })
			})
		}
	}
}

// picture draws a move's position twice: with the move played, and with the better one.
func picture(m *review.Move) string {
	game, state := &m.Decision.Game, m.Decision.State()
	var text strings.Builder
	fmt.Fprintf(&text, "piece %d, %v, loss %d: %v in play, hold %v, incoming %d, next ", m.Piece, m.Grade, m.Loss, state.Piece.Kind, state.Held.Kind, state.Incoming)
	for _, p := range state.Next {
		text.WriteString(p.Kind.String())
	}
	for y := game.StackHeight() + 2; y >= 0; y-- {
		text.WriteString("\n")
		for _, move := range []bot.Move{m.Played, m.Better} {
			row := []byte(strings.Repeat(".", game.Rules().Traits().Width))
			for x := range row {
				if game.Row(y)>>x&1 != 0 {
					row[x] = '#'
				}
			}
			for _, c := range game.Rules().Cells(move.Piece) {
				if c.Y == y {
					row[c.X] = move.Piece.Kind.String()[0]
				}
			}
			fmt.Fprintf(&text, "%s  ", row)
		}
	}
	return text.String()
}

// BenchmarkRun gives the time of one core for a game of 100 pieces.
// A weak player's takes longest, with more to confirm.
func BenchmarkRun(b *testing.B) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Zen, seat.Versus} {
		for _, strength := range []int{1, 3, 10} {
			b.Run(fmt.Sprint(mode, "-", strength), func(b *testing.B) {
				benchmarkRun(b, botGame{mode: mode, seed: 1, pieces: 100}.playedBy(b, bot.New(strength, 1)))
			})
		}
	}
	b.Run("zen-mashed", func(b *testing.B) { benchmarkRun(b, mashed(b, playtest.Header(b, seat.Zen, "modern", 1), 100)) })
}

func benchmarkRun(b *testing.B, viewer *play.Viewer) {
	b.Helper()
	b.ReportAllocs()
	b.ResetTimer()
	for range b.N {
		report, err := review.Run(context.Background(), viewer, 0, review.Options{Workers: 1})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(report.Moves)), "pieces")
	}
}
