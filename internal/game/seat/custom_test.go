package seat

import (
	"testing"

	"minofall/core"
)

func TestCustomGoals(t *testing.T) {
	const well = "XXXXX.XXXX" // takes an I that is turned once
	slot := []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"}
	keys := map[rune]core.Button{
		'<': core.Left, '>': core.Right, 'x': core.TurnCW, 'z': core.TurnCCW, 'v': core.SoftDrop, '.': core.HardDrop,
	}
	for _, c := range []struct {
		goal    string
		board   []string
		queue   string
		keys    string // a space is a second
		mode    Mode
		outcome Outcome
		failure Failure
		count   int64
	}{
		{`count = "lines", target = 4`, rows(6, pit), "OOO", "...", customRace, Reached, "", 4},
		{`count = "lines", target = 4, piece_limit = 2`, rows(6, pit), "OO", "..", customRace, Reached, "", 4},
		{`count = "lines", target = 5, piece_limit = 2`, rows(6, pit), "OO", "..", customRace, Failed, OutOfPieces, 4},
		{`count = "lines", piece_limit = 2`, rows(6, pit), "OO", "..", customCount, Reached, "", 4},
		{`count = "lines", target = 4, time_limit = 1`, rows(6, pit), "O", ". ", customRace, Failed, OutOfTime, 2},
		{`count = "lines", time_limit = 1`, rows(6, pit), "O", ". ", customCount, Reached, "", 2},
		{`count = "time", target = 2`, nil, "", "   ", Custom, Reached, "", 2},
		{`count = "survival", target = 2`, nil, "", "   ", customSurvival, Reached, "", 2},
		{`count = "survival"`, nil, "OOOOOOOOOOO", " ...........", customSurvival, ToppedOut, "", 1},
		{`count = "score", target = 40`, nil, "O", ".", customRace, Playing, "", 38},
		{`count = "pieces", target = 2`, nil, "", "...", customRace, Reached, "", 2},
		{`count = "dug", target = 9`, rows(2, pit), "O", "", customRace, Playing, "", 0},
		{`count = "sent", target = 4`, rows(5, well), "I", "x.", customRace, Reached, "", 4},
		{`count = "quads", target = 1, only = "quads"`, rows(5, well), "I", "x.", customRace, Reached, "", 1},
		{`count = "quads", only = "quads"`, rows(6, pit), "O", ".", customCount, Failed, WrongClear, 0},
		{`count = "t-spin-doubles", target = 1, only = "t-spin-doubles"`, slot, "T", "xvx.", customRace, Reached, "", 1},
		{`count = "spins", only = "spins"`, slot, "T", "xvx.", customCount, Playing, "", 1},
		{`count = "perfect-clears", target = 1`, rows(4, pit), "OO", "..", customRace, Reached, "", 1},
		{`count = "combo", keep_combo = true`, rows(4, pit), "OOO", "...", customCount, Failed, BrokenCombo, 1},
		{`keep_combo = true`, nil, "O", ".", Custom, Playing, "", 38},
		{`count = "back-to-back", keep_back_to_back = true`, rows(9, well), "III", "x.x.x.",
			customCount, Failed, BrokenBackToBack, 1},
		{`count = "lines", keep_back_to_back = true`, rows(6, pit), "OO", "..", customCount, Playing, "", 4},
		{`count = "pieces", target = 2, no_faults = true`, nil, "OO", "<.<>.", customRace, Failed, FinesseFault, 2},
	} {
		s := begin(t, Setup{Mode: Custom, Rules: rulesOf(t, "goal = {"+c.goal+"}"), Board: c.board, Queue: c.queue})
		for _, key := range c.keys {
			switch key {
			case ' ':
				s.at(s.Now() + 1000)
			case 'v':
				s.send(Press, core.SoftDrop)
				s.at(s.Now() + 1100)
				s.send(Release, core.SoftDrop)
			default:
				s.tap(keys[key])
			}
		}
		if s.Setup().Mode != c.mode || s.Outcome() != c.outcome || s.Failure() != c.failure || s.Progress() != c.count {
			t.Errorf("%s: %s is %q %q at %d, want %s %q %q at %d", c.goal,
				s.Setup().Mode, s.Outcome(), s.Failure(), s.Progress(), c.mode, c.outcome, c.failure, c.count)
		}
	}
}

func TestADigIsLaidUnlessGarbageHasASource(t *testing.T) {
	for source, want := range map[string]int{"none": 18, "attacks": 0} {
		rules := rulesOf(t, "goal = {count = 'dug', target = 18}\ngarbage.source = '"+source+"'")
		if got := begin(t, Setup{Mode: Custom, Rules: rules}).Game().GarbageLeft(); got != want {
			t.Errorf("from %s there are %d rows", source, got)
		}
	}
}

func TestOtherModesIgnoreTheGoal(t *testing.T) {
	rules := rulesOf(t, "goal = {count = 'pieces', target = 1, time_limit = 1, no_faults = true}")
	for _, mode := range Modes() {
		s := begin(t, Setup{Mode: mode, Rules: rules, Goal: mode.UsualGoal(rules), Queue: "O"})
		s.tap(core.Left, core.Right, core.HardDrop)
		s.at(2000)
		s.expect(t, Playing, 2000)
	}
}
