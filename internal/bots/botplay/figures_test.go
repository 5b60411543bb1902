package botplay_test

import (
	"flag"
	"fmt"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/seat"
)

var leaguePieces = flag.Int("league", 300, "how many pieces to count League's spins in") //nolint:gochecknoglobals // flags have to be declared before the tests run

// With -v this prints the figures that the manual gives. There is no gravity, as there is next to none early in versus.
func TestTheBotSpinsAndSurgesUnderLeague(t *testing.T) {
	setup := botSetup(t, "league", 2024, bot.MaxStrength)
	setup.Mode, setup.NoGravity = seat.Zen, true
	s := emptySeats(t, setup)
	defer s.Close()
	botplay.SeatBots(s, nil, botplay.WaitForAnswers())
	clears, m := map[string]int{}, s.Battle().Seat(0)
	otherSpins, longestRun := 0, 0
	for ; m.Stats().Pieces < *leaguePieces && !m.Over(); s.Log().Reset() {
		s.Advance(100)
		for _, e := range s.Log()[0] {
			c := &e.Clear
			switch {
			case e.Type == core.Wiped:
				t.Errorf("it topped out at piece %d", m.Stats().Pieces)
			case e.Type != core.Locked || c.Lines == 0:
			case c.Spin == core.NoSpin:
				clears[fmt.Sprintf("%d lines", c.Lines)]++
				clears["surges"] += min(c.Surge, 1)
				clears["surge rows"] += c.Surge
			default:
				clears[fmt.Sprintf("%v %v", e.Piece.Kind, c.Spin)]++
				if e.Piece.Kind != core.T {
					otherSpins++
				}
			}
			longestRun = max(longestRun, c.BackToBack)
		}
	}
	stats := m.Stats()
	t.Logf("%.3f rows a piece in %d pieces, back-to-back up to %d: %v", float64(stats.Attack)/float64(stats.Pieces), stats.Pieces, longestRun, clears)
	if otherSpins == 0 || longestRun < 4 {
		t.Errorf("%d spins of pieces other than T, and back-to-back only up to %d", otherSpins, longestRun)
	}
}
