package seat

import (
	"testing"

	"minofall/core"
)

func (s *fixture) expectGame(t *testing.T, want core.Game, canUndo, canRedo bool) {
	t.Helper()
	if *s.Game() != want || s.Stats().Pieces != want.Status().Pieces {
		t.Fatalf("the game is %+v\nwant %+v", s.Game().Status(), want.Status())
	}
	if s.CanUndo() != canUndo || s.CanRedo() != canRedo {
		t.Fatalf("can undo %t and redo %t, want %t and %t", s.CanUndo(), s.CanRedo(), canUndo, canRedo)
	}
}

// place locks the piece and returns the game as the next one enters.
func (s *fixture) place() core.Game {
	s.Do(core.MoveHard, nil)
	return *s.Game()
}

func TestUndoAndRedoGoPieceByPiece(t *testing.T) {
	s := begin(t, Setup{Mode: Zen, Board: rows(2, pit), Queue: "O"})
	games := []core.Game{*s.Game()}
	games = append(games, s.place(), s.place())
	s.tap(core.Left, core.Hold)
	s.at(1500)
	for _, step := range []struct {
		verb Verb
		to   int
	}{{Undo, 1}, {Undo, 0}, {Undo, 0}, {Redo, 1}, {Undo, 0}, {Redo, 1}, {Redo, 2}, {Redo, 2}} {
		s.send(step.verb, 0)
		s.expectGame(t, games[step.to], step.to > 0, step.to < 2)
	}
	s.expect(t, Playing, 1500)
}

func TestANewLockEndsRedo(t *testing.T) {
	s := begin(t, Setup{Mode: Zen})
	s.place()
	s.send(Undo, 0)
	s.tap(core.Left)
	if !s.CanRedo() {
		t.Error("a mere shift ended redo")
	}
	game := s.place()
	s.send(Redo, 0)
	s.expectGame(t, game, true, false)
}

func TestUndoInAnEntryDelay(t *testing.T) {
	s := begin(t, Setup{Mode: Zen, Rules: rulesOf(t, "base = 'arcade'"), Level: 500, Queue: "OT"})
	first := *s.Game()
	s.at(700) // the lock is at 500 ms, and the next piece at 1000
	waiting := *s.Game()
	for range 2 {
		s.send(Undo, 0)
		s.expectGame(t, first, false, true)
		s.send(Redo, 0)
		s.expectGame(t, waiting, true, false)
	}
	s.at(1000)
	if piece, _ := s.Game().Piece(); piece.Kind != core.T {
		t.Fatalf("%s is in play after the delay", piece.Kind)
	}
	s.send(Undo, 0)
	s.expectGame(t, first, false, true)
}

func TestUndoLetsGoOfButtonsWithoutActing(t *testing.T) {
	s := begin(t, Setup{Mode: Zen, Rules: rulesOf(t, "base = 'arcade'"), Level: 500})
	s.at(700)
	s.send(Press, core.SoftDrop) // held as the second piece enters, which it locks
	s.send(Press, core.Left)
	s.at(1100)
	s.send(Undo, 0)
	game := s.Game()
	if _, inPlay := game.Piece(); !inPlay || game.Status().Pieces != 1 || game.Pressed(core.Left) ||
		game.Pressed(core.SoftDrop) {
		t.Errorf("the second piece is not back, untouched: %+v", game.Status())
	}
}

func TestUndoKeepsNewHandling(t *testing.T) {
	s := begin(t, Setup{Mode: Zen, Queue: "O"})
	s.place()
	s.Apply(Command{Verb: SetHandling, Handling: core.Handling{SDF: 0}}, nil)
	s.send(Undo, 0)
	s.tap(core.SoftDrop)
	if s.Game().Status().Score != 19 {
		t.Error("the soft drop is not instant")
	}
}

func TestUndoPastTheKeptDepth(t *testing.T) {
	for _, placed := range []int{undoDepth, 2*undoDepth - 1, 2 * undoDepth, 2*undoDepth + 7} {
		s := begin(t, Setup{Mode: Zen})
		games := []core.Game{*s.Game()}
		for range placed {
			games = append(games, s.place())
		}
		undone := 0
		for ; s.CanUndo(); undone++ {
			s.send(Undo, 0)
		}
		if undone < undoDepth || undone >= 2*undoDepth {
			t.Errorf("%d of %d pieces can be taken back", undone, placed)
		}
		s.send(Undo, 0)
		s.expectGame(t, games[placed-undone], false, true)
		for range undone {
			s.send(Redo, 0)
		}
		s.expectGame(t, games[placed], true, false)
	}
}

func TestOnlyZenUndoes(t *testing.T) {
	s := begin(t, Setup{Mode: Marathon})
	game := s.place()
	s.send(Undo, 0)
	s.expectGame(t, game, false, false)
}
