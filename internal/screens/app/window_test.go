package app_test

import (
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestAMaximisedSizeIsNotSaved(t *testing.T) {
	screen, maximised := control.Input{Kind: control.Resized, X: 1920, Y: 1050}, control.Input{Kind: control.Maximised}
	for _, inputs := range [][]control.Input{
		{screen, maximised}, {maximised, screen, maximised}, {screen, maximised, screen, maximised},
	} {
		r := apptest.New(t, t.TempDir())
		r.Send(control.Input{Kind: control.Resized, X: 800, Y: 500})
		r.Wait(300)
		for _, in := range inputs {
			r.Send(in)
		}
		r.Relaunch()
		if got := r.Settings.Window; got.Width != 800 || got.Height != 500 {
			t.Errorf("after %d inputs, %+v was saved", len(inputs), got)
		}
	}
}

func TestThePlayerIsToldOfAnUnmappedPad(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Send(control.Input{Kind: control.PadUnmapped, Device: control.Device{Kind: control.Pad, Name: "Odd stick"}})
	r.Expect("title", "Odd stick is not a known pad", "gamecontrollerdb.txt")
}
