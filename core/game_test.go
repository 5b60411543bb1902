package core_test

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"minofall/core"
)

func builtin(t testing.TB, name string) *core.Rules {
	t.Helper()
	rules, err := core.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// start begins a game with the default handling, and under modern rules unless the setup has others.
func start(t testing.TB, setup core.Setup) core.Game {
	t.Helper()
	setup.Handling = core.DefaultHandling()
	if setup.Rules == nil {
		setup.Rules = builtin(t, "modern")
	}
	game, err := core.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func rows(n int, row string) []string { return slices.Repeat([]string{row}, n) }

func do(game *core.Game, moves ...core.Move) (events []core.Event) {
	for _, move := range moves {
		events = game.Do(move, events)
	}
	return events
}

func types(events []core.Event) (all []core.EventType) {
	for _, e := range events {
		all = append(all, e.Type)
	}
	return all
}

func TestBadSetups(t *testing.T) {
	modern := builtin(t, "modern")
	for want, setup := range map[string]core.Setup{
		"the setup has no rules":                            {Rules: &core.Rules{}},
		"level must be from 1 to 9998, not -1":              {Rules: modern, Level: -1},
		"starting garbage must be from 0 to 12, not 13":     {Rules: modern, Rubble: 13},
		"rows to dig must be from 0 to 10000, not -1":       {Rules: modern, Dig: -1},
		"queue: 'Q' is not a piece":                         {Rules: modern, Queue: "IQ"},
		"the board has 41 rows, but the field holds 40":     {Rules: modern, Board: rows(41, "X.........")},
		"board row 1 has 2 cells, but the field is 10 wide": {Rules: modern, Board: rows(1, "X.")},
		"das must be from 0 to 10000, not -1":               {Rules: modern, Handling: core.Handling{DAS: -1}},
	} {
		if _, err := core.New(setup); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEventsOfALineClear(t *testing.T) {
	game := start(t, core.Setup{
		Rules: builtin(t, "arcade"), Level: 99, Queue: "OT", Board: []string{"XXXX..XXXX", "XXXXXXXXX."},
	})
	events := game.Advance(500, do(&game, core.MoveSonic))
	if want := []core.EventType{core.Fell, core.Locked, core.LevelledUp}; !slices.Equal(types(events), want) {
		t.Fatalf("events %v, want %v", types(events), want)
	}
	if got := events[1].Clear; got.Rows != 0b10 || !game.Status().Clearing {
		t.Errorf("the clear is %+v, want row 1 on show", got)
	}
	delayed := []core.EventType{core.Collapsed, core.Entered}
	if got, want := types(game.Advance(1200, nil)), delayed; !slices.Equal(got, want) {
		t.Errorf("then %v, want %v", got, want)
	}
	if game.Cell(4, 1) != core.O || game.Cell(4, 0) != core.Garbage || game.Cell(3, 1) != core.Empty {
		t.Error("the cells lost their kinds as the row went")
	}
}

func TestGhost(t *testing.T) {
	for _, c := range []struct {
		rules string
		level int
		shown bool
	}{
		{"modern", 1, true}, {"modern", 19, true}, {"arcade", 99, true},
		{"arcade", 100, false}, {"retro", 0, false}, {"paper", 1, false},
	} {
		game := start(t, core.Setup{Rules: builtin(t, c.rules), Level: c.level, Board: rows(3, "....X.....")})
		ghost, shown := game.Ghost()
		do(&game, core.MoveSonic)
		if landed, _ := game.Piece(); shown != c.shown || (shown && ghost != landed) {
			t.Errorf("%+v: the ghost is %+v, %t, and the piece lands at %+v", c, ghost, shown, landed)
		}
	}
}

func TestCompactPreviewShowsTheOrientation(t *testing.T) {
	game := start(t, core.Setup{Rules: builtin(t, "compact"), NoTopOut: true})
	for range 30 {
		next, _ := game.Next(0)
		do(&game, core.MoveHard)
		if piece, _ := game.Piece(); piece != next {
			t.Fatalf("%+v entered after a preview of %+v", piece, next)
		}
	}
}

func TestStartingGarbageIsRagged(t *testing.T) {
	ladder := builtin(t, "ladder")
	for seed := range uint64(100) {
		game := start(t, core.Setup{Rules: ladder, Seed: seed, Rubble: int(seed % 13)})
		if got := game.StackHeight(); got != int(seed%13) {
			t.Fatalf("seed %d: %d rows, want %d", seed, got, seed%13)
		}
		for y := range game.StackHeight() {
			if n := bits.OnesCount32(game.Row(y)); n == 0 || n == 10 {
				t.Fatalf("seed %d: row %d has %d cells", seed, y, n)
			}
		}
	}
}

func TestNoTopOutEmptiesTheField(t *testing.T) {
	game := start(t, core.Setup{NoTopOut: true, Board: rows(20, "....X....."), Queue: "OO"})
	events := do(&game, core.MoveHard)
	if !slices.Contains(types(events), core.Wiped) || game.Over() || game.StackHeight() != 0 {
		t.Errorf("events %v leave %d rows", types(events), game.StackHeight())
	}
}

func TestNoGravityWaitsForThePlayer(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		game := start(t, core.Setup{Rules: builtin(t, name), NoGravity: true, Level: 25})
		if events := game.Advance(10_000, nil); len(events) > 0 {
			t.Errorf("%s: %v with no button pressed", name, types(events))
		}
		game.Advance(3000, game.Press(core.SoftDrop, nil))
		if game.Status().Pieces == 0 {
			t.Errorf("%s: soft drop places no piece", name)
		}
	}
}

// BenchmarkSimulation plays a piece a second, and reports game time over real time.
func BenchmarkSimulation(b *testing.B) {
	for _, name := range []string{"modern", "retro", "arcade"} {
		b.Run(name, func(b *testing.B) {
			game := start(b, core.Setup{Rules: builtin(b, name), NoTopOut: true})
			var events []core.Event
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				events = events[:0]
				for _, button := range [...]core.Button{core.TurnCW, core.Button(i % 2), core.SoftDrop, core.HardDrop} {
					events = game.Release(button, game.Advance(250, game.Press(button, events)))
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "×real-time")
		})
	}
}
