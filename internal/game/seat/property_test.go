package seat_test

import (
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

func start(t *rapid.T, setup seat.Setup) seat.Seat {
	s, err := seat.New(setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestZenNeverTopsOutAndRedoUndoesUndo(t *testing.T) {
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(t, rules, seat.Zen)
		s := start(t, setup)
		for _, input := range seattest.Inputs(t, &setup) {
			s.AdvanceTo(s.Now()+input.Wait, nil)
			s.Apply(input.Command, nil)
			pieces := s.Game().Status().Pieces
			if s.Outcome() == seat.ToppedOut || s.Stats().Pieces != pieces {
				t.Fatalf("%q with %d pieces in the game and %d in the stats", s.Outcome(), pieces, s.Stats().Pieces)
			}
			if s.Over() || !s.CanUndo() {
				continue
			}
			trial := s
			for i, verb := range []seat.Verb{seat.Undo, seat.Redo} {
				trial.Apply(seat.Command{Verb: verb}, nil)
				if trial.Game().Status().Pieces != pieces-1+i {
					t.Fatalf("verb %d goes from %d pieces to %d", verb, pieces, trial.Game().Status().Pieces)
				}
			}
		}
	})
}
