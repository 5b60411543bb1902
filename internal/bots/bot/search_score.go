package bot

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// lossValue is added to the value of a position in which the next piece cannot spawn.
const lossValue = -1000 * attackRow

// backfireRow is the cost of a row of attack that comes back under a high stack.
const backfireRow = 2 * attackRow

// score gives a reward and a value to a node whose stack is s.after. It reports false
// if the search has already reached that position with as high a reward.
func (s *search) score(n *node, c *core.Clear) bool {
	switch {
	case s.digs:
		// Streaks earn nothing in a race, so positions that differ only in them count as one.
		n.clears, n.difficultClears, n.risen = 0, 0, s.digger.risen(n.garbageRows)
	case s.usesModel:
		n.reward += modelReward(c)
	default:
		n.reward += int32(s.evaluator.reward(n.kind, c))
	}
	hash := hashStack(s.after, n.key())
	if !s.seen.improves(hash, n.reward) {
		return false
	}
	n.value = n.reward + int32(s.noiseFor(hash))
	switch {
	case s.digs:
		n.value += s.digger.evaluate(s.after, &n.nodeState)
	case s.usesModel:
		s.features.describe((*modelStack)(s.after), &n.nodeState, s.outlooks[n.next])
		n.value += s.model.value(&s.features) + int32(s.evaluator.levels[n.difficultClears])
	default:
		n.value += int32(s.evaluator.evaluate(s.after, &n.nodeState, s.tCounts[n.next]+countT(n.held)))
	}
	if spawnHeightOf(s.after)+int(n.risen) > s.traits.Height {
		n.value += lossValue
	}
	return true
}

// backfireCost takes back the reward for rows of attack that return to lift the stack past half the field.
// Without it a search would bury itself for the sake of a long combo.
func (s *search) backfireCost(n *node, returned int) int32 {
	if returned == 0 {
		return 0
	}
	excess := s.after.Height() + int(n.risen) + int(n.incoming) - s.traits.Height/2
	return int32(backfireRow * min(max(excess, 0), returned))
}

// spawnHeightOf returns a stack's height in the four columns where pieces spawn.
func spawnHeightOf(s movegen.Stack) int {
	middle := len(s) / 2
	return bits.Len64(s[middle-2] | s[middle-1] | s[middle] | s[middle+1])
}

// noiseFor returns the error in a position's value. The same position always gets the same one.
func (s *search) noiseFor(hash uint64) int {
	if s.noise == 0 {
		return 0
	}
	return int(mix(hash^s.seed) % uint64(s.noise))
}
