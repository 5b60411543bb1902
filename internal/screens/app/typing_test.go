package app_test

import (
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestShortcutsRestInAFieldAndBackspaceRepeats(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.OpenPrompt()
	r.Type("my quad twist")
	r.Expect("prompt", "my quad twist")
	if r.Settings.Sound.Muted {
		t.Error("typing an M muted the sound")
	}
	// One goes at the press, one 350 ms later, and then one every 60 ms.
	r.Send(r.Input(control.Press, control.Device{}, control.KeyBackspace))
	r.Wait(350 + 4*60)
	r.Send(r.Input(control.Release, control.Device{}, control.KeyBackspace))
	r.Wait(1000)
	r.Expect("prompt", "my quad", "7 / ")
	if !r.Scene.IsStill() {
		t.Error("a field that nobody touches asks for frames")
	}
	r.Tap("Esc M")
	if !r.Settings.Sound.Muted {
		t.Error("M does not mute once the field has gone")
	}
}
