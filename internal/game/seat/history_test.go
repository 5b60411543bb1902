package seat

import (
	"testing"

	"minofall/core"
)

func (m *fixture) expectGame(t *testing.T, want core.Game, canUndo, canRedo bool) {
	t.Helper()
	if *m.Game() != want || m.Stats().Pieces != want.Status().Pieces {
		t.Fatalf("the game is %+v\nwant %+v", m.Game().Status(), want.Status())
	}
	if m.CanUndo() != canUndo || m.CanRedo() != canRedo {
		t.Fatalf("can undo %t and redo %t, want %t and %t", m.CanUndo(), m.CanRedo(), canUndo, canRedo)
	}
}

// place locks the piece and returns the game as the next one enters.
func (m *fixture) place() core.Game {
	m.Do(core.MoveHard, nil)
	return *m.Game()
}

func TestUndoAndRedoGoPieceByPiece(t *testing.T) {
	m := begin(t, Setup{Mode: Zen, Board: rows(2, pit), Queue: "O"})
	games := []core.Game{*m.Game()}
	games = append(games, m.place(), m.place())
	m.tap(core.Left, core.Hold)
	m.at(1500)
	for _, step := range []struct {
		verb Verb
		to   int
	}{{Undo, 1}, {Undo, 0}, {Undo, 0}, {Redo, 1}, {Undo, 0}, {Redo, 1}, {Redo, 2}, {Redo, 2}} {
		m.send(step.verb, 0)
		m.expectGame(t, games[step.to], step.to > 0, step.to < 2)
	}
	m.expect(t, Playing, 1500)
}

func TestANewLockEndsRedo(t *testing.T) {
	m := begin(t, Setup{Mode: Zen})
	m.place()
	m.send(Undo, 0)
	m.tap(core.Left)
	if !m.CanRedo() {
		t.Error("a mere shift ended redo")
	}
	game := m.place()
	m.send(Redo, 0)
	m.expectGame(t, game, true, false)
}

func TestUndoInAnEntryDelay(t *testing.T) {
	m := begin(t, Setup{Mode: Zen, Rules: rulesOf(t, "base = 'arcade'"), Level: 500, Queue: "OT"})
	first := *m.Game()
	m.at(700) // the lock is at 500 ms, and the next piece at 1000
	waiting := *m.Game()
	for range 2 {
		m.send(Undo, 0)
		m.expectGame(t, first, false, true)
		m.send(Redo, 0)
		m.expectGame(t, waiting, true, false)
	}
	m.at(1000)
	if piece, _ := m.Game().Piece(); piece.Kind != core.T {
		t.Fatalf("%s is in play after the delay", piece.Kind)
	}
	m.send(Undo, 0)
	m.expectGame(t, first, false, true)
}

func TestUndoLetsGoOfButtonsWithoutActing(t *testing.T) {
	m := begin(t, Setup{Mode: Zen, Rules: rulesOf(t, "base = 'arcade'"), Level: 500})
	m.at(700)
	m.send(Press, core.SoftDrop) // held as the second piece enters, which it locks
	m.send(Press, core.Left)
	m.at(1100)
	m.send(Undo, 0)
	game := m.Game()
	if _, inPlay := game.Piece(); !inPlay || game.Status().Pieces != 1 || game.Pressed(core.Left) || game.Pressed(core.SoftDrop) {
		t.Errorf("the second piece is not back, untouched: %+v", game.Status())
	}
}

func TestUndoKeepsNewHandling(t *testing.T) {
	m := begin(t, Setup{Mode: Zen, Queue: "O"})
	m.place()
	m.Apply(Command{Verb: SetHandling, Handling: core.Handling{SDF: 0}}, nil)
	m.send(Undo, 0)
	m.tap(core.SoftDrop)
	if m.Game().Status().Score != 19 {
		t.Error("the soft drop is not instant")
	}
}

func TestUndoPastTheKeptDepth(t *testing.T) {
	for _, placed := range []int{undoDepth, 2*undoDepth - 1, 2 * undoDepth, 2*undoDepth + 7} {
		m := begin(t, Setup{Mode: Zen})
		games := []core.Game{*m.Game()}
		for range placed {
			games = append(games, m.place())
		}
		undone := 0
		for ; m.CanUndo(); undone++ {
			m.send(Undo, 0)
		}
		if undone < undoDepth || undone >= 2*undoDepth {
			t.Errorf("%d of %d pieces can be taken back", undone, placed)
		}
		m.send(Undo, 0)
		m.expectGame(t, games[placed-undone], false, true)
		for range undone {
			m.send(Redo, 0)
		}
		m.expectGame(t, games[placed], true, false)
	}
}

func TestOnlyZenUndoes(t *testing.T) {
	m := begin(t, Setup{Mode: Marathon})
	game := m.place()
	m.send(Undo, 0)
	m.expectGame(t, game, false, false)
}
