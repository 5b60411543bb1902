package botplay_test

import (
	"testing"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

func TestTheBotSurvivesGarbageAlone(t *testing.T) {
	const pieces, timer = 200, "source = 'timer'\ntimer_ms = 8000\n"
	for _, keys := range []string{
		timer + "messiness = 70",
		timer + "messiness = 30\nhole_width = 3",
		"source = 'attacks'\ncancels = false\nmessiness = 30",
	} {
		setup := playtest.HeaderWith(t, seat.Marathon, "modern", "[garbage]\n"+keys).Setup
		setup.Players = []seat.Player{botplay.Player(7)}
		enough := func(s *seat.Seat) bool { return s.Stats().Pieces >= pieces }
		s, err := botplay.RunHeadless(setup, bot.New(7, 1), botplay.PaceOf(7), enough)
		if err != nil {
			t.Fatal(err)
		}
		if s.Over() || s.Game().Dug() < 10 {
			t.Errorf("with %q it is %q after %d pieces and %d rows dug", keys, s.Outcome(), s.Stats().Pieces, s.Game().Dug())
		}
	}
}
