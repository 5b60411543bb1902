package app_test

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
			if useTry(r); finishDaily(r) {
				t.Error("the second try is ranked")
			}
			if r.SkipDays(1); !finishDaily(r) {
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

func TestNewModesContinueAndCanBeTakenOver(t *testing.T) {
	for mode, shows := range map[seat.Mode]string{seat.Survival: "ROWS RISEN", seat.Combo: "COMBO", seat.Daily: "TIME LEFT"} {
		t.Run(string(mode), func(t *testing.T) {
			r := apptest.Playing(t, mode, "modern")
			r.Tap("Space")
			r.Wait(7000)
			left := r.Scene.Wells[0]
			r.Relaunch()
			r.Click("Continue")
			r.Wait(apptest.Countdown)
			if r.Expect("game", shows); r.Scene.Wells[0].Stack != left.Stack || r.Scene.Wells[0].Columns != left.Columns {
				t.Error("it continues on another stack")
			}
			r.TopOut()
			r.AwaitResults()
			r.Tap("Right Enter T")
			r.Wait(apptest.Countdown)
			r.TopOut()
			r.AwaitResults()
			r.Expect("results", "Unranked")
		})
	}
}

func TestTheVersusMenuOffersTheNextStrengthAndRecordsCountTheLoss(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Rounds = 1
	r.Click("Versus")
	r.Expect("versus", "Right side · 0.70 pieces/s", "Computer 1 · 0.35 pieces/s")
	r.Click("Next to beat")
	r.Wait(apptest.Countdown)
	r.TopOut()
	r.AwaitResults()
	r.Tap("Esc")
	r.Click("Records")
	r.Expect("records", "Against the computer", "LOSSES")
	r.Tap("Esc")
	r.Click("Versus")
	r.Tap("Down")
	r.Expect("versus", "You have won 0 and lost 1")
}

func TestRecordsFromBeforeARuleChangeStayListedAndSaySo(t *testing.T) {
	const note = "Before these rules changed"
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Rules = "mine"
	for _, text := range []string{"field.height = 18", "field.height = 16"} {
		write(t, filepath.Join(r.Rules.Path(), "mine.toml"), text)
		r.Click("Play")
		r.Wait(apptest.Countdown)
		r.TopOut()
		r.AwaitResults()
		r.Tap("Esc")
	}
	r.Click("Records")
	if r.Shows(note) {
		t.Error("it opens on the older table")
	}
	r.Tap("Right")
	r.Expect("records", note)
	r.Tap("Enter")
	if r.Expect("viewer"); r.Scene.Wells[0].Rows != 18 {
		t.Errorf("the older table's replay has %d rows", r.Scene.Wells[0].Rows)
	}
}
