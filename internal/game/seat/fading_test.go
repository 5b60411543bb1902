package seat_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

func TestFadingTimesFollowTheirCellsThroughClearsGarbageAndUndo(t *testing.T) {
	const life = 5000
	const keys = "twists = {stack = 'fading', fade_ms = 5000}\n" +
		"garbage = {source = 'timer', timer_ms = 2000, timer_rows = 2}"
	setup := playtest.HeaderWith(t, seat.Zen, "modern", keys).Setup
	setup.Board, setup.Queue = []string{"XXXX..XXXX"}, "OOO"
	s, err := seat.New(setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	expect := func(when string, column ...int) {
		t.Helper()
		for y, want := range column {
			if got := s.Fading().GoneAt(4, y); got != want {
				t.Errorf("%s, row %d is gone at %d, want %d", when, y, got, want)
			}
		}
	}
	s.AdvanceTo(100, nil)
	s.Do(core.MoveHard, nil)
	expect("after a clear of the lower half", 100+life, 0)
	s.AdvanceTo(3000, nil)
	s.Do(core.MoveHard, nil)
	expect("after two rows rose", 0, 0, 100+life, 3000+life, 3000+life, 0)
	s.Apply(seat.Command{Verb: seat.Undo}, nil)
	expect("after an undo", 100+life, 0, 0)
}
