package apptest

import "minofall/internal/game/seat"

// tourLibrary visits Replays and Records while they are empty, plays some games, and visits them again.
func (r *Rig) tourLibrary(see func(screen, state string)) {
	r.Open("Replays")
	see("replays", "empty")
	r.Tap("Esc")
	r.Open("Records")
	see("records", "empty")
	r.Tap("Esc")

	for _, pieces := range []int{12, 20, 33} {
		r.Tap("Home Enter")
		see("game", "countdown")
		r.Wait(Countdown)
		r.Tap("C")
		r.Play(pieces)
		see("game", "")
		r.Tap("P")
		see("pause", "")
		r.Tap("Down Down Enter")
		r.AwaitResults()
		see("results", "")
		r.Tap("Esc")
	}
	r.Open("Replays")
	see("replays", "")
	r.Tap("Delete")
	see("confirm", "")
	r.Tap("Esc T T")
	see("replays", "marked")
	r.Tap("Delete")
	see("confirm", "marked")
	r.Tap("Esc Home Enter")
	r.Wait(9000)
	see("viewer", "")
	r.Tap("Esc Esc")
	r.Open("Records")
	see("records", "")
	r.Tap("Left")
	see("records", "accuracy-empty")
	r.Tap("T")
	see("confirm", "rebuild")
	r.Tap("Esc Esc")

	// A Sprint that is left for another game is filed unfinished.
	game := r.Settings.Game
	r.Settings.Game.Mode, r.Settings.Game.Goal = seat.Sprint, 40
	r.Tap("Home Enter")
	r.Wait(Countdown)
	r.Play(30)
	r.Tap("R")
	r.Wait(Countdown)
	r.Tap("P Down Down Enter")
	r.AwaitResults()
	r.Tap("Esc")
	r.Settings.Game = game
	r.Open("Replays")
	see("replays", "unfinished")
	r.Tap("Esc")
}
