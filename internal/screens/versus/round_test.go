package versus_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

func TestTheClockAndTheRatesAreTheRounds(t *testing.T) {
	header := playtest.Header(t, seat.Versus, "modern", 1)
	header.Goal = 2
	session := playtest.Start(t, header)
	b := session.Battle()
	session.Advance(7000)
	for !b.InBreak() {
		session.Tap(0, core.HardDrop)
		session.Advance(10)
	}
	session.Advance(b.BreakLeft())
	began := b.Now()
	for range 3 {
		session.Advance(500)
		session.Tap(0, core.HardDrop)
	}
	session.Advance(3000)
	session.Save()

	r := apptest.New(t, t.TempDir())
	r.DropReplay(session.Journal())
	shows := func(when string, want ...string) {
		for _, figure := range want {
			if !slices.Contains(r.Words(), figure) {
				t.Errorf("%s, there is no %s among %q", when, figure, r.Words())
			}
		}
	}
	r.Wait(began - 300)
	shows("in the countdown", "0:00", "0.00")
	r.Wait(300 + 2400)
	shows("after three pieces in two seconds", "0:02", "1.50")
}
