package solo_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

// finishDaily starts the daily game from the title screen, loses it, and reports whether it was ranked.
func finishDaily(r *apptest.Rig) (ranked bool) {
	r.Helper()
	r.Settings.Game.Mode, r.Settings.Game.Rules, r.Settings.Game.Goal = seat.Daily, "retro", 9
	r.Click("Play")
	r.Wait(apptest.Countdown)
	r.TopOut()
	r.AwaitResults()
	r.Expect("results", "Daily · 2 minutes · Modern")
	ranked = !r.Shows("Unranked")
	r.Tap("Esc")
	return ranked
}

func TestNothingGivesASecondRankedTryOfTheDay(t *testing.T) {
	begin := func(r *apptest.Rig) {
		r.App.Start(seat.Daily, r.Rules.Named("modern"))
		r.Draw()
	}
	for name, useTry := range map[string]func(*apptest.Rig){
		"restarting": func(r *apptest.Rig) {
			begin(r)
			r.Tap("P Down Enter P Home")
		},
		"quitting in the countdown": func(r *apptest.Rig) {
			begin(r)
			r.Relaunch()
		},
		"losing the autosave": func(r *apptest.Rig) {
			begin(r)
			r.Close()
			if err := os.Remove(filepath.Join(r.Dirs.Data, "current.mfr")); err != nil {
				r.Fatal(err)
			}
			r.Relaunch()
		},
		"deleting the replay and rebuilding": func(r *apptest.Rig) {
			finishDaily(r)
			r.Store.DeleteReplay(r.Store.Records().Tables[0].Best[0].File)
			r.Store.RebuildRecords()
			r.Relaunch()
		},
		"deleting the list of days": func(r *apptest.Rig) {
			finishDaily(r)
			if err := os.Remove(filepath.Join(r.Dirs.Data, "daily.txt")); err != nil {
				r.Fatal(err)
			}
			r.Relaunch()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.New(t, t.TempDir())
			useTry(r)
			if finishDaily(r) {
				t.Error("the second try is ranked")
			}
			r.SkipDays(1)
			if !finishDaily(r) {
				t.Error("the next day's first try is not")
			}
			r.Click("Solo")
			r.Click("Daily")
			r.Expect("options", "Streak 2", "is used")
		})
	}
}

func TestTheFirstTryOutlastsABrushedRestartAndARelaunch(t *testing.T) {
	r := apptest.Playing(t, seat.Daily, "modern")
	r.Tap("Space R")
	r.Relaunch()
	if h := r.Store.Unfinished().Header; !h.FirstTry || h.Seed != seat.DayOf(h.Started).Seed() {
		t.Fatalf("the game to continue is %+v", h)
	}
	r.Click("Continue")
	r.Wait(apptest.Countdown)
	r.TopOut()
	r.AwaitResults()
	r.Expect("results", "New best")
}
