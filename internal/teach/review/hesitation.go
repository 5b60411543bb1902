package review

import (
	"cmp"
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/teach/drill"
)

const (
	// hesitationMargin is the least, in milliseconds, by which a wait must exceed the usual one to be hesitation.
	hesitationMargin = 250
	// falseAlarms is the most that a pattern may be named, as a share of games whose pauses are random.
	falseAlarms = 0.02
	// The patterns tried are each of the seven pieces, and each pair of them.
	singles, pairs = 7, 21
)

// hesitationCost sums the time by which the long waits exceeded the player's usual wait. If they came before
// certain pieces, its drill names those.
func hesitationCost(moves []Move) Cost {
	cost := Cost{Habit: Hesitation, Measure: InMillis}
	usual := medianOf(moves, func(m *Move) int { return m.Idle })
	var byKind [core.L + 1]pauses
	for _, m := range moves {
		if m.First {
			continue
		}
		of := &byKind[m.Played.Piece.Kind]
		of.moves++
		if excess := m.Idle - usual; excess > max(usual, hesitationMargin) {
			cost.Moves, cost.Amount = cost.Moves+1, cost.Amount+excess
			of.paused++
		}
	}
	cost.Drill.Kind = drill.Decide
	cost.Drill.Focus.Pieces = pausedBefore(&byKind)
	return cost
}

// pauses counts some moves, and those of them that came after a long wait.
type pauses struct{ moves, paused int }

func (p pauses) plus(q pauses) pauses  { return pauses{p.moves + q.moves, p.paused + q.paused} }
func (p pauses) minus(q pauses) pauses { return pauses{p.moves - q.moves, p.paused - q.paused} }

// pausedBefore returns the one or two pieces that drew more pauses than chance would give them, or nil.
// Some piece always draws the most, so the false alarms allowed are shared among all the patterns that could be
// named (Bonferroni's correction): half among the single pieces, and half among the pairs.
func pausedBefore(byKind *[core.L + 1]pauses) []core.Kind {
	var all pauses
	for _, p := range byKind {
		all = all.plus(p)
	}
	kinds := []core.Kind{core.I, core.O, core.T, core.S, core.Z, core.J, core.L}
	slices.SortStableFunc(kinds, func(a, b core.Kind) int {
		return cmp.Compare(byKind[a].chanceAmong(all), byKind[b].chanceAmong(all))
	})
	first, second := byKind[kinds[0]], byKind[kinds[1]]
	// The second piece must stand out from the other five, or the first would carry it.
	standsOut := second.chanceAmong(all.minus(first)) < falseAlarms/(singles-1)
	switch {
	case standsOut && first.plus(second).chanceAmong(all) < falseAlarms/2/pairs:
		return kinds[:2]
	case first.chanceAmong(all) < falseAlarms/2/singles:
		return kinds[:1]
	default:
		return nil
	}
}

// chanceAmong returns the chance that these moves would have at least their pauses, if the pauses of all the moves
// were dealt out at random. This is Fisher's exact test.
func (p pauses) chanceAmong(all pauses) (chance float64) {
	others := all.moves - p.moves
	for n := p.paused; n <= min(p.moves, all.paused); n++ {
		chance += math.Exp(logChoose(p.moves, n) + logChoose(others, all.paused-n) - logChoose(all.moves, all.paused))
	}
	return chance
}

// logChoose returns the logarithm of the number of ways to choose k things of n.
func logChoose(n, k int) float64 {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}
