package seat_test

import (
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

func start(t *rapid.T, setup seat.Setup) seat.Seat {
	m, err := seat.New(setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestZenNeverTopsOutAndRedoUndoesUndo(t *testing.T) {
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(t, rules, seat.Zen)
		m := start(t, setup)
		for _, input := range seattest.Inputs(t, &setup) {
			m.AdvanceTo(m.Now()+input.Wait, nil)
			m.Apply(input.Command, nil)
			pieces := m.Game().Status().Pieces
			if m.Outcome() == seat.ToppedOut || m.Stats().Pieces != pieces {
				t.Fatalf("%q with %d pieces in the game and %d in the stats", m.Outcome(), pieces, m.Stats().Pieces)
			}
			if m.Over() || !m.CanUndo() {
				continue
			}
			trial := m
			for i, verb := range []seat.Verb{seat.Undo, seat.Redo} {
				trial.Apply(seat.Command{Verb: verb}, nil)
				if trial.Game().Status().Pieces != pieces-1+i {
					t.Fatalf("verb %d goes from %d pieces to %d", verb, pieces, trial.Game().Status().Pieces)
				}
			}
		}
	})
}
