package core_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat/seattest"
)

func parse(text string) (*core.Rules, error) {
	return core.ParseRules(core.RuleFile{Name: "mine.toml", Text: []byte(text)}, nil)
}

func checkRoundTrip(t rapid.TB, rules *core.Rules, text string) {
	if again, err := parse(text); err != nil || !reflect.DeepEqual(again, rules) {
		t.Fatalf("printed rules read back differently (%v):\n%s", err, text)
	}
}

func TestPrintedRulesReadBackTheSame(t *testing.T) {
	checked := map[*core.Rules]bool{}
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		if !checked[rules] {
			checkRoundTrip(t, rules, rules.String())
			checkRoundTrip(t, rules, rules.Annotated())
			checked[rules] = true
		}
	})
}

func TestSpellingsOfOneRuleFile(t *testing.T) {
	want, err := parse("base = \"retro\"\n[field]\nwidth = 12\n[lock]\nrule = \"move-reset\"\n[rotation]\nhalf_turn = true")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"BASE = \"Retro\"\n[Field]\nWidth = 12\n[LOCK]\nRule = \"Move-Reset\"\n[rotation]\nHalf-Turn = true",
		"base = 'retro'\nfield.width = 12.0\nlock.rule = 'move_reset'\nrotation.half_turn = true # and a comment",
		"field = { width = 12 }\nlock = { rule = \"move-reset\" }\n\"rotation\".half_turn = true\nbase = \"retro\"",
	} {
		checkRoundTrip(t, want, text)
	}
}

