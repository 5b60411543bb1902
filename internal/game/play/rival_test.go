package play_test

import (
	"testing"

	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

func TestAnImportedRivalEndsAtTheScoreThatItsOriginalStates(t *testing.T) {
	header := playtest.Header(t, seat.Ultra, "modern", 1)
	header.Import = &seat.Import{Score: 1234}
	imported := playtest.Start(t, header)
	imported.Advance(1000)
	imported.Stop()
	viewer, err := play.Watch(imported.Journal())
	if err != nil {
		t.Fatal(err)
	}
	rival := play.NewRival(viewer)
	own := playtest.Start(t, playtest.Header(t, seat.Ultra, "modern", 2)).Battle().Seat(0)
	for _, moment := range []struct{ now, lead int }{{0, 0}, {1000, -1234}, {5000, -1234}} {
		rival.KeepUp(moment.now)
		if got := rival.Lead(own); got != (play.Lead{Amount: int64(moment.lead)}) {
			t.Errorf("at %d ms the lead is %+v, want %d points", moment.now, got, moment.lead)
		}
	}
}
