package review

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/game/finesse"
)

// medianOf returns the median of a measure, leaving out negative values. It is zero if there are no others.
func medianOf(moves []Move, measure func(*Move) int) int {
	var values []int
	for i := range moves {
		if v := measure(&moves[i]); v >= 0 {
			values = append(values, v)
		}
	}
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// finesseCost counts the extra keys, each at the player's usual time between two presses if the mode is timed.
func finesseCost(rules *core.Rules, moves []Move, timed bool) Cost {
	type target struct {
		kind  core.Kind
		place Place
	}
	cost, width := Cost{Habit: Finesse, Measure: InKeys}, rules.Traits().Width
	keys, columns := map[target]int{}, map[target][]int{}
	var worst target
	for _, m := range moves {
		if m.ExtraKeys == 0 {
			continue
		}
		f := footprintOf(rules, m.Played.Piece)
		at := target{m.Played.Piece.Kind, f.place(width)}
		cost.Moves, cost.Amount = cost.Moves+1, cost.Amount+m.ExtraKeys
		columns[at] = append(columns[at], drillColumn(f, at.place, width))
		keys[at] += m.ExtraKeys
		if keys[at] > keys[worst] {
			worst = at
		}
	}
	slices.Sort(columns[worst])
	cost.Place = worst.place
	cost.Drill.Finesse = true
	cost.Drill.Focus = finesse.Focus{Pieces: []core.Kind{worst.kind}, Columns: slices.Compact(columns[worst])}
	if timed {
		cost.Amount *= medianOf(moves, func(m *Move) int { return cmp.Or(m.Gap, -1) })
		cost.Measure = InMillis
	}
	return cost
}

// drillColumn returns the column of the drill's field, which is always ten wide, that stands for a placement.
func drillColumn(f footprint, place Place, width int) int {
	const last = 9
	switch place {
	case LeftWall:
		return 0
	case RightWall:
		return last
	default:
		return (f.left + f.right) / 2 * last / (width - 1)
	}
}
