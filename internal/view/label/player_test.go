package label_test

import (
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/view/label"
)

func TestComputerPlayersOfOneStrengthAreToldApart(t *testing.T) {
	players := []seat.Player{
		{Strength: 3}, {Name: "Ada"}, {Strength: 5}, {Strength: 3, Name: "Cold Clear"}, {Strength: 3}, {}, {},
	}
	for seat, want := range []string{
		"Computer 3A", "Ada", "Computer 5", "Cold Clear", "Computer 3B", "Player 6", "Player 7",
	} {
		if got := label.Among(new(i18n.Translator), players, seat); got != want {
			t.Errorf("seat %d is %q, want %q", seat, got, want)
		}
	}
}
