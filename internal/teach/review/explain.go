package review

import (
	"slices"

	"minofall/internal/bots/bot"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/outcome"
	"minofall/internal/teach/reason"
)

// toShow returns the searches whose better line may be shown, the most fitting first.
func (t *trial) toShow(ways []way, found []searched) []searched {
	first := 0
	// A player who has built a T-slot is shown how to use it.
	i := slices.IndexFunc(ways, func(w way) bool { return w.styleID == attack })
	if i > 0 && found[i].loss >= goodLoss && hint.FactsOf(&t.state.Position).TSlotLines > 1 {
		first = i
	}
	var shown []searched
	if t.excused != nil && t.excused.loss >= goodLoss {
		shown = append(shown, *t.excused)
	}
	shown = append(shown, found[first])
	for i, c := range found {
		if i != first && c.loss >= goodLoss {
			shown = append(shown, c)
		}
	}
	return shown
}

// explain gives a flagged move its lines and its reason, from the first search whose better line has a payoff.
// It then eases the grade to what that reason can bear.
func (t *trial) explain(v *Verdict, shown []searched) {
	attackLead := 0
	for i, c := range shown {
		better, played := c.free, c.forced
		better.Moves = withinReach(t.Game, better.Moves)
		if len(played.Moves) == 0 {
			played.Moves = []bot.Move{t.move}
		}
		both := reason.Compare(&t.Game, &t.state, stakesOf(t.Decision), played, better, t.continuation.moves)
		r := both.Reason()
		if i == 0 || r.Payoff.Gain != "" {
			v.Better, v.Line, v.PlayedLine, v.Reason = better.Moves[0], better.Moves, played.Moves, r
			attackLead = both.Lead(outcome.Attack)
		}
		if r.Payoff.Gain != "" {
			break
		}
	}
	if t.failsGoal() {
		v.Reason.Cause, v.Reason.Count = reason.FailedGoal, 0
		return
	}
	v.ease(t.worstGrade(v, attackLead))
}

// Two attacks that differ by less than richerAttack rows are a matter of taste.
const richerAttack = 4

// worstGrade returns the worst grade that can be defended to the player, given how many
// more rows the better line attacks with.
func (t *trial) worstGrade(v *Verdict, attackLead int) Grade {
	r := &v.Reason
	versus := t.Goal == ForAttack && v.Loss < MaxLoss
	planned := (versus && t.planPaidOff()) || (t.Goal == ForAttack && t.cameDown())
	slight := planned || !v.Grade.IsMistake()
	// The evaluations for attack are the least sure, so there a slight loss needs more than a better shape to show.
	shapeOnly := r.Cause.IsUnseen() || slices.Contains([]reason.Gain{"", reason.LessToDig, reason.TSlot}, r.Payoff.Gain)
	switch {
	case slight && versus && shapeOnly, slight && r.Payoff.Gain == "" && r.Cause.IsUnseen():
		return Good
	case planned && t.covered == 0 && r.Cause.IsMissedAttack() && attackLead < richerAttack:
		return Good
	case r.Payoff.Gain == "", planned:
		return Inaccuracy
	case versus && t.covered == 0 && r.Payoff.Pieces > reason.NearPieces && r.Payoff.Gain != reason.Survives:
		return Mistake
	default:
		return Blunder
	}
}

// ease lowers a grade to the worst that is allowed, and the loss with it.
func (v *Verdict) ease(worst Grade) {
	if v.Grade <= worst {
		return
	}
	v.Grade, v.Loss = worst, min(v.Loss, (worst+1).LeastLoss()-1)
	if v.Grade < Inaccuracy {
		v.Line, v.PlayedLine, v.Reason = nil, nil, reason.Reason{}
	}
}

func stakesOf(d *Decision) reason.Stakes {
	bonuses := d.Goal == ForScore || d.Goal == ForAttack || d.Goal == ForPractice
	s := reason.Stakes{
		Bonuses: bonuses, Spins: bonuses && d.Game.Rules().Traits().Spins,
		OnlyCombo: d.Goal == ForCombo, Attack: d.Goal == ForAttack,
	}
	switch d.Goal {
	case ForSpeed:
		s.LinesLeft = d.LinesLeft
	case ForDigging:
		s.GarbageLeft = d.Game.GarbageLeft()
	default:
	}
	return s
}
