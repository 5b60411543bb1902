package movegen_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

func TestLeagueSpinsAgreeWithCore(t *testing.T) {
	stacks := uint64(400)
	if testing.Short() {
		stacks = 150
	}
	if *thorough {
		stacks = 10_000
	}
	rules := rulesNamed(t, "league")
	var pathfinder movegen.Pathfinder
	var spins [core.Garbage]int
	for seed := range stacks {
		if game := raggedGame(t, rules, seed); pieceFits(&game) {
			for _, move := range checkAgainstCore(t, &pathfinder, game) {
				if move.Spin != core.NoSpin {
					spins[move.Piece.Kind]++
				}
			}
		}
	}
	t.Log("spins by kind:", spins[core.I:])
	for _, kind := range []core.Kind{core.I, core.T, core.S, core.Z, core.J, core.L} {
		if spins[kind] == 0 {
			t.Errorf("no stack had a spin for %v", kind)
		}
	}
}

// An O turns on the spot, so it can spin only if it is immobile where it spawns.
func TestAnOThatSpawnsShutInCanSpin(t *testing.T) {
	rules := rulesNamed(t, "league")
	board := slices.Concat([]string{"....XX....", "...X..X...", "...X..X..."},
		slices.Repeat([]string{"....XX...."}, 21))
	game, err := core.New(core.Setup{Rules: rules, Queue: "O", Board: board})
	if err != nil {
		t.Fatal(err)
	}
	moves := checkAgainstCore(t, new(movegen.Pathfinder), game)
	if len(moves) != 2 || moves[0].Spin != core.NoSpin || moves[1].Spin != core.MiniSpin {
		t.Errorf("got %v, want the one placement with a spin and without", moves)
	}
}
