package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// These tests are of slips that must not cost a game.

func press(r *apptest.Rig, key control.Control) {
	r.Send(r.Input(control.Press, control.Device{}, key))
}

func TestKeysMeantForTheGameNeverReachAPauseThatOpenedByItself(t *testing.T) {
	for name, interrupt := range map[string]func(*apptest.Rig){
		"stall": func(r *apptest.Rig) { r.App.Stall() },
		"focus": func(r *apptest.Rig) { r.Send(control.Input{Kind: control.FocusLost}) },
		"pad":   func(r *apptest.Rig) { r.Send(control.Input{Kind: control.PadRemoved, Device: apptest.Pad(1)}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := playing(t, seat.Marathon, "modern")
			r.Tap("Space")
			interrupt(r)
			press(r, control.KeyDown) // and held, so that it would repeat
			r.Tap("Space Up Enter Q R Home")
			r.Click("End game")
			r.Wait(5000)
			r.Expect("pause")
			r.Tap("Enter") // the focus is still on Resume
			r.Wait(apptest.Countdown)
			if r.Expect("game"); cellsInStack(r) != 4 {
				t.Errorf("the game has %d cells, want its 4", cellsInStack(r))
			}
		})
	}
}

// longGame returns a game that is 20 seconds old.
func longGame(t *testing.T, mode seat.Mode) *apptest.Rig {
	t.Helper()
	r := playing(t, mode, "modern")
	r.Play(40)
	r.Expect("game", "0:20")
	return r
}

func bestScore(r *apptest.Rig) *records.Summary {
	r.Settle()
	if tables := r.Store.Records().Tables; len(tables) > 0 {
		return &tables[0].Best[0]
	}
	return nil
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

	press(r, control.KeyR)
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
	want := bestScore(ended).Score
	for name, leave := range map[string]func(*apptest.Rig){
		"Restart held":     func(r *apptest.Rig) { press(r, control.KeyR); r.Wait(600) },
		"Restart in pause": func(r *apptest.Rig) { r.Tap("P Down Enter") },
		"Play":             func(r *apptest.Rig) { r.Tap("P Home Down Enter") },
		"Play next time":   func(r *apptest.Rig) { r.Relaunch(); r.Tap("Down Enter") },
	} {
		t.Run(name, func(t *testing.T) {
			r := longGame(t, seat.Marathon)
			leave(r)
			r.Expect("game", "0:00")
			// Gravity may add no points, so the moment of holding Restart leaves the score as it was.
			if best := bestScore(r); best == nil || best.Score != want {
				t.Errorf("the best is %+v, want a score of %d", best, want)
			}
		})
	}
}

func TestQuittingWarnsOfGamesThatAreNotOnDisk(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	write(t, blocked, "")
	r := apptest.New(t, filepath.Join(blocked, "data"))
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Play(20)
	r.Tap("R")
	r.Wait(apptest.Countdown)
	r.Play(20)

	r.Send(control.Input{Kind: control.Quit})
	r.Expect("confirm", "2 games could not be saved")
	r.Tap("Enter") // Cancel
	r.Expect("pause")
	r.Tap("Q")
	r.Expect("confirm", "2 games could not be saved")
	r.Tap("Esc")

	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	r.Tap("Q")
	r.Expect("none")
	r.Relaunch()
	if r.Expect("title", "Continue"); len(replays(r)) != 1 {
		t.Errorf("%d replays, want the first game", len(replays(r)))
	}
}

func TestAPlayerCanStillQuitWithUnsavedGames(t *testing.T) {
	for name, quit := range map[string]func(*apptest.Rig){
		"by the button":    func(r *apptest.Rig) { r.Tap("Right Enter") },
		"by closing again": func(r *apptest.Rig) { r.Send(control.Input{Kind: control.Quit}) },
		"by a signal, with no question": func(r *apptest.Rig) {
			r.Tap("Esc")
			r.Send(control.Input{Kind: control.Quit, Forced: true})
		},
	} {
		t.Run(name, func(t *testing.T) {
			blocked := filepath.Join(t.TempDir(), "file")
			write(t, blocked, "")
			r := apptest.New(t, filepath.Join(blocked, "data"))
			r.Tap("Enter")
			r.Wait(apptest.Countdown)
			r.Play(20)
			r.Tap("P Q")
			r.Expect("confirm", "1 game could not be saved")
			quit(r)
			r.Expect("none")
		})
	}
}
