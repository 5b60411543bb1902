package review

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/teach/outcome"
)

// exception is a way of playing that is sound only in some positions. It can only excuse a move.
type exception struct {
	way
	// fits reports whether the played line, as searched in this way, really is play of that kind.
	fits func(*trial, searched) bool
}

// exceptions returns those that are sound in the trial's position, given the searches in the goal's own ways.
func (t *trial) exceptions(found []searched) (sound []exception) {
	if t.Goal != ForAttack || t.looksLikeSlip() {
		return nil
	}
	if slices.ContainsFunc(found, t.spendsChain) {
		sound = append(sound, exception{way{chain, 100, 0}, (*trial).staysSafe})
	}
	if t.isHigh(t.Game.StackHeight() + t.state.Incoming) {
		sound = append(sound, exception{way{downstack, 100, 0}, (*trial).comesDown})
	}
	return sound
}

// isHigh reports whether one good attack could top out a stack of some height.
func (t *trial) isHigh(height int) bool { return 5*height >= 3*t.state.Rules.Traits().Height }

// spendsChain reports whether a search's better line ends a run that has charged a surge, or gone up a level.
func (t *trial) spendsChain(c searched) bool {
	rules := t.state.Rules
	quad := func(run int) int { return rules.Attack(core.Clear{Lines: 4, BackToBack: run}) }
	return slices.ContainsFunc(outcome.Of(&t.state, c.free.Moves), func(s outcome.Step) bool {
		return s.Clear.Surge > 0 || quad(s.Breaks) > quad(1)
	})
}

// endHeight returns the height that a line leaves, with the waiting garbage that it does not cancel or brings back.
func (t *trial) endHeight(line []bot.Move) int {
	o := outcome.Of(&t.state, line)
	return o.End().Height + t.state.Incoming - o.Sum(outcome.Cancelled) + o.Sum(outcome.Returned)
}

// playedLine returns the best line that begins with the move played, and false if it tops out.
func (c searched) playedLine() (line []bot.Move, survives bool) {
	if c.forced.Moves == nil && c.rawLoss == 0 {
		return c.free.Moves, c.free.Value >= bot.Lost // the move played was the best
	}
	return c.forced.Moves, c.forced.Value >= bot.Lost
}

// staysSafe is false for a chain that is kept at the risk of the round.
func (t *trial) staysSafe(c searched) bool {
	line, survives := c.playedLine()
	return survives && 4*t.endHeight(line) <= 3*t.state.Rules.Traits().Height
}

// comesDown is false for a line that tops out, or stays high.
func (t *trial) comesDown(c searched) bool {
	line, survives := c.playedLine()
	return survives && t.isWayDown(line)
}

// isWayDown reports whether a line takes a high stack down by a quad's rows or more.
func (t *trial) isWayDown(line []bot.Move) bool {
	const quad = 4
	height := t.Game.StackHeight() + t.state.Incoming
	return t.isHigh(height) && t.endHeight(line) <= height-quad
}

// burnsT reports whether a line spends a T on a plain clear from a low stack, and attacks and digs with nothing.
// The evaluation sometimes likes the stack that this leaves, but nobody should be told to do it.
func (t *trial) burnsT(line []bot.Move) bool {
	traits := t.state.Rules.Traits()
	if t.Goal != ForAttack || !traits.Spins || 2*(t.Game.StackHeight()+t.state.Incoming) > traits.Height {
		return false
	}
	o := outcome.Of(&t.state, line)
	burns := func(s outcome.Step) bool { return s.Piece.Kind == core.T && s.Spin == core.NoSpin && s.Clear.Lines > 0 }
	return slices.ContainsFunc(o, burns) && o.Sum(outcome.Attack) == 0 && o.Sum(outcome.Dug) == 0
}
