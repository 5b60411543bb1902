package library_test

import (
	"path/filepath"
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestRecordsFromBeforeARuleChangeStayListedAndSaySo(t *testing.T) {
	const note = "Before these rules changed"
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Rules = "mine"
	for _, text := range []string{"field.height = 18", "field.height = 16"} {
		apptest.WriteFile(t, filepath.Join(r.Rules.Path(), "mine.toml"), text)
		r.Click("Play")
		r.Wait(apptest.Countdown)
		r.TopOut()
		r.AwaitResults()
		r.Tap("Esc")
	}
	r.Click("Records")
	if r.Shows(note) {
		t.Error("it opens on the older table")
	}
	r.Tap("Right")
	r.Expect("records", note)
	r.Tap("Enter")
	r.Expect("viewer")
	if r.Scene.Wells[0].Rows != 18 {
		t.Errorf("the older table's replay has %d rows", r.Scene.Wells[0].Rows)
	}
}

func TestTablesOfUnsavedCustomGamesSayWhatEachChanges(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Solo")
	r.Open("Custom game")
	for _, width := range []string{"8", "6"} {
		r.Clipboard.Holds = "base = 'modern'\nfield.width = " + width
		r.Chord(control.Paste)
		r.Open("Play")
		r.Wait(apptest.Countdown)
		r.TopOut()
		r.AwaitResults()
		r.Tap("Esc")
	}
	r.Relaunch()
	r.Click("Records")
	for _, changes := range []string{"Width: 6", "Width: 8"} {
		r.Expect("records", "Modern, changed", changes)
		if r.Shows("Before these rules changed") {
			t.Errorf("the table with %q is called outdated", changes)
		}
		r.Tap("Right")
	}
}
