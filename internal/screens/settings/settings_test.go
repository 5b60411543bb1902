package settings_test

import (
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestClearingEveryBindingLocksNobodyOut(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Click("Controls")
	r.Tap(strings.Repeat("Down Delete ", int(control.LastAction)))
	if r.Settings.Controls.Keyboard != (control.Bindings{}) {
		t.Fatal("some bindings are left")
	}
	r.Tap("Esc Esc Home Enter Esc")
	r.Expect("pause")
	r.Tap("T Down Enter End Enter Right Enter")
	if r.Settings.Controls.Keyboard != control.DefaultControls().Keyboard {
		t.Error("Reset did not bring the bindings back")
	}
}

func TestEachModelOfPadHasItsOwnBindings(t *testing.T) {
	r, pad := apptest.New(t, t.TempDir()), apptest.Pad(1)
	r.Send(control.Input{Kind: control.PadAdded, Device: pad})
	r.Click("Settings")
	r.TapOn(pad, control.PadDown, control.PadA, control.PadDown, control.PadA, control.PadLeftStick)
	r.Relaunch()
	other := control.Device{Kind: control.Pad, Model: "ffff"}
	if c := &r.Settings.Controls; c.For(apptest.Pad(9)).Action(control.PadLeftStick) != control.MoveLeft ||
		c.For(other).Action(control.PadLeftStick) != control.NoAction {
		t.Error("the binding did not stay with its model")
	}
}

func TestHandlingCanBeTriedAndAppliesAfterAPause(t *testing.T) {
	r := apptest.Playing(t, seat.Marathon, "modern")
	slide := func() {
		t.Helper()
		r.Send(r.Input(control.Press, control.Device{}, control.KeyLeft))
		r.Wait(100)
		if r.LeftEdge(0) != 0 {
			t.Errorf("on %s the piece is at column %d after 100 ms, want the wall", r.Screen(), r.LeftEdge(0))
		}
		r.Send(r.Input(control.Release, control.Device{}, control.KeyLeft))
	}
	r.Tap("P T Enter Right Right T")
	r.Expect("handling", "Fast", "100 ms", "Instant")
	slide()
	r.Tap("Esc Esc Esc Esc")
	r.Wait(apptest.Countdown)
	slide()
}

func TestTheLanguageChangesAtOnce(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Settings")
	r.Tap("End Right Right")
	r.Expect("settings", "设置")
	r.Tap("Right")
	r.Expect("settings", "設定")
	if !r.Scene.Style.TraditionalHan {
		t.Error("Traditional Chinese is set in the simplified face")
	}
}
