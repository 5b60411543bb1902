package apptest

import (
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
)

// tourNoMistakes starts and ends on the Learn screen, before any game has been reviewed.
func (r *Rig) tourNoMistakes(see func(screen, state string)) {
	r.Open("Your mistakes")
	see("mistakes", "empty")
	r.Open("Choose a replay to review")
	r.Tap("Esc Esc")
}

// tourMistakes starts and ends on the title screen.
func (r *Rig) tourMistakes(see func(screen, state string)) {
	r.ReviewCarelessGame(seat.Sprint, 8)
	r.ReviewCarelessGame(seat.Marathon, 6)
	r.Open("Learn")
	r.Settle()
	r.Open("Your mistakes")
	r.Tap("Enter")
	see("mistake", "")
	r.Tap("Space")
	see("mistake", "missed")
	r.Tap("H H")
	see("mistake", "shown")
	r.TapOutlinedMove(control.Device{})
	see("mistake", "solved")
	r.Tap("Esc")
	see("mistakes", "")
	r.Tap("Esc Esc")
	r.Open("Replays")
	see("replays", "reviewed")
	r.Tap("Esc")
	r.Open("Records")
	for range 30 {
		r.Settle()
		if len(r.Scene.Charts) > 0 && r.Shows("%") {
			break
		}
		r.Tap("Left")
	}
	see("records", "accuracy")
	r.Tap("Esc")
}
