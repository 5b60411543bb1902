package bot

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// maxStreak limits the combo and the back-to-back run that a search starts with, so that a byte can hold each.
const maxStreak = 200

// attacks asks the rules what clears are worth. It also knows which counts the rules ignore.
// The search leaves those out, so that positions which differ only in them count as one.
type attacks struct {
	rules *core.Rules
	// longestRun is the back-to-back run beyond which length makes no difference.
	longestRun uint8
	// hasLevels is whether a longer run adds more to each of its clears.
	hasLevels bool
	// garbagePays is whether a clear can earn more for a row that held garbage.
	garbagePays bool
}

func newAttacks(rules *core.Rules) attacks {
	a := attacks{rules: rules, longestRun: 1}
	a.hasLevels = a.quad(maxStreak) > a.quad(1)
	if a.surge(maxStreak) > 0 || a.hasLevels {
		a.longestRun = maxStreak + maxDepth + maxGuesses + 1
	}
	a.garbagePays = rules.Attack(core.Clear{Lines: 4, Garbage: true}) != rules.Attack(core.Clear{Lines: 4})
	return a
}

// surge returns the rows that breaking a back-to-back run of some length would send.
func (a *attacks) surge(run int) int {
	c, _ := a.rules.Judge(core.Clear{Lines: 1}, core.Streaks{DifficultClears: run})
	return c.Surge
}

// quad returns the rows that a quad would send after a back-to-back run of some length.
func (a *attacks) quad(run int) int { return a.rules.Attack(core.Clear{Lines: 4, BackToBack: run}) }

// levelClears is how many more clears a back-to-back run is expected to last.
const levelClears = 4

// levelValue returns what a run's level will add to its next clears, beyond what a run of one would.
func (a *attacks) levelValue(run int) (value int) {
	for i := 0; run > 1 && i < levelClears; i++ {
		value += attackRow * (a.quad(run+i) - a.quad(1+i))
	}
	return value
}

// rootState returns the state that a search starts from.
func (a *attacks) rootState(state *State) nodeState {
	root := nodeState{
		held: state.Held.Kind, incoming: uint8(min(state.Incoming, movegen.MaxRows)),
		clears:          uint8(min(state.Clears, maxStreak)),
		difficultClears: uint8(min(state.DifficultClears, maxStreak, int(a.longestRun))),
	}
	if a.garbagePays {
		root.garbageRows = uint8(min(state.GarbageRows, movegen.MaxRows))
	}
	return root
}

// applyClear completes a clear whose lines, rows, spin and Perfect are known, and updates a node's state for it.
// It returns the rows of the attack that come back.
func (a *attacks) applyClear(n *nodeState, c *core.Clear, exchange core.Exchange) (returned int) {
	dug := uint8(bits.OnesCount64(c.Rows & movegen.Below(int(n.garbageRows))))
	c.Garbage = dug > 0
	var after core.Streaks
	*c, after = a.rules.Judge(*c, core.Streaks{Clears: int(n.clears), DifficultClears: int(n.difficultClears)})
	n.clears, n.difficultClears = uint8(after.Clears), min(uint8(after.DifficultClears), a.longestRun)
	n.garbageRows -= dug
	cancelled, returned := exchange.Of(c.Attack, int(n.incoming))
	n.incoming = uint8(min(int(n.incoming)-cancelled+returned, movegen.MaxRows))
	return returned
}
