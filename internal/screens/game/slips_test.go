package game_test

import (
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// These tests are of slips that must not cost a game.

func TestKeysMeantForTheGameNeverReachAPauseThatOpenedByItself(t *testing.T) {
	for name, interrupt := range map[string]func(*apptest.Rig){
		"stall": func(r *apptest.Rig) { r.App.Stall() },
		"focus": func(r *apptest.Rig) { r.Send(control.Input{Kind: control.FocusLost}) },
		"pad":   func(r *apptest.Rig) { r.Send(control.Input{Kind: control.PadRemoved, Device: apptest.Pad(1)}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.Playing(t, seat.Marathon, "modern")
			r.Tap("Space")
			interrupt(r)
			r.Press(control.KeyDown) // and held, so that it would repeat
			r.Tap("Space Up Enter Q R Home")
			r.Click("End game")
			r.Wait(5000)
			r.Expect("pause")
			r.Tap("Enter") // the focus is still on Resume
			r.Wait(apptest.Countdown)
			r.Expect("game")
			if r.CellsInStack(0) != 4 {
				t.Errorf("the game has %d cells, want its 4", r.CellsInStack(0))
			}
		})
	}
}

// longGame returns a game that is 20 seconds old.
func longGame(t *testing.T, mode seat.Mode) *apptest.Rig {
	t.Helper()
	r := apptest.Playing(t, mode, "modern")
	r.Play(40)
	r.Expect("game", "0:20")
	return r
}

func TestRestartMustBeHeldInALongGame(t *testing.T) {
	r := longGame(t, seat.Marathon)
	r.Tap("R")
	r.TapOn(apptest.Pad(1), control.PadBack)
	r.Expect("game", "Hold to restart", "0:20")
	r.Wait(2000)
	r.Expect("game", "0:22")
	r.Tap("P R")
	r.Expect("pause")
	r.Tap("Esc")
	r.Wait(apptest.Countdown)

	r.Press(control.KeyR)
	r.Wait(599)
	r.Expect("game", "Hold to restart", "0:2")
	r.Wait(1)
	r.Expect("game", "0:00")
}

func TestRestartIsInstantInASprintOrByChoice(t *testing.T) {
	for mode, hold := range map[seat.Mode]bool{seat.Sprint: true, seat.Marathon: false} {
		r := longGame(t, mode)
		r.Settings.HoldToRestart = hold
		r.Tap("R")
		r.Expect("game", "0:00")
	}
}

func TestAScoredGameRanksHoweverItIsLeft(t *testing.T) {
	t.Parallel()
	ended := longGame(t, seat.Marathon)
	ended.Tap("P Down Down Enter")
	want := ended.BestScore().Score
	for name, leave := range map[string]func(*apptest.Rig){
		"Restart held":     func(r *apptest.Rig) { r.Press(control.KeyR); r.Wait(600) },
		"Restart in pause": func(r *apptest.Rig) { r.Tap("P Down Enter") },
		"Play":             func(r *apptest.Rig) { r.Tap("P Home Down Enter") },
		"Play next time":   func(r *apptest.Rig) { r.Relaunch(); r.Tap("Down Enter") },
	} {
		t.Run(name, func(t *testing.T) {
			r := longGame(t, seat.Marathon)
			leave(r)
			r.Expect("game", "0:00")
			// Gravity may add no points, so the moment of holding Restart leaves the score as it was.
			if best := r.BestScore(); best == nil || best.Score != want {
				t.Errorf("the best is %+v, want a score of %d", best, want)
			}
		})
	}
}
