package apptest

import (
	"strings"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
)

// tourReview goes from the title screen through the reviews of a few games, and back.
func (r *Rig) tourReview(see func(screen, state string)) {
	r.PlayAndEnd(seat.Sprint, "modern", func() {
		r.Play(14)
		r.Tap("C X Space")
		r.Wait(1500)
		r.Play(16)
	})
	r.Tap("G")
	r.Expect("review")
	see("review", "")
	r.Open("Show the line")
	r.Wait(2500)
	see("review", "line")
	r.Open("Watch")
	see("viewer", "marks")
	r.Tap("G")
	r.Open("Try it again")
	see("try again", "")
	r.Tap("X Space")
	see("try again", "graded")
	r.Tap("Esc Home Down")
	see("review", "first")
	r.Tap("Esc Esc")

	r.PlayAndEnd(seat.Marathon, "retro", func() {
		for range 3 {
			r.Tap(strings.Repeat("Down ", 20))
			r.Wait(17_000)
		}
	})
	r.Tap("G")
	r.Expect("review")
	see("review", "retro")
	r.Tap("Esc Esc")

	r.PlayAndEnd(seat.Zen, "modern", func() {
		r.Tap("Space Space Space")
		r.Send(control.Input{Kind: control.Press, Action: control.Undo})
		r.Send(control.Input{Kind: control.Release, Action: control.Undo})
	})
	r.Tap("G")
	r.Expect("review")
	r.Tap("End")
	see("review", "taken-back")
	r.Tap("Esc Esc")

	r.PlayAndEnd(seat.Marathon, "modern", func() {})
	r.Tap("G")
	r.Await("the review", func() bool { return len(r.Scene.Wells) == 0 })
	see("review", "empty")
	r.Tap("Esc Esc")
}
