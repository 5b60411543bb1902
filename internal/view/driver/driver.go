// Package driver connects the people at this machine to their seats in a running game, local or online.
// It turns their input into commands, and the game's events into pictures, sounds and rumble.
package driver

import (
	"slices"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Game is a battle that writes its commands to a journal. Whoever owns it moves its clock.
type Game interface {
	Battle() *battle.Battle
	// Log returns the events since it was last reset.
	Log() *battle.Log
	// Apply carries out a command at the present millisecond, or ignores one that it cannot take.
	Apply(index int, c seat.Command)
}

// Driver drives the seats that people play. A spectator's has none, and only shows the game.
type Driver struct {
	View *hud.View
	// People is the seat of each person, and Seating says which device each holds if there are two.
	People  []int
	Seating control.Seating
	// Covered says that another screen hides the game. Then only the people's own moves are heard.
	Covered bool
	// OnFault, if set, says in which modes a finesse fault makes a sound.
	OnFault *config.OnFault

	env    *ui.Env
	game   Game
	look   *config.Look
	faults int // by all the people, so far
	mouse  board.Mouse
	// mouseChosen says that there has been a click in the game itself since the last key. A click on a menu
	// does not count, or the hand that leaves the mouse for the keys would move the first piece.
	mouseChosen bool
}

// New returns a driver for some seats of a game. best is as in [hud.View].
func New(env *ui.Env, game Game, people []int, look *config.Look, best func() *records.Summary) *Driver {
	d := &Driver{View: hud.NewView(game.Battle(), look, best), People: people, env: env, game: game, look: look}
	d.faults = d.countFaults()
	return d
}

// SeatOf returns the seat that a device plays, or battle.Nobody.
func (d *Driver) SeatOf(device control.Device) int {
	if len(d.People) == 1 {
		return d.People[0]
	}
	if person := d.Seating.PersonOf(device); person >= 0 && person < len(d.People) {
		return d.People[person]
	}
	return battle.Nobody
}

// Handle plays the game's buttons and the mouse, and ignores any other input.
func (d *Driver) Handle(in control.Input) {
	index := d.SeatOf(in.Device)
	button, isButton := in.Action.Button()
	if in.Kind == control.Press && in.Device.Kind != control.Mouse {
		d.mouseChosen = false
	}
	switch {
	case index == battle.Nobody:
	case isButton && in.Kind == control.Press:
		d.game.Apply(index, seat.Command{Verb: seat.Press, Button: button})
	case isButton && in.Kind == control.Release:
		d.game.Apply(index, seat.Command{Verb: seat.Release, Button: button})
	case d.mouseChosen:
		d.mouse.Handle(in, d.game.Battle().Seat(index), func(c seat.Command) { d.game.Apply(index, c) })
	case in.Kind == control.MouseDown:
		d.ChooseMouse()
	}
}

// ChooseMouse lets the mouse play, until the next key.
func (d *Driver) ChooseMouse() { d.mouseChosen = true }

// ByMouse reports whether the mouse is playing.
func (d *Driver) ByMouse() bool { return d.mouseChosen && d.env.Devices.Last.Kind == control.Mouse }

// CarryIn presses the buttons that were held as a countdown ended, which was so many milliseconds ago.
// Each goes with how long it had been held, so that a direction can arrive with DAS charged.
func (d *Driver) CarryIn(ago int) {
	for _, held := range d.env.Devices.Held {
		index := d.SeatOf(held.Device)
		if button, isButton := held.Action.Button(); isButton && index != battle.Nobody {
			heldFor := ui.Clamp(d.env.Now-ago-held.Since, 0, replay.MaxMillis)
			d.game.Apply(index, seat.Command{Verb: seat.CarryIn, Button: button, HeldFor: heldFor})
		}
	}
}

// ReleaseAll lets go of every button, for when the game will not see the keys come up.
func (d *Driver) ReleaseAll() {
	for index := range d.game.Battle().Seats() {
		for button := core.Left; button <= core.Hold; button++ {
			d.game.Apply(index, seat.Command{Verb: seat.Release, Button: button})
		}
	}
}

// React turns what has just happened into effects, sounds and rumble.
func (d *Driver) React() {
	d.View.React(d.env, d.game.Log(), d.audience)
	d.soundFaults()
}

// audience lets people hear all that they do, and the clears of anyone else whose well is large.
func (d *Driver) audience(index int) playfield.Audience {
	if !slices.Contains(d.People, index) {
		first, count := d.View.LargeSeats()
		return playfield.Audience{Clears: !d.Covered && index >= first && index < first+count}
	}
	to := playfield.Audience{Clears: true, Moves: true}
	for _, device := range [...]control.Device{d.Seating.Devices[0], d.Seating.Devices[1], d.env.Devices.Last} {
		if d.SeatOf(device) == index {
			to.Pad = device
		}
	}
	return to
}

// Cue plays a sound, unless the game is covered.
func (d *Driver) Cue(kind sound.Kind) {
	if !d.Covered {
		d.env.Feedback.Cue(kind)
	}
}

// FollowCountdown marks any beat that a countdown passed, as its milliseconds to go went from before to left.
func (d *Driver) FollowCountdown(before, left int) {
	switch beats := playfield.BeatsLeft(left); {
	case left > playfield.CountdownTime || beats == playfield.BeatsLeft(before):
	case beats > 0:
		d.Cue(sound.Countdown)
	default:
		d.Cue(sound.Go)
		d.View.Go(d.env.Now)
	}
}
