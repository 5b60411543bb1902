package apptest

import (
	"path/filepath"
	"slices"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
)

// tourOptions visits every solo mode's options, and then every rule set, a broken one included.
func (r *Rig) tourOptions(see func(screen, state string)) {
	WriteFile(r, filepath.Join(r.Rules.Path(), "broken.toml"), "[field]\nwidth = 99\n")
	r.Open("Solo")
	see("modes", "")
	for _, mode := range slices.Backward(seat.SoloModes()) {
		r.Open(mode.Spec().Name)
		see("options", string(mode))
		r.Tap("Esc")
	}
	r.Tap("Enter")
	for range len(core.BuiltinNames()) + 1 {
		see("options", r.Settings.Game.Rules)
		r.Tap("Right")
	}
	r.Tap("Esc Esc")
}

// tourModes plays the modes that have results or records of their own, and then turns the pages of Records.
func (r *Rig) tourModes(see func(screen, state string)) {
	finish := func(mode seat.Mode, rules config.RuleSet) {
		r.Begin(mode, rules)
		r.Play(6)
		r.TopOut()
		r.AwaitResults()
	}
	for _, mode := range []seat.Mode{seat.Survival, seat.Combo, seat.Daily} {
		finish(mode, r.Rules.Named("modern"))
		see("results", string(mode))
	}
	// As if Modern had changed since.
	finish(seat.Survival, config.RuleSet{ID: "modern", Rules: r.Rules.Named("compact").Rules})
	r.Tap("Esc")
	r.Settings.Versus.Rounds = 1
	r.Open("Versus")
	r.Tap("End Enter")
	r.Wait(Countdown)
	r.TopOut()
	r.AwaitResults()
	r.Tap("Esc")
	r.Open("Records")
	for _, page := range []string{"accuracy-first", "computer", "calendar", "daily"} {
		r.Tap("Left")
		see("records", page)
	}
	r.Tap("Right Right Right Right Right Right")
	see("records", "outdated")
	r.Tap("Esc")
}

// tourLongResults plays games that have splits and sections. In a well four wide, they soon do.
func (r *Rig) tourLongResults(see func(screen, state string)) {
	finish := func(mode seat.Mode, text string, pieces int) {
		r.Begin(mode, r.parseRules("narrow", "base = 'modern'\nfield = {width = 4, height = 30}\n"+text))
		r.Play(pieces)
		r.TopOut()
		r.AwaitResults()
	}
	finish(seat.Sprint, "", 60)
	finish(seat.Sprint, "", 60)
	see("results", "splits")
	finish(seat.Marathon, `scoring.spins = false
levels = {first = 0, by = "pieces", every = 5, highest_start = 0}
gravity.speeds = [[0, 1000000]]
grades.ladder = [["9", 0], ["S1", 100]]`, 40)
	see("results", "graded")
	r.Tap("Esc")
}

func (r *Rig) tourGames(see func(screen, state string)) {
	for _, name := range core.BuiltinNames()[1:] {
		r.App.Start(seat.Marathon, r.Rules.Named(name))
		r.Draw()
		r.Wait(Countdown + 3000)
		see("game", name)
	}
	// Zen comes last, since the stops below need a game that lasts and has every hint.
	for _, mode := range []seat.Mode{
		seat.Sprint, seat.Ultra, seat.Dig, seat.Survival, seat.Combo, seat.Daily, seat.Zen,
	} {
		r.Begin(mode, r.Rules.Named("modern"))
		r.Play(1)
		if mode != seat.Combo { // which one careless piece would end
			r.Play(7)
		}
		see("game", string(mode))
	}
	r.Wait(20_000)
	r.Tap("R")
	see("game", "restart")
	r.Wait(2000)
	r.Send(control.Input{Kind: control.PadAdded, Device: Pad(1)})
	r.TapOn(Pad(1), control.PadLeft)
	see("game", "pad")
	r.Mouse(control.MouseDown, control.MouseRight, 1, 1)
	see("game", "mouse")
}
