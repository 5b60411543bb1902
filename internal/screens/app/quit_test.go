package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// playWithNowhereToSave plays part of a game while a file stands where the data folder should be made.
func playWithNowhereToSave(t *testing.T) (r *apptest.Rig, blocked string) {
	t.Helper()
	blocked = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r = apptest.New(t, filepath.Join(blocked, "data"))
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Play(20)
	return r, blocked
}

func TestQuittingWarnsOfGamesThatAreNotOnDisk(t *testing.T) {
	r, blocked := playWithNowhereToSave(t)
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
	r.Expect("title", "Continue")
	if len(r.SavedReplays()) != 1 {
		t.Errorf("%d replays, want the first game", len(r.SavedReplays()))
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
			r, _ := playWithNowhereToSave(t)
			r.Tap("P Q")
			r.Expect("confirm", "1 game could not be saved")
			quit(r)
			r.Expect("none")
		})
	}
}
