package title_test

import (
	"testing"

	"minofall/internal/online/link"
	"minofall/internal/screens/app/apptest"
)

func TestPastingOpensADiagramOrAnInvite(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	for text, why := range map[string]string{
		"good morning": "no fumen or invite", "v115@vhAAg": "cut short", "`ACFH-JKLN`": "needs a server",
	} {
		r.Paste(text)
		r.Expect("title", why)
		r.Relaunch() // or the next notice would wait its turn
	}
	r.Paste("Try [this](https://example.org/?D115@vhAAgH).")
	r.Expect("editor")
	r.Relaunch()
	var dialled string
	r.Dial = func(server string, _ func()) link.Conn {
		dialled = server
		return new(apptest.ScriptedConn)
	}
	r.Paste("Join me (room.example/ACFH–JKLN)!")
	r.Expect("ask guest", "ws://room.example:47470")
	if dialled != "" {
		t.Errorf("it dialled %q before the player had agreed", dialled)
	}
	r.Until("the question to take presses", r.App.TakesPresses)
	r.Tap("Enter")
	r.Expect("connecting")
	if dialled != "ws://room.example:47470" {
		t.Errorf("it dialled %q", dialled)
	}
	r.Tap("Esc")
	r.Expect("online")
}
