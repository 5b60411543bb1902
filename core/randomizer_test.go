package core_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"minofall/core"
)

// deal returns the letters of a game's first n pieces.
func deal(t *testing.T, setup core.Setup, n int) string {
	t.Helper()
	setup.NoTopOut = true
	game := start(t, setup)
	var letters strings.Builder
	for range n {
		piece, _ := game.Piece()
		letters.WriteString(piece.Kind.String())
		do(&game, core.MoveHard)
	}
	return letters.String()
}

// checkRate fails if hits/trials is more than four standard deviations from want.
func checkRate(t *testing.T, what string, hits, trials int, want float64) {
	t.Helper()
	if got := float64(hits) / float64(trials); math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/float64(trials)) {
		t.Errorf("%s: %.4f, want %.4f", what, got, want)
	}
}

func TestBagDealsEachPieceOnceInSeven(t *testing.T) {
	letters, orders := deal(t, core.Setup{Queue: "TT"}, 2+7*200), map[string]bool{}
	for bag := range slices.Chunk([]byte(letters[2:]), 7) {
		orders[string(bag)] = true
		slices.Sort(bag)
		if string(bag) != "IJLOSTZ" {
			t.Fatalf("a bag holds %s", bag)
		}
	}
	if len(orders) < 185 {
		t.Errorf("200 bags come in only %d orders", len(orders))
	}
}

func TestRandomizerOdds(t *testing.T) {
	const n = 20_000
	// Reroll repeats a piece if the first roll asks for a reroll (2 in 8) and the second gives that piece (1 in 7).
	for name, repeats := range map[string]float64{
		"wide": 1. / 7, "compact": 1. / 7, "ladder": 1. / 7, "plain": 1. / 7, "paper": 1. / 7, "reroll": 2. / 8 / 7,
	} {
		text := "base = '" + name + "'"
		if name == "reroll" {
			text = "pieces.randomizer = 'reroll'"
		}
		letters, hits := deal(t, core.Setup{Rules: mustParse(t, text), Seed: 1}, n), 0
		for i := 1; i < n; i++ {
			if letters[i] == letters[i-1] {
				hits++
			}
		}
		checkRate(t, name+" repeats", hits, n, repeats)
		for _, piece := range "IOTSZJL" {
			checkRate(t, name+" deals "+string(piece), strings.Count(letters, string(piece)), n, 1./7)
		}
	}
}

func TestRetroHasTheConsolesBias(t *testing.T) {
	const n = 200_000
	letters := deal(t, core.Setup{Rules: builtin(t, "retro"), Seed: 1}, n)
	for piece, want := range map[byte]float64{
		'O': 1. / 16, 'S': 1. / 16, 'T': 1. / 32, 'J': 1. / 32, 'Z': 1. / 32, 'L': 1. / 32, 'I': 1. / 32,
	} {
		repeats := 0
		for i := 1; i < n; i++ {
			if letters[i] == piece && letters[i-1] == piece {
				repeats++
			}
		}
		checkRate(t, string(piece)+" repeats", repeats, strings.Count(letters, string(piece)), want)
	}
	for _, piece := range "IL" {
		checkRate(t, "deals "+string(piece), strings.Count(letters, string(piece)), n, 0.139)
	}
}

func TestArcadeAvoidsTheLastFour(t *testing.T) {
	letters := deal(t, core.Setup{Rules: builtin(t, "arcade"), Seed: 1}, 20_000)
	hits, trials := 0, 0
	for i := 4; i < len(letters); i++ {
		if history := slices.Compact(slices.Sorted(slices.Values([]byte(letters[i-4 : i])))); len(history) == 4 {
			trials++
			if slices.Contains(history, letters[i]) {
				hits++
			}
		}
	}
	checkRate(t, "all four rolls hit the history", hits, trials, math.Pow(4./7, 4))
}

func TestArcadeOpening(t *testing.T) {
	const n = 4000
	arcade, first, second := builtin(t, "arcade"), map[byte]int{}, map[byte]int{}
	for seed := range uint64(n) {
		letters := deal(t, core.Setup{Rules: arcade, Seed: seed}, 2)
		first[letters[0]]++
		second[letters[1]]++
	}
	for _, piece := range []byte("IJLT") {
		checkRate(t, "opens with "+string(piece), first[piece], n, 1./4)
	}
	if len(first) != 4 {
		t.Errorf("it opens with %d kinds", len(first))
	}
	// The history then holds the first piece and three Zs.
	// A Z is dealt only as the fourth roll, after three rolls that were in the history.
	checkRate(t, "Z comes second", second['Z'], n, 2./7*2./7*2./7/7)
}

func TestOneSeedGivesOneOrder(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		rules := builtin(t, name)
		want := deal(t, core.Setup{Rules: rules, Seed: 7}, 50)
		if got := deal(t, core.Setup{Rules: rules, Seed: 7, Level: 5, Rubble: 3, Dig: 20}, 50); got != want {
			t.Errorf("%s: garbage changes the order from %s to %s", name, want, got)
		}
		if deal(t, core.Setup{Rules: rules, Seed: 8}, 50) == want {
			t.Errorf("%s: two seeds give one order", name)
		}
	}
}
