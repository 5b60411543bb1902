package seat

import "testing"

func TestATakeOverCanBeUndoneBackToItsMoment(t *testing.T) {
	for mode, goal := range map[Mode]int{Marathon: 0, Sprint: 40, Ultra: 2, Dig: 10, Survival: 0} {
		t.Run(string(mode), func(t *testing.T) {
			s := begin(t, Setup{Mode: mode, Goal: goal})
			s.place()
			s.at(1200)
			s.send(TakeOver, 0)
			start := *s.Game()
			s.expectGame(t, start, false, false)
			first := s.place()
			s.place()
			s.send(Undo, 0)
			s.expectGame(t, first, true, true)
			for range 2 {
				s.send(Undo, 0)
				s.expectGame(t, start, false, true)
			}
			s.send(Redo, 0)
			s.expectGame(t, first, true, true)
			s.send(TakeOver, 0)
			s.expectGame(t, first, false, false)
		})
	}
}

func TestAnUndoGivesBackTimeAndRisenRows(t *testing.T) {
	ultra, survival := begin(t, Setup{Mode: Ultra, Goal: 2}), begin(t, Setup{Mode: Survival})
	for _, s := range []*fixture{ultra, survival} {
		s.at(1000)
		s.send(TakeOver, 0)
		s.at(7000) // Survival's first row rises at 6000
		s.place()
		s.send(Undo, 0)
	}
	if left := ultra.Deadline() - ultra.Now(); left != 119_000 {
		t.Errorf("Ultra has %d ms left, want what it had at the take-over", left)
	}
	if survival.Risen() != 0 || survival.Game().StackHeight() != 0 || survival.NextRise() != 12_000 {
		t.Errorf("Survival has raised %d rows, and the next is due at %d", survival.Risen(), survival.NextRise())
	}
}

func TestAVersusTakeOverHasNoUndo(t *testing.T) {
	s := begin(t, Setup{Mode: Versus, Goal: 2})
	s.send(TakeOver, 0)
	game := s.place()
	s.send(Undo, 0)
	s.expectGame(t, game, false, false)
}
