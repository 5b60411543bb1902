package finesse

import (
	"slices"
	"testing"

	"minofall/core"
)

// isFault taps some buttons for a T, a tenth of a second apart, and judges its lock.
func isFault(t *testing.T, rules *core.Rules, buttons ...core.Button) bool {
	t.Helper()
	const pace = 100
	game, err := core.New(core.Setup{Rules: rules, Queue: "T", Handling: core.DefaultHandling()})
	if err != nil {
		t.Fatal(err)
	}
	var counter Counter
	judge := NewJudge(rules, false)
	first, _ := game.Piece()
	judge.Spawn(&counter, first, &game, 0)
	for i, b := range buttons {
		judge.Press(&counter, b, i*pace)
		game.Advance(pace, game.Release(b, game.Press(b, nil)))
	}
	events := game.Do(core.MoveHard, nil)
	i := slices.IndexFunc(events, func(e core.Event) bool { return e.Type == core.Locked })
	return judge.Lock(&counter, &events[i], events[i+1:], &game)
}

func TestOnlyWastedPressesAreFaultsUnderEveryRuleSet(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		rules, err := core.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if isFault(t, rules, core.Left) {
			t.Errorf("%s: one shift is a fault", name)
		}
		if !isFault(t, rules, core.Left, core.Right, core.Left) {
			t.Errorf("%s: three shifts in place of one are no fault", name)
		}
	}
}
