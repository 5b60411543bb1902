package board

import (
	"log/slog"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/files/config"
	"minofall/internal/game/diagram"
	"minofall/internal/game/finesse"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

func boardOf(t *testing.T, d diagram.Diagram) *Board {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	handling := core.DefaultHandling()
	b, err := New(&ui.Env{Log: slog.New(slog.DiscardHandler)}, Player{&config.Look{}, &handling}, d.Setup(rules))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func hold(b *Board, a control.Action, ms int) {
	b.Handle(control.Input{Kind: control.Press, Action: a})
	b.Advance(ms)
	b.Handle(control.Input{Kind: control.Release, Action: a})
}

func TestALockHasTheKeysThatMadeIt(t *testing.T) {
	b := boardOf(t, diagram.Diagram{Queue: "OOT"})
	var locks []Lock
	b.OnLock = func(l *Lock) { locks = append(locks, *l) }
	hold(b, control.MoveLeft, 500)
	hold(b, control.HardDrop, 10)
	for range 4 {
		hold(b, control.MoveRight, 10)
	}
	hold(b, control.HardDrop, 10)
	want := []finesse.Key{{Button: core.Left, Held: true}, {Button: core.HardDrop}}
	if len(locks) != 2 || !slices.Equal(locks[0].Keys, want) || locks[0].Fault {
		t.Fatalf("holding to the wall gave %d locks, the first with %v", len(locks), locks[0].Keys)
	}
	if second, before := locks[1], b.GameAfter(1); len(second.Keys) != 5 || !second.Fault || before.StackHeight() != 2 {
		t.Errorf("tapping to the wall gave %v, fault %v", second.Keys, second.Fault)
	}
}

func TestUndoAndRedoGoOnePieceAtATimeEvenFromTheEnd(t *testing.T) {
	b := boardOf(t, diagram.Diagram{Queue: "OOO"})
	for range 3 {
		hold(b, control.HardDrop, 10)
	}
	for _, step := range []struct {
		do     func()
		pieces int
	}{
		{b.Undo, 2}, {b.Undo, 1}, {b.Redo, 2}, {b.Redo, 3}, {b.Redo, 3},
		{b.Undo, 2}, {b.Retry, 0}, {b.Undo, 0}, {b.Redo, 0},
	} {
		step.do()
		if height := b.Game().StackHeight(); height != 2*step.pieces ||
			len(b.Locks()) != step.pieces || b.Game().Over() != (step.pieces == 3) {
			t.Fatalf("wanted %d pieces, and got %d rows and %d locks", step.pieces, height, len(b.Locks()))
		}
	}
}

func TestADemonstrationMakesItsPlacementsAndIgnoresThePlayer(t *testing.T) {
	b := boardOf(t, diagram.Diagram{Board: []string{"XXXXXX...."}, Queue: "TI"})
	b.OnLock = func(*Lock) { t.Error("the demonstration counted as the player's") }
	flat := b.Game().Rules().Entry(core.I)
	first := b.Game().Rules().Cells(flat)[0]
	flat.X, flat.Y = flat.X+6-first.X, flat.Y-first.Y
	moves, all := movegen.MovesFor(*b.Game(), []movegen.Move{{Piece: flat}})
	done := false
	for b.Demonstrate(moves, func() { done = true }); b.Demonstrating(); {
		hold(b, control.MoveLeft, 50)
	}
	if !all || !done || !b.Game().Status().LastClear.Perfect {
		t.Errorf("%v left %v", moves, diagram.Of(b.Game()))
	}
}

func TestAnotherPieceDropsWhatCouldBeRedone(t *testing.T) {
	b := boardOf(t, diagram.Diagram{Queue: "OOO"})
	for range 3 {
		hold(b, control.HardDrop, 10)
	}
	b.Rewind(1)
	hold(b, control.MoveLeft, 500)
	hold(b, control.HardDrop, 10)
	b.Undo()
	b.Redo()
	b.Redo()
	if game := b.Game(); game.StackHeight() != 2 || len(b.Locks()) != 2 || game.Over() {
		t.Errorf("%d locks left %v, want two pieces side by side", len(b.Locks()), diagram.Of(game))
	}
}
