package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minofall/core"
)

// named counts the patterns named in many games, in which each piece has its chance of a pause before it.
func named(games, bags int, chance func(core.Kind) float64) map[string]int {
	random, counts := rand.New(rand.NewPCG(1, uint64(bags))), map[string]int{}
	moves := make([]Move, 7*bags)
	for range games {
		for i := range moves {
			kind := core.I + core.Kind(i%7)
			moves[i].Played.Piece.Kind, moves[i].Idle = kind, 100
			if random.Float64() < chance(kind) {
				moves[i].Idle += 500 + random.IntN(3000)
			}
		}
		pattern := ""
		for _, kind := range slices.Sorted(slices.Values(hesitationCost(moves).Drill.Focus.Pieces)) {
			pattern += kind.String()
		}
		counts[pattern]++
	}
	return counts
}

func TestRandomPausesAreSeldomBlamedOnAPiece(t *testing.T) {
	const games = 1000
	lengths := []int{15, 5, 100}
	if testing.Short() {
		lengths = lengths[:1]
	}
	for _, bags := range lengths {
		for _, chance := range []float64{0.05, 0.2} {
			blamed := games - named(games, bags, func(core.Kind) float64 { return chance })[""]
			t.Logf("%d pieces, pausing before %v: a pattern in %d of %d games", 7*bags, chance, blamed, games)
			if blamed > games*falseAlarms {
				t.Fail()
			}
		}
	}
}

func TestAPlantedPatternOfPausesIsFound(t *testing.T) {
	const games = 200
	for want, slow := range map[string][]core.Kind{"T": {core.T}, "SZ": {core.S, core.Z}} {
		counts := named(games, 15, func(kind core.Kind) float64 {
			if slices.Contains(slow, kind) {
				return 0.6
			}
			return 0.05
		})
		t.Logf("planted %s: %v", want, counts)
		if counts[want] < games*3/4 {
			t.Fail()
		}
	}
}
