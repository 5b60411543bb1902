package botplay_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/seat"
)

func TestEqualBotsDoNotMirrorEachOtherOnline(t *testing.T) {
	rules, err := core.Builtin("league")
	if err != nil {
		t.Fatal(err)
	}
	const pieces = 40
	for strength := 7; strength <= 10; strength++ {
		solo := seat.Setup{Mode: seat.Marathon, Rules: rules, Seed: 1, Players: []seat.Player{botplay.Player(strength)}}
		var attacks [2][pieces + 1]int
		for index := range attacks {
			engine := botplay.EngineFor(&seat.Setup{Online: true, Seed: 1}, index, strength)
			_, err := botplay.RunHeadless(solo, engine, botplay.PaceOf(strength), func(m *seat.Seat) bool {
				attacks[index][m.Stats().Pieces] = m.Stats().Attack
				return m.Stats().Pieces == pieces
			})
			if err != nil {
				t.Fatal(err)
			}
		}
		if attacks[0] == attacks[1] {
			t.Errorf("at strength %d, both seats make the same attacks with the same pieces", strength)
		}
	}
}
