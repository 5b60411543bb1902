package driver_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/driver"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

// game notes the commands that each of its two seats is given.
type game struct {
	battle *battle.Battle
	log    battle.Log
	given  [2][]seat.Command
}

func (g *game) Battle() *battle.Battle          { return g.battle }
func (g *game) Log() *battle.Log                { return &g.log }
func (g *game) Apply(index int, c seat.Command) { g.given[index] = append(g.given[index], c) }

func (g *game) expect(t *testing.T, index int, want ...seat.Command) {
	t.Helper()
	if !slices.Equal(g.given[index], want) {
		t.Errorf("seat %d was given %+v, want %+v", index, g.given[index], want)
	}
}

func drive(t *testing.T, people ...int) (*driver.Driver, *game, *ui.Env) {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	players := slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, 2)
	b, err := battle.New(seat.Setup{Mode: seat.Versus, Goal: 1, Rules: rules, Players: players})
	if err != nil {
		t.Fatal(err)
	}
	g, env := &game{battle: b}, uitest.Env()
	return driver.New(env, g, people, new(config.Look), nil), g, env
}

func pad(id int) control.Device { return control.Device{Kind: control.Pad, ID: id} }

func press(d control.Device, a control.Action) control.Input {
	return control.Input{Kind: control.Press, Device: d, Action: a}
}

func TestEachDevicePlaysItsOwnSeat(t *testing.T) {
	d, g, _ := drive(t, 0, 1)
	d.Seating.Join(pad(1))
	d.Seating.Join(pad(2))
	d.Handle(press(pad(2), control.MoveLeft))
	d.Handle(press(pad(3), control.HardDrop)) // nobody holds it
	d.Handle(press(pad(1), control.Pause))    // not a button of the game
	d.Handle(control.Input{Kind: control.Release, Device: pad(1), Action: control.Hold})
	g.expect(t, 0, seat.Command{Verb: seat.Release, Button: core.Hold})
	g.expect(t, 1, seat.Command{Verb: seat.Press, Button: core.Left})
}

func TestASpectatorPlaysNoSeat(t *testing.T) {
	d, g, env := drive(t)
	d.Handle(env.Devices.Track(press(pad(1), control.MoveLeft), 0))
	d.CarryIn(0)
	g.expect(t, 0)
	g.expect(t, 1)
}

func TestHeldButtonsAreTimedToTheEndOfTheCountdown(t *testing.T) {
	d, g, env := drive(t, 1)
	env.Devices.Track(press(pad(1), control.MoveRight), 100)
	env.Devices.Track(press(control.Device{}, control.TurnCW), 1000)
	env.Now = 1007
	d.CarryIn(9) // it ended at 998
	g.expect(t, 1,
		seat.Command{Verb: seat.CarryIn, Button: core.Right, HeldFor: 898},
		seat.Command{Verb: seat.CarryIn, Button: core.TurnCW})
}

func TestACountdownHasThreeBeatsAndAGoUnlessCovered(t *testing.T) {
	for covered, want := range map[bool][]sound.Kind{
		false: {sound.Countdown, sound.Countdown, sound.Countdown, sound.Go},
		true:  nil,
	} {
		d, _, env := drive(t, 0)
		d.Covered = covered
		var heard []sound.Kind
		for left := 3000; left >= 0; left-- {
			d.FollowCountdown(left+1, left)
			var frame scene.Scene
			env.Feedback.Flush(&frame)
			for _, cue := range frame.Sound.Cues {
				heard = append(heard, cue.Kind)
			}
		}
		if !slices.Equal(heard, want) {
			t.Errorf("covered %t: heard %v, want %v", covered, heard, want)
		}
	}
}
