package apptest

import (
	"strings"

	"minofall/internal/game/seat"
)

// tourDrill goes from the title screen through the finesse drill and a game with hints, and back.
func (r *Rig) tourDrill(see func(screen, state string)) {
	r.Open("Learn")
	r.Open("Finesse drill")
	see("drill", "")
	r.Tap(strings.Repeat("Left Right X Z ", 4) + "Left Left Left Left X X Space")
	see("drill", "wrong")
	for piece := range 14 {
		r.HitTarget(piece%4 == 0)
	}
	see("drill", "clean")
	r.Tap("H")
	see("drill", "keys")
	r.Tap("C")
	see("weak-spots", "")
	r.Tap("Esc Esc Esc")

	game := r.Settings.Game
	r.Settings.Game.Mode, r.Settings.Game.Rules = seat.Zen, "modern"
	r.Open("Play")
	r.Wait(Countdown)
	r.Play(6)
	r.Tap("H H")
	see("game", "hint")
	r.Tap("P Down Down Enter")
	r.AwaitResults()
	r.Tap("Esc")
	r.Settings.Game = game
}
