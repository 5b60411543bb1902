package seat

import "testing"

func TestATakeOverCanBeUndoneBackToItsMoment(t *testing.T) {
	for mode, goal := range map[Mode]int{Marathon: 0, Sprint: 40, Ultra: 2, Dig: 10, Survival: 0} {
		t.Run(string(mode), func(t *testing.T) {
			m := begin(t, Setup{Mode: mode, Goal: goal})
			m.place()
			m.at(1200)
			m.send(TakeOver, 0)
			start := *m.Game()
			m.expectGame(t, start, false, false)
			first := m.place()
			m.place()
			m.send(Undo, 0)
			m.expectGame(t, first, true, true)
			for range 2 {
				m.send(Undo, 0)
				m.expectGame(t, start, false, true)
			}
			m.send(Redo, 0)
			m.expectGame(t, first, true, true)
			m.send(TakeOver, 0)
			m.expectGame(t, first, false, false)
		})
	}
}

func TestAnUndoGivesBackTimeAndRisenRows(t *testing.T) {
	ultra, survival := begin(t, Setup{Mode: Ultra, Goal: 2}), begin(t, Setup{Mode: Survival})
	for _, m := range []*fixture{ultra, survival} {
		m.at(1000)
		m.send(TakeOver, 0)
		m.at(7000) // Survival's first row rises at 6000
		m.place()
		m.send(Undo, 0)
	}
	if left := ultra.Deadline() - ultra.Now(); left != 119_000 {
		t.Errorf("Ultra has %d ms left, want what it had at the take-over", left)
	}
	if survival.Risen() != 0 || survival.Game().StackHeight() != 0 || survival.NextRise() != 12_000 {
		t.Errorf("Survival has raised %d rows, and the next is due at %d", survival.Risen(), survival.NextRise())
	}
}

func TestAVersusTakeOverHasNoUndo(t *testing.T) {
	m := begin(t, Setup{Mode: Versus, Goal: 2})
	m.send(TakeOver, 0)
	game := m.place()
	m.send(Undo, 0)
	m.expectGame(t, game, false, false)
}
