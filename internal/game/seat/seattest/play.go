package seattest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat"
)

// Setup returns a setup that can start. Its board has a pit under the entry, so
// that aimless play clears lines.
func Setup(t *rapid.T, rules *core.Rules, mode seat.Mode) seat.Setup {
	played, err := mode.RulesFor(rules)
	if err != nil {
		t.Fatal(err)
	}
	traits := played.Traits()
	wall, gap := (traits.Width-1)/2, 2-traits.Width%2
	pit := strings.Repeat("X", wall) + strings.Repeat(".", gap) + strings.Repeat("X", wall)
	setup := seat.Setup{
		Mode: mode, Rules: rules, Goal: rapid.IntRange(1, 3).Draw(t, "goal"), Seed: rapid.Uint64().Draw(t, "seed"),
		Level:     rapid.IntRange(traits.FirstLevel, traits.LastStartLevel).Draw(t, "level"),
		NoGravity: mode.Spec().Practice && rapid.Bool().Draw(t, "no gravity"),
		Board:     slices.Repeat([]string{pit}, rapid.IntRange(0, traits.Height/2).Draw(t, "pit")),
		Queue:     strings.Repeat("O", rapid.IntRange(0, 4).Draw(t, "O pieces")),
	}
	for range mode.Spec().MinSeats {
		player := seat.Player{Handling: handling(t), Rubble: rapid.IntRange(0, 2).Draw(t, "rubble")}
		setup.Players = append(setup.Players, player)
	}
	return setup
}

func handling(t *rapid.T) core.Handling {
	ms := rapid.IntRange(0, 200)
	return core.Handling{
		DAS: ms.Draw(t, "das"), ARR: ms.Draw(t, "arr"), SDF: ms.Draw(t, "sdf"),
		DASPause: ms.Draw(t, "das pause"), DropGuard: ms.Draw(t, "drop guard"),
		TurnOnEntry: rapid.Bool().Draw(t, "turn on entry"), HoldOnEntry: rapid.Bool().Draw(t, "hold on entry"),
		SoftDropAnew: rapid.Bool().Draw(t, "soft drop anew"),
	}
}

// Input is a command, its seat, and the milliseconds that pass before it.
type Input struct {
	Wait, Seat int
	Command    seat.Command
}

// Inputs returns someone mashing buttons. They come from one drawn seed, because
// drawing each would take longer than playing them.
func Inputs(t *rapid.T, setup *seat.Setup) []Input {
	chance := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "mashing"), 0))
	buttons := []core.Button{
		core.Left, core.Right, core.TurnCW, core.TurnCCW, core.TurnHalf, core.Hold,
		core.SoftDrop, core.SoftDrop, core.SoftDrop, core.HardDrop, core.HardDrop,
	}
	var inputs []Input
	for range 60 - rapid.IntRange(0, 59).Draw(t, "left out") {
		index := chance.IntN(len(setup.Players))
		c := seat.Command{Button: buttons[chance.IntN(len(buttons))]}
		wait := chance.IntN([]int{1, 40, 200, 900}[chance.IntN(4)])
		switch roll := chance.IntN(20); {
		case roll < 4 && setup.Mode.Spec().Practice:
			c = seat.Command{Verb: []seat.Verb{seat.Undo, seat.Redo}[roll%2]}
		case roll == 4:
			handling := core.Handling{DAS: chance.IntN(200), SDF: chance.IntN(40)}
			c = seat.Command{Verb: seat.SetHandling, Handling: handling}
		case roll < 10 || (c.Button <= core.Right && roll < 19):
			inputs = append(inputs, Input{wait, index, c})
			c.Verb, wait = seat.Release, chance.IntN(250)
		}
		inputs = append(inputs, Input{wait, index, c})
	}
	return inputs
}
