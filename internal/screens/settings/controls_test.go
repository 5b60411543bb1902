package settings_test

import (
	"slices"
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func onControls(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Click("Controls")
	return r
}

func TestEveryChangeOfBindingsIsAnnounced(t *testing.T) {
	r := onControls(t)
	r.Click("Turn right")
	r.Tap("K")
	r.Expect("controls", "K is now “Turn right”", "so X was taken off")
	r.Click("Half turn")
	r.Tap("A")
	r.Expect("controls", "A is now “Half turn”", "A is no longer “Move left”")
	r.Tap("Enter V")
	r.Expect("controls", "V is no longer “Half turn”")

	r.Relaunch()
	keys := &r.Settings.Controls.Keyboard
	for action, want := range map[control.Action][]control.Control{
		control.MoveLeft: {control.KeyLeft},
		control.TurnHalf: {control.KeyA},
		control.TurnCW:   {control.KeyUp, control.KeyW, control.KeyU, control.KeyK},
	} {
		if got := keys.Of(action); !slices.Equal(got, want) {
			t.Errorf("%s is bound to %v, want %v", action, got, want)
		}
	}
	r.Click("Learn")
	r.Click("How to play")
	if !slices.Contains(r.Words(), "A") || slices.Contains(r.Words(), "V") {
		t.Errorf("the guide shows %q", r.Words())
	}
}

func TestAKeyMovesBetweenTheHalvesOfAKeyboard(t *testing.T) {
	r := onControls(t)
	r.Tap("Home Right Right Down Enter A")
	if c := &r.Settings.Controls; c.LeftKeys.Action(control.KeyA) != control.NoAction ||
		c.RightKeys.Action(control.KeyA) != control.MoveLeft {
		t.Error("A did not go from the left half to the right")
	}
}

func TestAConflictInTheFileIsMarked(t *testing.T) {
	r := onControls(t)
	r.Settings.Controls.Keyboard.Bind(control.HardDrop, control.KeyX)
	r.Tap("Home Down Down Down Down")
	r.Expect("controls", "! X", "X is also bound to “Turn right”")
}

func TestAPadBacksOutOfBindingUnlessTheButtonIsHeld(t *testing.T) {
	r, pad := apptest.New(t, t.TempDir()), apptest.Pad(1)
	r.Send(control.Input{Kind: control.PadAdded, Device: pad})
	r.Click("Settings")
	r.TapOn(pad, control.PadDown, control.PadA, control.PadDown, control.PadA)
	r.Expect("controls", "Press a button", "B cancels")
	r.TapOn(pad, control.PadB)
	r.Expect("controls")
	if r.Shows("Press a button") || r.Settings.Controls.For(pad).Action(control.PadB) != control.TurnCCW {
		t.Fatal("a tap of B did not just cancel")
	}

	r.TapOn(pad, control.PadA)
	r.Send(r.Input(control.Press, pad, control.PadB))
	r.Wait(700)
	r.Send(r.Input(control.Release, pad, control.PadB))
	r.Expect("controls", "B is now “Move left”")
	if r.Settings.Controls.For(pad).Action(control.PadB) != control.MoveLeft {
		t.Error("holding B did not bind it")
	}
}

func TestDASCanBeSetToTheMillisecond(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Click("Handling")
	r.Tap("Down Left Left")
	r.Expect("handling", "165 ms")
	r.Tap("1 1 7")
	r.Expect("handling", "117 ms")
	r.Tap("Down Num9")
	r.Relaunch()
	if h := r.Settings.Handling[0]; h.DAS != 117 || h.ARR != 9 {
		t.Errorf("DAS is %d and ARR %d, want 117 and 9", h.DAS, h.ARR)
	}

	r.Click("Settings")
	r.Click("Handling")
	r.TapOn(apptest.Pad(1), control.PadDown)
	r.Send(r.Input(control.Press, apptest.Pad(1), control.PadLeft))
	r.Wait(2500)
	if r.Settings.Handling[0].DAS != 0 {
		t.Errorf("holding left got only as far as %d ms", r.Settings.Handling[0].DAS)
	}
}
