package apptest

import (
	"strings"

	"minofall/internal/files/desktop"
	"minofall/internal/files/media"
	"minofall/internal/scene/control"
)

func (r *Rig) tourSettings(see func(screen, state string)) {
	open := func(row int) { r.Tap("Home " + strings.Repeat("Down ", row) + "Enter") }
	// Each row is visited, because each has a line of help.
	rows := func(screen, state string, count int) {
		r.Tap("End")
		for range count {
			see(screen, state)
			r.Tap("Up")
		}
	}
	rows("settings", "", 8)
	r.tourDesktop(see)
	for row, page := range []struct {
		screen string
		rows   int
	}{{"handling", 10}, {"controls", 15}, {"video", 4}, {"look", 13}, {"sound", 5}} {
		open(row)
		rows(page.screen, "", page.rows)
		r.Tap("Esc")
	}
	open(4)
	r.Settings.Sound.Tune = "Evening.flac"
	r.Tap("End")
	see("sound", "tune")
	r.Tap("Right Esc")
	r.Settings.Look.Backdrop = "gone.jpg"
	open(3)
	r.Tap("End Up Up Up")
	see("look", "no-picture")
	r.Settings.Look.Backdrop = media.Scenery
	r.Tap("Esc")
	open(1)
	r.Tap("Down Enter")
	see("controls", "capture")
	r.Tap("Space")
	see("controls", "taken")
	r.Tap("Enter Space")
	r.Settings.Controls.Keyboard.Bind(control.HardDrop, control.KeySpace)
	r.Settings.Controls.Keyboard.Bind(control.HardDrop, control.KeyLeft)
	r.Tap("Down Up")
	see("controls", "conflict")
	r.Settings.Controls.Keyboard = control.DefaultControls().Keyboard
	r.Tap("Home Left")
	rows("controls", "pad", 4)
	r.Tap("Esc")
}

func (r *Rig) tourDesktop(see func(screen, state string)) {
	if !desktop.Supported {
		return
	}
	for state, name := range []string{
		desktop.Absent: "", desktop.Registered: "added", desktop.Moved: "moved", desktop.Packaged: "installed",
	} {
		r.Desktop.Now = desktop.State(state)
		r.Tap("End Up Enter")
		see("desktop", name)
		r.Tap("Esc")
	}
}
