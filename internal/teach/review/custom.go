package review

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/game/seat"
	"minofall/internal/teach/outcome"
)

// This file fits a review to the goal of a custom game.

// GoalFor is GoalOf, except that a custom game is judged by what is nearest to its rules' goal.
func GoalFor(mode seat.Mode, rules *core.Rules) Goal {
	goal := rules.Goal()
	counts := func(these ...core.Count) bool { return slices.Contains(these, goal.Count) }
	switch {
	case !mode.Spec().Custom:
		return GoalOf(mode)
	case goal.KeepCombo || counts(core.CountCombo):
		return ForCombo
	case goal.Only == core.OnlyQuads || counts(core.CountQuads):
		return ForScore
	case goal.Only == core.OnlySpins || goal.Only == core.OnlyTSpinDoubles || goal.KeepBackToBack,
		counts(core.CountSent, core.CountSpins, core.CountTSpinDoubles, core.CountBackToBack):
		return ForAttack
	case counts(core.CountDug):
		return ForDigging
	case counts(core.CountSurvival):
		return ForSurvival
	case counts(core.CountLines, core.CountPieces, core.CountPerfects):
		return ForSpeed
	default:
		return ForScore
	}
}

// step returns what the move does by itself.
func (t *trial) step() outcome.Step { return outcome.Of(&t.state, []bot.Move{t.move})[0] }

// failsGoal reports whether the move makes a clear that the goal forbids.
func (t *trial) failsGoal() bool {
	s, goal := t.step(), t.Game.Goal()
	wrongKind := s.Clear.Lines > 0 && !goal.Only.Includes(s.Piece.Kind, s.Clear)
	return wrongKind || (goal.KeepBackToBack && s.Breaks > 0)
}

// servesGoal reports whether the move makes the clear that the goal counts, or is a step of a perfect clear that
// it counts. The searches value clears by their attack, and might prefer one that counts for nothing.
func (t *trial) servesGoal() bool {
	var counted core.ClearKind
	switch t.Game.Goal().Count {
	case core.CountPerfects:
		return (t.continuation.perfect || t.step().Clear.Perfect) && !t.failsGoal()
	case core.CountTSpinDoubles:
		counted = core.OnlyTSpinDoubles
	case core.CountSpins:
		counted = core.OnlySpins
	case core.CountQuads:
		counted = core.OnlyQuads
	default:
		return false
	}
	return counted.Includes(t.move.Piece.Kind, t.step().Clear) && !t.failsGoal()
}
