package review_test

import (
	"context"
	"fmt"
	"testing"

	"minofall/internal/bots/bot"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// BenchmarkRun gives the time of one core for a game of 100 pieces.
// A weak player's takes longest, with more to confirm.
func BenchmarkRun(b *testing.B) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Zen, seat.Versus} {
		for _, strength := range []int{1, 3, 10} {
			b.Run(fmt.Sprint(mode, "-", strength), func(b *testing.B) {
				benchmarkRun(b, reviewtest.Game{Mode: mode, Seed: 1, Pieces: 100}.PlayedBy(bot.New(strength, 1)))
			})
		}
	}
	b.Run("zen-mashed", func(b *testing.B) {
		benchmarkRun(b, mashed(b, playtest.Header(b, seat.Zen, "modern", 1), 100))
	})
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
