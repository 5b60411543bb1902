package game_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

func TestOnlyANewBestIsMarked(t *testing.T) {
	r := apptest.AfterMarathons(t, 16)
	for pieces, best := range map[int]bool{10: false, 24: true} {
		r.Tap("Home Enter")
		r.Wait(apptest.Countdown)
		r.Expect("game", "Best ")
		r.Play(pieces)
		r.Tap("P Down Down Enter")
		r.AwaitResults()
		if r.Shows("New best") != best {
			t.Errorf("after %d pieces the results show %q", pieces, r.Words())
		}
		r.Tap("Esc")
	}
}

func TestASprintShowsHowFarBehindTheBestItIs(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Game.Mode, r.Settings.Game.Goal = seat.Sprint, 3
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.Play(40)
	r.AwaitResults()
	r.Tap("Enter")
	r.Wait(apptest.Countdown + 250) // the same pieces and moves, a quarter of a second later
	for range 40 {
		r.Play(1)
		if r.Shows("0.25 behind") {
			return
		}
	}
	t.Errorf("the sprint showed %q", r.Words())
}

func TestAHeadStartIsUnrankedWhereEveryoneStartsAlike(t *testing.T) {
	for mode, want := range map[seat.Mode]bool{seat.Marathon: true, seat.Ultra: false} {
		header := playtest.Header(t, mode, "modern", 1)
		header.Level = 12
		session := playtest.Start(t, header)
		session.Tap(0, core.HardDrop)
		session.Stop()
		if got := records.Summarise(session.Result()).Ranked; got != want {
			t.Errorf("%s from level 12 is ranked: %t", mode, got)
		}
	}
}
