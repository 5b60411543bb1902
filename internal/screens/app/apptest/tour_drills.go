package apptest

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
)

// OpenDrill starts a kind of drill from the gallery, and waits for its first exercise.
func (r *Rig) OpenDrill(name i18n.Msg) {
	r.Helper()
	r.Open(name)
	r.AwaitExercise()
}

// AwaitExercise waits until a board is on the screen.
func (r *Rig) AwaitExercise() {
	r.Helper()
	r.Await("an exercise", func() bool { return len(r.Draw().Wells) > 0 })
}

// tourDrills starts and ends on the Learn screen.
func (r *Rig) tourDrills(see func(screen, state string)) {
	r.Open("Drills")
	see("drills", "")
	r.OpenDrill("Answer an attack")
	see("exercises", "attack")
	r.Tap("Esc")
	r.OpenDrill("Repair a misdrop")
	see("exercises", "repair")
	r.Tap("Esc")
	r.OpenDrill("Build a spin")
	r.TapMoves(control.Device{}, slices.Repeat([]core.Move{core.MoveHard}, lesson.MaxPuzzlePieces))
	see("exercises", "missed")
	r.Tap("Esc")
	r.Open("Beat the clock")
	see("exercises", "briefing")
	r.Tap("Enter")
	r.AwaitExercise()
	see("exercises", "clock")
	r.Tap("Esc Esc")
}
