package review

import (
	"minofall/internal/bots/bot"
	"minofall/internal/game/seat"
)

// Goal is what a mode's moves are judged by.
type Goal uint8

// The goals.
const (
	ForScore    Goal = iota // points and safety: Marathon, Ultra and Daily
	ForSpeed                // a clean stack and few keys: Sprint
	ForDigging              // few pieces a row: Dig
	ForSurvival             // a low stack under rising garbage: Survival
	ForCombo                // a clear with every piece: Combo
	ForAttack               // attack and survival: Versus
	ForPractice             // a sound stack, whatever it scores: Zen
)

// GoalOf returns the goal of a mode.
func GoalOf(mode seat.Mode) Goal {
	switch spec := mode.Spec(); {
	case spec.Unit == seat.Rounds:
		return ForAttack
	case spec.Unit == seat.Rows:
		return ForDigging
	case spec.Ranking == seat.ByTime:
		return ForSpeed
	case spec.Ranking == seat.ByEndurance:
		return ForSurvival
	case spec.Ranking == seat.ByCombo:
		return ForCombo
	case spec.Practice:
		return ForPractice
	}
	return ForScore
}

// wantsCleanStack is false for the goals in which covering a cell is often the price of a clear or an attack.
func (g Goal) wantsCleanStack() bool { return g == ForScore || g == ForSpeed || g == ForPractice }

// NewEngine returns a bot that plays for the goal, at a strength from 1 to [bot.MaxStrength].
// The seed decides its mistakes.
func (g Goal) NewEngine(strength int, seed uint64) bot.Engine {
	if g == ForAttack {
		return bot.New(strength, seed)
	}
	return g.ways()[0].style().NewEngine(bot.SkillOf(strength), seed)
}

// way is one sound way to play for a goal.
type way struct {
	styleID
	// percent scales a loss in this way for a move's grade, and accuracyPercent for the accuracy. The second is set so
	// that careless play loses about as much in each way. It is zero for a way that can only excuse a move.
	percent, accuracyPercent int
}

// mostWays is the most ways that a goal has.
const mostWays = 2

// ways returns the sound ways to play for the goal. A move need only be good in one of them.
// The first is the one in which better moves are usually shown.
func (g Goal) ways() []way {
	// Outside versus, playing for attack excuses a move only if it is nearly the best way to do that.
	spinning := way{attack, 150, 100}
	switch g {
	case ForSpeed:
		return []way{{clean, 100, 150}}
	case ForDigging:
		return []way{{racing, 80, 100}}
	case ForSurvival:
		return []way{{digging, 100, 100}, {clean, 100, 100}}
	case ForCombo:
		return []way{{combo, 100, 100}}
	case ForAttack:
		return []way{{attack, 100, 100}, {classicAttack, 70, 0}}
	case ForPractice:
		return []way{{clean, 100, 150}, spinning}
	default:
		return []way{{quads, 100, 150}, spinning}
	}
}

// lastGarbageRows is how near the floor a dig must be before the shape of the stack stops mattering.
const lastGarbageRows = 2

// ways is [Goal.ways], with regard to an end that is in sight.
func (d *Decision) ways(state *bot.State) []way {
	switch {
	case d.Goal == ForDigging && d.Game.GarbageLeft() <= lastGarbageRows && state.GarbageRows > 0:
		return []way{{lastGarbage, 80, 80}}
	case d.Goal == ForSpeed && d.linesInSight(state):
		return []way{{lastLines, 100, 100}}
	case d.linesInSight(state):
		return append(d.Goal.ways(), way{lastLines, 100, 100})
	}
	return d.Goal.ways()
}

// linesInSight reports whether the game's last lines are so near that the stack above them does not matter.
func (d *Decision) linesInSight(state *bot.State) bool {
	const quad = 4
	return d.LinesLeft > 0 && d.LinesLeft <= max(quad, min(d.Game.StackHeight(), quad+len(state.Next)))
}
