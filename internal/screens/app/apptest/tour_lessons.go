package apptest

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
)

// tourLessons starts and ends on the Learn screen.
func (r *Rig) tourLessons(see func(screen, state string)) {
	r.Open("Lessons")
	see("lessons", "")
	for i, id := range lesson.IDs() {
		l, err := lesson.Load(i)
		if err != nil {
			r.Fatal(err)
		}
		if i == lesson.FirstCourse {
			r.Tap("T")
			see("lessons", "second")
		}
		r.Open(i18n.Msg(l.Title))
		see("lesson", id)
		switch id {
		case "move":
			r.Tap("Space")
			see("lesson", "failed")
			r.Tap("R Left Left Left Space Right Right Space")
			see("lesson", "solved")
		case "wall":
			r.Tap("Left Left Left Space")
			see("lesson", "extra-keys")
		case "spin-triple":
			r.Mouse(control.MouseDown, control.MouseLeft, 1, 1)
			see("lesson", "mouse")
			r.TapOn(Pad(1), control.PadUp)
			see("lesson", "pad-failed")
			r.Tap("H Right Right Right Right")
			see("lesson", "kick")
		case "spin-s", "opponent":
			for position, state := range []string{"-second", "-third"} {
				r.TapMoves(control.Device{}, l.Positions[position].Solution)
				r.Tap("Enter")
				see("lesson", id+state)
			}
			r.Tap("H Right Right Right")
			see("lesson", id+"-shown")
		}
		r.Tap("Esc")
	}
	r.Tap("T")
	see("lessons", "begun")
	// The title's line is at its longest before "Downstack combos".
	ids := lesson.IDs()
	for _, id := range ids[:slices.Index(ids, "downstack")] {
		r.Store.Learning().Set("lesson."+id, 1)
	}
	r.Tap("Esc Esc")
	see("title", "course")
	r.Open("Learn")
}
