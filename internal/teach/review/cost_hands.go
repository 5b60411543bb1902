package review

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/teach/outcome"
	"minofall/internal/teach/reason"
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
		place reason.Place
	}
	cost, width := Cost{Habit: Finesse, Measure: InKeys}, rules.Traits().Width
	keys, columns := map[target]int{}, map[target][]int{}
	var worst target
	for _, m := range moves {
		if m.ExtraKeys == 0 {
			continue
		}
		f := outcome.FootprintOf(rules, m.Played.Piece)
		at := target{m.Played.Piece.Kind, reason.PlaceOf(f, width)}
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
func drillColumn(f outcome.Footprint, place reason.Place, width int) int {
	const last = 9
	switch place {
	case reason.LeftWall:
		return 0
	case reason.RightWall:
		return last
	default:
		return (f.Left + f.Right) / 2 * last / (width - 1)
	}
}
