package core_test

import (
	"math/bits"
	"slices"
	"testing"

	"minofall/core"
)

func TestAttackTable(t *testing.T) {
	modern := builtin(t, "modern")
	want := map[core.Clear]int{
		{Lines: 0}: 0, {Lines: 1}: 0, {Lines: 2}: 1, {Lines: 3}: 2, {Lines: 4}: 4,
		{Spin: core.FullSpin}: 0, {Lines: 1, Spin: core.FullSpin}: 2,
		{Lines: 2, Spin: core.FullSpin}: 4, {Lines: 3, Spin: core.FullSpin}: 6,
		{Lines: 1, Spin: core.MiniSpin}: 0, {Lines: 2, Spin: core.MiniSpin}: 1,
		{Lines: 4, BackToBack: 1}: 5, {Lines: 2, Spin: core.FullSpin, BackToBack: 9, Combo: 2}: 6,
		{Lines: 1, Perfect: true}: 10, {Lines: 4, Perfect: true, BackToBack: 1, Combo: 5}: 10,
	}
	for combo, rows := range []int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5} {
		want[core.Clear{Lines: 1, Combo: combo}] = rows
	}
	for c, rows := range want {
		if got := modern.Attack(c); got != rows {
			t.Errorf("%+v sends %d, want %d", c, got, rows)
		}
	}
}

// hole returns the one empty column of a row of garbage, or -1.
func hole(game *core.Game, y int) int {
	if empty := ^game.Row(y) & (1<<10 - 1); bits.OnesCount32(empty) == 1 {
		return bits.TrailingZeros32(empty)
	}
	return -1
}

func TestAttackCancelsWaitingGarbage(t *testing.T) {
	for _, c := range []struct{ incoming, sent, left int }{{0, 4, 0}, {3, 1, 0}, {4, 0, 0}, {6, 0, 2}} {
		game := start(t, core.Setup{Queue: "I", Board: rows(5, "XXXXX.XXXX")})
		game.Receive(c.incoming / 2)
		game.Receive(c.incoming - c.incoming/2)
		do(&game, core.MoveCW, core.MoveHard)
		left, _ := game.Incoming()
		if got := game.Status().LastClear; got.Attack != 4 || got.Sent != c.sent || left != c.left {
			t.Errorf("%+v: the clear is %+v with %d rows left", c, got, left)
		}
	}
}

func TestGarbageWaits500ms(t *testing.T) {
	for wait, want := range map[int]int{499: 0, 500: 3} {
		game := start(t, core.Setup{})
		game.Receive(3)
		game.Advance(wait, nil)
		if _, ready := game.Incoming(); ready != want || game.StackHeight() != 0 {
			t.Errorf("after %d ms %d rows are ready and %d are up", wait, ready, game.StackHeight())
		}
		do(&game, core.MoveHard)
		if game.GarbageLeft() != want {
			t.Errorf("a lock after %d ms raises %d rows, want %d", wait, game.GarbageLeft(), want)
		}
	}
}

func TestGarbageStaysDownAfterAClear(t *testing.T) {
	game := start(t, core.Setup{Queue: "O", Board: rows(1, "XXXX..XXXX")})
	game.Receive(3)
	game.Advance(500, nil)
	do(&game, core.MoveHard)
	if _, ready := game.Incoming(); ready != 3 || game.StackHeight() != 1 {
		t.Errorf("%d rows are ready and the stack has %d", ready, game.StackHeight())
	}
}

func TestGarbageRisesEightRowsAtATimeWithOneHoleAnAttack(t *testing.T) {
	modern, holes := builtin(t, "modern"), map[[2]int]bool{}
	for seed := range uint64(30) {
		game := start(t, core.Setup{Rules: modern, Seed: seed})
		game.Receive(6)
		game.Receive(5)
		game.Advance(500, nil)
		for _, want := range []int{8, 11} {
			do(&game, core.MoveHard)
			if game.GarbageLeft() != want {
				t.Fatalf("%d rows are up, want %d", game.GarbageLeft(), want)
			}
		}
		for y := range 11 {
			if h := hole(&game, y); h < 0 || h != hole(&game, min(y/5*5, 5)) {
				t.Fatalf("seed %d: row %d is %010b", seed, y, game.Row(y))
			}
		}
		holes[[2]int{hole(&game, 0), hole(&game, 5)}] = true
	}
	if len(holes) < 15 {
		t.Errorf("the holes hardly vary: %v", holes)
	}
}

func TestPieceLocksOnceAsGarbageRises(t *testing.T) {
	game := start(t, core.Setup{Queue: "OT"})
	do(&game, core.MoveSonic)
	game.Receive(4) // due on the very tick of the lock
	got := types(game.Advance(500, nil))
	if want := []core.EventType{core.Locked, core.Rose, core.Entered}; !slices.Equal(got, want) {
		t.Errorf("events %v, want %v", got, want)
	}
	if game.GarbageLeft() != 4 || game.Row(4) != 0b110000 || game.Row(5) != 0b110000 {
		t.Error("the piece does not lie whole on top of the garbage")
	}
}

func TestGarbagePushesACellOutOfTheField(t *testing.T) {
	for incoming, over := range map[int]bool{2: false, 3: true} {
		game := start(t, core.Setup{Board: rows(38, "X.........")})
		game.Receive(incoming)
		game.Advance(500, nil)
		do(&game, core.MoveHard)
		if game.Over() != over {
			t.Errorf("%d rows under 38: over is %t", incoming, game.Over())
		}
	}
}

func TestAFloodOfAttacksLosesNoRows(t *testing.T) {
	game := start(t, core.Setup{})
	for range 100 {
		game.Receive(2)
	}
	if got, _ := game.Incoming(); got != 200 {
		t.Errorf("%d rows wait, want 200", got)
	}
}

func TestDigFillsHalfTheWell(t *testing.T) {
	modern, topHoles := builtin(t, "modern"), map[int]bool{}
	for seed := range uint64(100) {
		game := start(t, core.Setup{Rules: modern, Seed: seed, Dig: 18})
		if game.StackHeight() != 10 || game.GarbageLeft() != 18 {
			t.Fatalf("%d rows are up of %d", game.StackHeight(), game.GarbageLeft())
		}
		for y := range 10 {
			if h := hole(&game, y); h < 0 || h == hole(&game, y+1) {
				t.Fatalf("seed %d: row %d is %010b under %010b", seed, y, game.Row(y), game.Row(y+1))
			}
		}
		topHoles[hole(&game, 9)] = true
	}
	if len(topHoles) != 10 {
		t.Errorf("the first hole is only ever in %v", topHoles)
	}
}
