package apptest

import (
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
)

// tourRace goes from the title screen through a race in Sprint and one in Ultra, and back.
func (r *Rig) tourRace(see func(screen, state string)) {
	before := r.Settings.Game
	for _, game := range []struct {
		mode  seat.Mode
		rules string
	}{{seat.Sprint, "modern"}, {seat.Ultra, "retro"}} {
		mode := game.mode
		r.PlayAndEnd(mode, game.rules, func() {
			r.Play(12)
			r.Wait(15_000)
		})
		r.Tap("Esc")
		r.Settings.Game.Rules = "retro" // its options have the most to say
		r.Open("Solo")
		r.Open(mode.Spec().Name)
		r.Settings.Game.Race = config.RaceChoice{Rival: config.ChosenRival, OwnPieces: true}
		r.Tap("Enter")
		see("rivals", string(mode))
		r.Tap("Enter")
		see("options", "race-"+string(mode))
		r.Tap("Enter")
		r.AwaitScreen("game")
		r.Wait(Countdown + 4000)
		r.Play(8)
		see("game", "race-"+string(mode))
		r.Tap("P")
		see("pause", "race-"+string(mode))
		r.Open("End game")
		r.AwaitResults()
		see("results", "race-"+string(mode))
		r.Tap("Esc")
	}
	r.Settings.Game = before
}