func TestRuleFileMessages(t *testing.T) {
	for text, want := range map[string]string{
		"[field]\n\nwidht = 12":                `mine.toml:3: unknown key "field.widht"; did you mean width under [field]?`,
		"[feild]\nwidth = 12":                  `mine.toml:2: unknown key "feild.width"; did you mean width under [field]?`,
		"[field]\n'wídth' = 12":                `mine.toml:2: unknown key "field.wídth"; did you mean width under [field]?`,
		"previews = 3":                         `mine.toml:1: unknown key "previews"; did you mean previews under [pieces]?`,
		"[field]\nbase = 'retro'":              `mine.toml:2: unknown key "field.base"; did you mean base, above the first [section]?`,
		"[field]\nwidth = 3":                   `mine.toml:2: field.width must be a whole number from 4 to 32, not 3`,
		"[field]\nwidth = 33":                  `mine.toml:2: field.width must be a whole number from 4 to 32, not 33`,
		"[field]\nheight = 61":                 `mine.toml:2: field.height must be a whole number from 4 to 60, not 61`,
		"field.width = 10.5":                   `mine.toml:1: field.width must be a whole number from 4 to 32, not 10.5`,
		"field.width = '10'":                   `mine.toml:1: field.width must be a whole number from 4 to 32, not "10"`,
		"field.width = 010":                    `mine.toml:1: `,
		"field.width = 4294967306":             `mine.toml:1: field.width must be a whole number from 4 to 32, not 4294967306`,
		"field.width = 8\n[Field]\nWIDTH = 9":  `mine.toml:3: field.width is already set on line 1; keep one of the two`,
		"pieces.hold = 1":                      `mine.toml:1: pieces.hold must be true or false, not 1`,
		"drop.hard = 'slam'":                   `mine.toml:1: drop.hard must be one of "drop", "turn", "none", not "slam"`,
		"scoring.clear = [1, 2]":               `mine.toml:1: scoring.clear must be a list of 5 whole numbers from 0 to 1000000, not [1, 2]`,
		"tick_rate = 60.09881":                 `mine.toml:1: tick_rate must be a number from 10 to 1000, with four decimals at most, not 60.09881`,
		"levels.final = 1":                     `mine.toml:1: levels.final must be 0, or a whole number from 2 to 9999, not 1`,
		"gravity.speeds = []":                  `mine.toml:1: gravity.speeds must be a whole number from 0 to 60000000, a list`,
		"gravity.speeds = [[5, 1], [2, 1]]":    `mine.toml:1: gravity.speeds must be`,
		"grades.ladder = [['b', 5], ['a', 1]]": `mine.toml:1: grades.ladder must be a list of ["name", score] pairs in rising order`,
		"grades.checkpoints = [[1, 2]]":        `mine.toml:1: grades.checkpoints must be a list of [level, score, seconds]`,
		`name = "two\nlines"`:                  `mine.toml:1: name must be one line in quotes, of 24 characters at most`,
		"\nbase = 'nes'":                       `mine.toml:2: base "nes" is not one of modern, wide, compact, ladder, plain, paper, retro, arcade, league`,
		"base = 3":                             `mine.toml:1: base must be a name in quotes, such as "modern", not 3`,
		"name = 'a'\n\nbase = retro\n\n":       `mine.toml:3: `,
		"name = 'a'\n[field\nwidth = 3":        `mine.toml:2: `,
		"\nname = 'unfinished":                 `mine.toml:2: `,
		"name = “Mine”":                        `mine.toml:1: unexpected character '“'; a line is [section] or key = value, with text in "quotes"`,
		"\nname =":                             `mine.toml:2: `,
		"name = " + strings.Repeat("[", 1<<19): `mine.toml:1: `,
	} {
		if _, err := parse(text); err == nil || !strings.HasPrefix(err.Error(), want) ||
			strings.Contains(err.Error(), "\n") {
			t.Errorf("%.60q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestWhatAFileInherits(t *testing.T) {
	paper := builtin(t, "paper").String()
	for text, corrected := range map[string]bool{
		"field.width = 6":           true,
		"base = 'modern'":           true,
		"base = 'paper'":            false,
		paper:                       false,
		"base = 'modern'\n" + paper: true,
		"tick_rate" + strings.SplitN(paper, "tick_rate", 2)[1]: false,
	} {
		rules, err := parse(text)
		if err != nil || rules.Traits().CrossCancel != corrected {
			t.Errorf("%.40q: want modern's corrections %t (%v)", text, corrected, err)
		}
	}
	stored, err := core.ParseRules(core.RuleFile{Text: []byte("field.width = 6"), Baseline: true}, nil)
	if err != nil || stored.Traits().CrossCancel {
		t.Errorf("stored text has modern's corrections (%v)", err)
	}
}

func TestAPlayersOwnLeagueFileIsStillTheirBase(t *testing.T) {
	for own, wantAllSpins := range map[string]bool{"field.width = 6": false, "base = 'league'\nfield.width = 6": true} {
		rules, err := core.ParseRules(core.RuleFile{Name: "mine.toml", Text: []byte("base = 'league'")},
			func(string) (core.RuleFile, error) {
				return core.RuleFile{Name: "league.toml", Text: []byte(own)}, nil
			})
		if err != nil || rules.Traits().Width != 6 || rules.Traits().AllSpins != wantAllSpins {
			t.Errorf("%q was not the base: %v", own, err)
		}
	}
}

func TestTraits(t *testing.T) {
	type summary struct {
		width, height, previews, rubble   int
		hold, ghost, hard, turns, curtain bool
		look                              string
	}
	for name, want := range map[string]summary{
		"modern":  {width: 10, height: 20, previews: 5, hold: true, ghost: true, hard: true, look: "standard"},
		"wide":    {width: 20, height: 30, previews: 1, turns: true, look: "stone"},
		"compact": {width: 10, height: 15, previews: 1, turns: true, look: "white"},
		"ladder":  {width: 10, height: 20, previews: 1, turns: true, rubble: 12, curtain: true, look: "red"},
		"plain":   {width: 10, height: 20, previews: 1, turns: true, look: "woven"},
		"paper":   {width: 10, height: 20, previews: 1, turns: true, look: "paper"},
		"retro":   {width: 10, height: 20, previews: 1, look: "pixel"},
		"arcade":  {width: 10, height: 20, previews: 1, ghost: true, look: "arcade"},
	} {
		r := builtin(t, name).Traits()
		got := summary{
			r.Width, r.Height, r.Previews, r.Rubble, r.Hold, r.Ghost, r.HardDrop, r.HardDropTurns, r.Curtain, r.Look,
		}
		if got != want {
			t.Errorf("%s is %+v, want %+v", name, got, want)
		}
	}
}

func TestTraitsNameTheRandomizerAndSRS(t *testing.T) {
	for name, want := range map[string]struct {
		randomizer string
		srs        bool
	}{
		"modern": {"bag", true},
		"paper":  {"uniform", false}, // SRS shapes, but no kicks
		"retro":  {"console", false},
		"league": {"bag", false},     // its I kicks differ
		"arcade": {"history", false}, // kicks, but not those of SRS
	} {
		if got := builtin(t, name).Traits(); got.Randomizer != want.randomizer || got.SRS != want.srs {
			t.Errorf("%s has the randomizer %q and SRS %t, want %+v", name, got.Randomizer, got.SRS, want)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/reference/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range append(core.SchemaKeys(), "base") {
		if !strings.Contains(string(page), "| `"+key+"` |") {
			t.Errorf("docs/reference/rules.md has no row for %s", key)
		}
	}
}

func FuzzParseRules(f *testing.F) {
	for _, name := range core.BuiltinNames() {
		text, err := os.ReadFile("rules/" + name + ".toml")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add("field = { width = 4, height = 4, headroom = 0 }\nentry = { column = 'random', random_turn = true }\ngravity.speeds = 0")
	f.Add("twists = { big = true, stack = 'fading', fade_ms = 500, unlimited_hold = true, bag_divider = true }")
	f.Add("field = { width = 8, height = 8, headroom = 0 }\ntwists.big = true\nentry.random_turn = true")
	f.Add("garbage = { source = 'replay', replay = [[1, 40], [900, 2]], replay_ms = 900, opponent = 'A' }")
	f.Add("garbage = { source = 'timer', timer_ms = 100, messiness = 50, hole_width = 8, cap = 3, cancels = false }")
	f.Add("goal = { count = 'quads', target = 5, piece_limit = 5, time_limit = 9, only = 'quads', no_faults = true }")
	f.Add("twists.big = true\ngarbage.hole_width = 5")
	baseline, err := os.ReadFile("baseline.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(baseline))
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := parse(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "mine.toml:") || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the message is not one line that names the file: %q", err)
			}
			return
		}
		checkRoundTrip(t, rules, rules.String())
		game := start(t, core.Setup{
			Rules: rules, Seed: uint64(len(text)), Versus: len(text)%2 == 0, Race: len(text)%3 == 0,
		})
		if game.Over() {
			t.Fatal("the first piece has no room")
		}
		last := core.Entered
		for i := 0; i < 60 && !game.Over(); i++ {
			events := game.Release(core.Button(i*3%8), game.Advance(40, game.Press(core.Button(i%8), nil)))
			if i%4 == 3 {
				events = game.Do(core.MoveHard, events)
			}
			if len(events) > 0 {
				last = events[len(events)-1].Type
			}
			checkPiece(t, &game, rules.AllowsBlockedSpawn(), last)
		}
		if status := game.Status(); status.Pieces == 0 || status.Score < 0 {
			t.Fatalf("the game cannot be played: %+v", status)
		}
	})
}
