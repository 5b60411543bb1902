package core_test

import (
	"testing"

	"minofall/core"
)

func TestAScaledAttackCarriesItsFractionsAndCancels(t *testing.T) {
	rules := mustParse(t, "field.width = 4\nattack.clear = [0, 1, 1, 1, 1]\nattack.combo = [0]\nattack.perfect = 1")
	for percent, want := range map[int][4]int{
		0: {1, 1, 1, 1}, 50: {0, 1, 0, 1}, 75: {0, 1, 1, 1}, 125: {1, 1, 1, 2}, 200: {2, 2, 2, 2},
	} {
		game := start(t, core.Setup{Rules: rules, Queue: "IIII", AttackPercent: percent})
		game.Receive(10)
		var got [4]int
		for i := range got {
			do(&game, core.MoveHard)
			for _, playing := game.Piece(); !playing; _, playing = game.Piece() {
				game.Advance(1, nil)
			}
			got[i] = game.Status().LastClear.Attack
		}
		waiting, _ := game.Incoming()
		if total := want[0] + want[1] + want[2] + want[3]; got != want || waiting != 10-total {
			t.Errorf("at %d%%, four singles gave %v and left %d of 10 rows waiting; want %v", percent, got, waiting, want)
		}
	}
}
