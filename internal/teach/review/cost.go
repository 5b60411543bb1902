package review

import (
	"slices"

	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/game/seat"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/reason"
)

// Habit is a kind of fault that adds up over a game.
type Habit string

// The habits.
const (
	Holes      Habit = "holes"
	Well       Habit = "well"
	Digging    Habit = "digging"
	TSpins     Habit = "t-spins"
	Chances    Habit = "missed-clears"
	Stacking   Habit = "stacking"
	Finesse    Habit = "finesse"
	Hesitation Habit = "hesitation"
)

// Measure is what a cost is counted in.
type Measure string

// The measures. Only a mode with a clock counts time.
const (
	InMillis Measure = "ms"
	InPieces Measure = "pieces"
	InKeys   Measure = "keys"
)

// Cost is an estimate of what one habit cost in a game. label.Cost puts it into words.
type Cost struct {
	Habit   Habit
	Amount  int
	Measure Measure
	// Moves is how many moves showed the habit.
	Moves int
	// Place is where most finesse faults went, with the first piece of Drill.Focus.
	Place reason.Place
	Drill Drill
}

// Drill is where to practise a habit: a kind of rated drill or, with Finesse, the finesse drill.
type Drill struct {
	Kind    drill.Kind
	Finesse bool
	// Focus is the pieces and places that the habit showed in most.
	Focus finesse.Focus
}

const (
	mostCosts = 3
	// A cost below these is not worth a drill.
	leastMillis, leastKeys = 300, 3
)

// costsOf returns the greatest costs of a game. docs/dev/engine.md states each estimate's method.
func costsOf(setup *seat.Setup, moves []Move) []Cost {
	rules, err := setup.Mode.RulesFor(setup.Rules)
	if err != nil {
		return nil // the game could not have been played
	}
	spec := setup.Mode.Spec()
	limited := spec.Custom && (rules.Goal().Count == core.CountTime || rules.Goal().TimeLimit > 0)
	timed := setup.Mode.IsRace() || limited || spec.Unit == seat.Minutes || spec.Unit == seat.Rounds
	costs := stackCosts(moves, rules.Traits().Width)
	if timed {
		pace := medianOf(moves, func(m *Move) int { return m.Millis })
		for i := range costs {
			costs[i].Amount, costs[i].Measure = costs[i].Amount*pace, InMillis
		}
		costs = append(costs, finesseCost(rules, moves, true), hesitationCost(moves))
		costs = slices.DeleteFunc(costs, func(c Cost) bool { return c.Amount < leastMillis })
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return b.Amount - a.Amount })
	// With no clock, waiting costs nothing, and extra keys less than any mistake. Where the rules fix
	// the repeat, tapping is often the faster way to a wall.
	if keys := finesseCost(rules, moves, false); !timed && !rules.Traits().OwnRepeat && keys.Amount >= leastKeys {
		costs = append(costs, keys)
	}
	return costs[:min(len(costs), mostCosts)]
}

// stackCosts turns what flagged moves lost into pieces. The least mistake is about one hole,
// which keeps one row from clearing, so it costs the pieces that fill a row.
func stackCosts(moves []Move, width int) []Cost {
	const cellsInPiece = 4
	var costs []Cost
	total := 0
	for i := range moves {
		m := &moves[i]
		habit, practice := habitOf(m.Reason)
		if habit == "" {
			continue
		}
		at := slices.IndexFunc(costs, func(c Cost) bool { return c.Habit == habit })
		if at < 0 {
			at, costs = len(costs), append(costs, Cost{Habit: habit, Measure: InPieces, Drill: practice})
		}
		pieces := max(m.Loss*width/(cellsInPiece*mistakeLoss), 1)
		if m.Reason.DugOutIn > 0 {
			pieces = min(pieces, m.Reason.DugOutIn)
		}
		pieces = min(pieces, len(moves)-i)
		costs[at].Moves, costs[at].Amount, total = costs[at].Moves+1, costs[at].Amount+pieces, total+pieces
	}
	// In a game full of mistakes, the same pieces mend several at once.
	if most := len(moves) / 2; total > most {
		for i := range costs {
			costs[i].Amount = max(costs[i].Amount*most/total, 1)
		}
	}
	return costs
}

// habitOf returns the habit that a reason shows, if any,
// and the drill for a game whose first such move had that reason.
func habitOf(r reason.Reason) (Habit, Drill) {
	switch r.Cause {
	case "", reason.FailedGoal:
		return "", Drill{}
	case reason.CoveredCells:
		return Holes, Drill{Kind: drill.Stack}
	case reason.BlockedWell:
		return Well, Drill{Kind: drill.Stack}
	case reason.BuriedGarbage:
		return Digging, Drill{Kind: drill.Dig}
	case reason.BuriedHole:
		return Digging, Drill{Kind: drill.Repair}
	case reason.MissedSpin, reason.SpoiledTSlot:
		return TSpins, Drill{Kind: drill.FindSpin}
	case reason.WastedT:
		return TSpins, Drill{Kind: drill.BuildSpin}
	case reason.MissedPerfectClear:
		return Chances, Drill{Kind: drill.PerfectClear}
	case reason.MissedQuad, reason.WastedI, reason.ClearedTooSoon, reason.BrokeCombo, reason.BrokeBackToBack,
		reason.MissedCombo, reason.MissedAttack, reason.TookGarbage:
		return Chances, Drill{Kind: drill.AnswerAttack}
	case reason.MissedClear:
		return Chances, Drill{Kind: drill.Dig}
	default:
		return Stacking, Drill{Kind: drill.Stack}
	}
}
