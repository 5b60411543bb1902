package scene

import (
	"slices"
	"testing"

	"minofall/core"
)

func TestFiguresAreWrittenAsPeopleReadThem(t *testing.T) {
	for want, figure := range map[string]Figure{
		"0": Count(0), "999": Count(999), "1,002,030": Count(1_002_030), "−1,000": Count(-1000),
		"0.05": Hundredths(5), "1,234.56": Hundredths(123_456),
		"0:00": Clock(999), "59:59": Clock(3_599_999), "1:00:07": Clock(3_607_000),
		"2:16.78": Stopwatch(136_789), "0:01.009": ExactTime(1009),
	} {
		if got := figure.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWordsAreOnlyAPatternBesideAFigure(t *testing.T) {
	for want, text := range map[string]Text{"a {} b": {Words: "a {} b"}, "a 7 b": {Words: "a {} b", Figure: Count(7)}} {
		if got := string(text.AppendTo(nil)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryControlSurvivesTheSettingsFile(t *testing.T) {
	for c := Control(1); c <= RightTrigger; c++ {
		if got, ok := ParseControl(c.String(), c.OnPad()); !ok || got != c {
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
	b.Toggle(Hold, KeyE)
	if !slices.Equal(b.Of(Hold), []Control{KeyB, KeyC, KeyD, KeyE}) {
		t.Errorf("got %v", b.Of(Hold))
	}
}
