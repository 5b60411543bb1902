package review

import (
	"testing"

	"minofall/internal/teach/reason"
)

func TestEachGoalHasItsStakes(t *testing.T) {
	for goal, want := range map[Goal]reason.Stakes{
		ForScore:    {Bonuses: true, Spins: true},
		ForPractice: {Bonuses: true, Spins: true},
		ForAttack:   {Bonuses: true, Spins: true, Attack: true},
		ForSpeed:    {LinesLeft: 7},
		ForDigging:  {GarbageLeft: 2},
		ForCombo:    {OnlyCombo: true},
		ForSurvival: {},
	} {
		d, _ := drawnChoice(t, goal, "OI", "XXXX.XXXXX XXXXXXXXX.")
		d.LinesLeft = 7
		if got := stakesOf(d); got != want {
			t.Errorf("goal %d has the stakes %+v, want %+v", goal, got, want)
		}
	}
}
