package botplay_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/seat"
)

// There is no gravity, as there is next to none early in versus.
func TestTheBotSpinsAndSurgesUnderLeague(t *testing.T) {
	setup := botSetup(t, "league", 2024, bot.MaxStrength)
	setup.Mode, setup.NoGravity = seat.Zen, true
	s := emptySeats(t, setup)
	defer s.Close()
	botplay.SeatBots(s, nil, botplay.WaitForAnswers())
	stats, otherSpins := s.Battle().Seat(0).Stats(), 0
	// The short run stops as soon as it has seen what it looks for.
	seen := func() bool { return otherSpins > 0 && stats.LongestBackToBack >= 4 }
	for stats.Pieces < 300 && !s.Battle().Over() && (!testing.Short() || !seen()) {
		s.Log().Reset()
		s.Advance(100)
		for _, e := range s.Log()[0] {
			switch {
			case e.Type == core.Wiped:
				t.Errorf("it topped out at piece %d", stats.Pieces)
			case e.Type == core.Locked && e.Clear.Lines > 0 && e.Clear.Spin != core.NoSpin && e.Piece.Kind != core.T:
				otherSpins++
			}
		}
	}
	if !seen() {
		t.Errorf("%d spins of pieces other than T, and back-to-back only up to %d", otherSpins, stats.LongestBackToBack)
	}
}
