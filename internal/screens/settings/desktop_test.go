//go:build !darwin

package settings_test

import (
	"errors"
	"testing"

	"minofall/internal/files/desktop"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestAPadAddsTheGameToTheDesktopAndRemovesIt(t *testing.T) {
	r, pad := apptest.New(t, t.TempDir()), apptest.Pad(1)
	r.Desktop.Now = desktop.Absent
	r.Send(control.Input{Kind: control.PadAdded, Device: pad})
	r.Click("Settings")
	r.TapOn(pad, control.PadUp, control.PadUp, control.PadA)
	r.Expect("desktop", "Add to the desktop?")
	r.TapOn(pad, control.PadA)
	r.Expect("desktop", "Added to the desktop")
	r.TapOn(pad, control.PadB)

	r.Desktop.Now = desktop.Moved
	r.TapOn(pad, control.PadA)
	r.Expect("desktop", "The game has moved")
	r.TapOn(pad, control.PadA)
	r.Expect("desktop", "Added to the desktop")
	r.TapOn(pad, control.PadRight, control.PadA)
	r.Expect("desktop", "Add to the desktop?")
}

func TestAFailureToAddTheGameIsNamed(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Desktop = apptest.Desktop{Now: desktop.Absent, Err: errors.New("read-only file system")}
	r.Click("Settings")
	r.Click("Desktop")
	r.Click("Add")
	r.Expect("desktop", "Add to the desktop?", "read-only file system")
}

func TestOnlineOffersTheDesktopOnce(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	for i, run := range []struct {
		state   desktop.State
		offered bool
	}{
		{desktop.Packaged, false}, {desktop.Registered, false},
		{desktop.Absent, true}, {desktop.Absent, false}, {desktop.Moved, true},
	} {
		r.Desktop.Now = run.state
		r.Relaunch()
		r.Open("Online")
		r.Wait(4000) // long enough to read it
		if r.Shows("Desktop, in Settings") != run.offered || r.Desktop.Now != run.state {
			t.Errorf("run %d: want an offer: %v, and no change; the screen reads %q", i, run.offered, r.Words())
		}
	}
}
