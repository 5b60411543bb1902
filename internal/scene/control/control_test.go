package control

import (
	"slices"
	"testing"

	"minofall/core"
)

func TestEveryControlSurvivesTheSettingsFile(t *testing.T) {
	for c := Control(1); c <= RightTrigger; c++ {
		if got, ok := Parse(c.String(), c.OnPad()); !ok || got != c {
			t.Errorf("%d is written %q, which reads as %d", c, c, got)
		}
		for family := Xbox; family <= Nintendo; family++ {
			if c.OnPad() && family.Label(c) == "" {
				t.Errorf("family %d has no label for %s", family, c)
			}
		}
	}
}

func TestTheFirstActionsAreTheGamesButtons(t *testing.T) {
	for action, want := range map[Action]core.Button{
		MoveLeft: core.Left, MoveRight: core.Right, SoftDrop: core.SoftDrop, HardDrop: core.HardDrop,
		TurnCW: core.TurnCW, TurnCCW: core.TurnCCW, TurnHalf: core.TurnHalf, Hold: core.Hold,
	} {
		if got, ok := action.Button(); !ok || got != want {
			t.Errorf("%s holds %s, want %s", action, got, want)
		}
	}
}

func TestAFifthBindingPushesOutTheOldest(t *testing.T) {
	b := Bindings{Hold: {KeyA, KeyB, KeyC, KeyD}}
	if b.Bind(Hold, KeyE) != KeyA || !slices.Equal(b.Of(Hold), []Control{KeyB, KeyC, KeyD, KeyE}) {
		t.Errorf("got %v", b.Of(Hold))
	}
}
