package review_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/dev/cputime"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

// BenchmarkFirstRound times a match's review from the Review key to the moments of its first round. The match is
// a first to three between equal bots. Weak play takes longest a piece, and strong play has the most pieces.
func BenchmarkFirstRound(b *testing.B) {
	for _, strength := range []int{1, 3, 6} {
		b.Run(fmt.Sprint("strength-", strength), func(b *testing.B) {
			journal, pieces := evenMatch(b, strength)
			benchmarkFirstRound(b, journal)
			b.ReportMetric(float64(pieces), "pieces")
		})
	}
}

// evenMatch also returns the first seat's pieces in the first round.
func evenMatch(b *testing.B, strength int) (journal *replay.Journal, pieces int) {
	header := playtest.Header(b, seat.Versus, "league", 1)
	header.Goal, header.Players = 3, slices.Repeat([]seat.Player{botplay.Player(strength)}, 2)
	session := playtest.Start(b, header)
	defer session.Close()
	for i := range header.Players {
		pace := botplay.Pace{PiecesPerSecond: 2 + 0.3*float64(i)}
		session.SetController(i, botplay.NewController(bot.New(strength, uint64(i)), pace, botplay.WaitForAnswers()))
	}
	for match := session.Battle(); !match.Over(); session.Log().Reset() {
		session.Advance(20)
		if match.Seat(0).Round() == 0 {
			pieces = match.Seat(0).Stats().Pieces
		}
	}
	session.Save()
	return session.Journal(), pieces
}

func benchmarkFirstRound(b *testing.B, journal *replay.Journal) {
	var cpu time.Duration
	for b.Loop() {
		b.StopTimer()
		r := apptest.New(b, b.TempDir())
		r.DropReplay(journal)
		r.Impatient = true
		before := cputime.Used(b)
		b.StartTimer()
		r.Tap("G")
		r.Await("the moments", func() bool { return r.Shows("N: Moments") })
		b.StopTimer()
		cpu += cputime.Used(b) - before
		r.Tap("Esc")
		r.Impatient = false
		r.Settle()
		b.StartTimer()
	}
	b.ReportMetric(cpu.Seconds()/float64(b.N), "CPU-s")
}
