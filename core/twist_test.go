package core_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat/seattest"
)

func modernWith(t *testing.T, changes string) *core.Rules {
	t.Helper()
	rules, err := builtin(t, "modern").With("changes", changes)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestBigPiecesPlayOnHalfTheFieldAndFallNoFaster(t *testing.T) {
	game := start(t, core.Setup{Rules: modernWith(t, "twists.big = true"), Queue: "I", Board: []string{"....X"}})
	if traits := game.Rules().Traits(); traits.Width != 5 || traits.Height != 10 || traits.Rows != 20 {
		t.Errorf("the field is %+v", traits)
	}
	if micros := game.Status().MicrosPerRow; micros != 2_000_000 {
		t.Errorf("two shown rows take %d µs", micros)
	}
	do(&game, core.MoveHard)
	if last := game.Status().LastClear; last.Lines != 1 || !last.Perfect || game.Dug() != 1 {
		t.Errorf("the I made %+v", last)
	}
}

func TestUnlimitedHoldSwapsAgainAndAgain(t *testing.T) {
	for unlimited, want := range map[string]string{"false": "OOOO", "true": "OTOT"} {
		game := start(t, core.Setup{Rules: modernWith(t, "twists.unlimited_hold = "+unlimited), Queue: "TOI"})
		got := ""
		for range 4 {
			do(&game, core.MoveHold)
			piece, _ := game.Piece()
			got += piece.Kind.String()
		}
		if next, _ := game.Next(0); got != want || next.Kind != core.I {
			t.Errorf("with %s, holding brings in %s and then %v", unlimited, got, next.Kind)
		}
	}
}

func TestTheDividerStandsBeforeEachBag(t *testing.T) {
	rules := modernWith(t, "twists.bag_divider = true\npieces.previews = 7")
	for _, bag := range []string{"", "SZ"} {
		game, plain := start(t, core.Setup{Rules: rules, Bag: bag, NoTopOut: true}), start(t, core.Setup{})
		for dealt := 1; dealt < 30; dealt++ {
			for i := range 7 {
				if want := (dealt+i)%7 == len(bag); game.DividerBefore(i) != want || plain.DividerBefore(i) {
					t.Fatalf("after %q and %d pieces, want a divider before preview %d: %t", bag, dealt, i, want)
				}
			}
			do(&game, core.MoveHard)
		}
	}
}

func TestContradictionsNameTheirKeys(t *testing.T) {
	for text, want := range map[string]string{
		"twists.big = true\nfield.width = 9":                      "twists.big field.width",
		"twists.big = true\nfield.height = 6":                     "twists.big field.height",
		"base = 'retro'\ntwists.unlimited_hold = true":            "twists.unlimited_hold pieces.hold",
		"base = 'retro'\ntwists.bag_divider = true":               "twists.bag_divider pieces.randomizer",
		"pieces.previews = 0\ntwists.bag_divider = true":          "twists.bag_divider pieces.previews",
		"field.width = 4\ngarbage.hole_width = 4":                 "garbage.hole_width field.width",
		"twists.big = true\ngarbage.hole_width = 5":               "garbage.hole_width field.width twists.big",
		"\ngarbage.source = 'replay'":                             "garbage.source garbage.replay",
		"garbage.replay = [[900, 1]]\ngarbage.replay_ms = 899":    "garbage.replay_ms garbage.replay",
		"base = 'retro'\ngoal.count = 'spins'":                    "goal.count scoring.spins",
		"base = 'retro'\ngoal.only = 'spins'":                     "goal.only scoring.spins",
		"base = 'retro'\ngoal.count = 'back-to-back'":             "goal.count scoring.back_to_back",
		"base = 'retro'\ngoal.keep_back_to_back = true":           "goal.keep_back_to_back scoring.back_to_back",
		"goal.count = 'quads'\ngoal.only = 'spins'":               "goal.count goal.only",
		"goal.count = 'time'\ngoal.target = 86401":                "goal.target goal.count",
		"goal.count = 'dug'\ngoal.target = 10001":                 "goal.target goal.count",
		"\ngoal = {count = 'time', target = 9, time_limit = 8}":   "goal.target goal.time_limit",
		"\ngoal = {count = 'lines', target = 9, piece_limit = 2}": "goal.target goal.piece_limit",
	} {
		_, err := parse(text)
		var clash *core.ContradictionError
		if !errors.As(err, &clash) || strings.Join(clash.Keys, " ") != want ||
			!slices.Contains(core.ContradictionReasons(), clash.Reason) ||
			!strings.HasPrefix(err.Error(), "mine.toml:2: ") {
			t.Errorf("%q: got %v, want a clash of %s on line 2", text, err, want)
		}
	}
}

func TestWhichRulesNeedANewerBuild(t *testing.T) {
	for changes, want := range map[string][2]bool{
		"field.height = 40\nrotation.symmetric_i = true": {false, false},
		"twists.big = false\ngarbage.cancels = true":     {false, false},
		"entry.extra_rows = 1":                           {true, false},
		"field.height = 41":                              {true, true},
		"attack.back_to_back_levels = true":              {true, true},
		"garbage.cancels = false":                        {true, true},
		"twists.stack = 'fading'":                        {true, true},
		"goal.no_faults = true":                          {true, true},
	} {
		rules := modernWith(t, changes)
		if got := [2]bool{rules.NeedsNewerBuild(), rules.Essential().NeedsNewerBuild()}; got != want {
			t.Errorf("%q, whole and without minor keys: %v, want %v", changes, got, want)
		}
	}
}

func TestSplitRulesJoinUpAgain(t *testing.T) {
	checked := map[*core.Rules]bool{}
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		if checked[rules] {
			return
		}
		checked[rules] = true
		older, changes := rules.Split()
		sent, err := parse(older.String())
		if err != nil || sent.NeedsNewerBuild() {
			t.Fatalf("the older part is no use (%v):\n%s", err, older)
		}
		joined, err := sent.With("changes", changes)
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, joined, rules.String())
	})
}
