package core_test

import (
	"math"
	"testing"

	"minofall/core"
)

func TestBackToBackLevelsFollowTheirFormula(t *testing.T) {
	rules := mustParse(t, "base = \"league\"\nattack.back_to_back_levels = true")
	for count := range 300 {
		bonus := float64(min(count, 1))
		if count > 1 {
			level, fraction := math.Modf(math.Log1p(0.8 * float64(count)))
			bonus = 1 + level + (1+fraction)/3
		}
		for combo := range 12 {
			want := int((4 + bonus) * (1 + float64(combo)/4))
			if got := rules.Attack(core.Clear{Lines: 4, Combo: combo, BackToBack: count}); got != want {
				t.Errorf("count %d, combo %d: got %d, want %d", count, combo, got, want)
			}
		}
	}
}

func TestAGameFollowsFacts(t *testing.T) {
	game := start(t, core.Setup{Rules: builtin(t, "league"), Queue: "OTI", Board: []string{"XXXXXXXXX.", "..XXXXXXXX"}})
	game.ReceiveWithHole(5, 2, 100)
	game.Wait(60_000)
	if rows, ready := game.Incoming(); rows != 5 || ready != 5 || game.Status().Pieces != 0 {
		t.Fatalf("%d rows wait, %d are ready, %+v", rows, ready, game.Status())
	}

	before := game
	for _, untrue := range []core.Piece{{Kind: core.T, Y: 9}, {Kind: core.O, Y: 1}, {Kind: core.O, Rotation: -1}} {
		game.Enact(core.Fact{Type: core.Locked, Piece: untrue}, nil)
	}
	if game != before {
		t.Fatal("a fact that cannot be true changed the game")
	}

	inMidAir := core.Piece{Kind: core.O, X: 4, Y: 9}
	game.Enact(core.Fact{Type: core.Locked, Piece: inMidAir, Attack: 3, Sent: 1, Cancelled: 2, Holes: "\x07\x00"}, nil)
	waiting, _ := game.Incoming()
	if game.Cell(4, 11) != core.O || game.Row(1) != 0b11_0111_1111 || game.Row(0) != 0b11_1111_1110 || waiting != 1 {
		t.Errorf("the floor is %b, and %d rows wait", game.Row(0), waiting)
	}
	do(&game, core.MoveHard)
	if status := game.Status(); status.Pieces != 2 || status.Attack != 3 || game.Row(0) != 0b11_1111_1011 {
		t.Errorf("played on to %+v, with a floor of %b", status, game.Row(0))
	}
}
