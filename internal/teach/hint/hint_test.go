package hint

import (
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/finesse"
)

func newGame(tb testing.TB, rulesName string, setup core.Setup) *core.Game {
	tb.Helper()
	var err error
	setup.Rules, err = core.Builtin(rulesName)
	if err != nil {
		tb.Fatal(err)
	}
	game, err := core.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return &game
}

func TestFacts(t *testing.T) {
	for _, c := range []struct {
		board []string
		want  Facts
	}{
		{nil, Facts{}},
		{[]string{"XX........", "XXXX.XXXXX", "XXXX.XXXXX"}, Facts{Height: 3, Bumpiness: 1, Well: 4, WellDepth: 2}},
		{
			[]string{"X.........", "X.........", ".X........"},
			Facts{Height: 3, Holes: 1, Cover: 2, Bumpiness: 3, Well: 2},
		},
		{
			[]string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"},
			Facts{Height: 3, Holes: 1, Cover: 1, Bumpiness: 3, Well: 4, WellDepth: 1, TSlot: true, TSlotLines: 2},
		},
	} {
		position, _ := movegen.PositionOf(newGame(t, "modern", core.Setup{Board: c.board}))
		if got := FactsOf(&position); got != c.want {
			t.Errorf("%q: %+v, want %+v", c.board, got, c.want)
		}
	}
}

// In each picture, the letters are the move.
func TestWhy(t *testing.T) {
	for want, picture := range map[i18n.Msg][]string{
		"Clears the whole field": {"XXXXXXIIII"},
		"Clears four lines": {
			"X.........", "XXXXXXXXXI", "XXXXXXXXXI", "XXXXXXXXXI", "XXXXXXXXXI",
		},
		"Makes a T-spin double":                   {"XXXX......", "XXXTTTXXXX", "XXXXTXXXXX"},
		"Makes a T-spin single":                   {"XXXX......", "XXXTTTXXX.", "XXXXTXXXXX"},
		"Sets up a T-slot":                        {"IIII......", "XXX...XXXX", "XXXX.XXXXX"},
		"Completes a row for the T-spin":          {"XXXX....OO", "XXX...XXOO", "XXXX.XXXXX"},
		"Keeps the T-slot open":                   {"........OO", "XXXX....OO", "XXX...XXXX", "XXXX.XXXXX"},
		"Uncovers a hole":                         {"XXXXXXIIII", "X.XXXXXXXX"},
		"Digs towards a hole":                     {"........XX", "IIIIXXXXXX", "XXXXXXXXX."},
		"Lowers the stack":                        {"X.........", "XXXXXXIIII"},
		"Fills a gap under an overhang":           {"XXXX......", "XXXOO.....", "XXXOO....."},
		"Covers a gap, but suits what comes next": {".SS.......", "SS........"},
		"Gets four lines ready":                   {"XXXXXIIII.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."},
		"Keeps the stack flat":                    {"XXOOXX....", "XXOOXX...."},
		"Keeps the well open":                     {"OO........", "OO........", "XXXXXXXXX."},
		"Fits without making a hole":              {"....OO....", "....OO...."},
	} {
		var board []string
		var kind core.Kind
		cells := map[core.Point]bool{}
		for i, row := range picture {
			stack := []rune(row)
			for x, letter := range stack {
				if k, err := core.ParseKind(letter); err == nil {
					kind, stack[x], cells[core.Point{X: x, Y: len(picture) - 1 - i}] = k, '.', true
				}
			}
			board = append(board, string(stack))
		}
		state, _ := bot.StateOf(newGame(t, "modern", core.Setup{Board: board, Queue: kind.String()}))
		var drawn bot.Move
		for _, move := range new(movegen.Pathfinder).Moves(&state.Position) {
			c := state.Rules.Cells(move.Piece)
			if move.Piece.Kind == kind && cells[c[0]] && cells[c[1]] && cells[c[2]] && cells[c[3]] &&
				move.Spin >= drawn.Spin {
				drawn = move
			}
		}
		if got := Why(&state, drawn); got != want {
			t.Errorf("%q: %q, want %q", picture, got, want)
		}
	}
}

func press(game *core.Game, key finesse.Key) (events []core.Event) {
	move := movegen.Step{Button: key.Button}.Move()
	for range 40 {
		events = game.Do(move, events)
		if !key.Held {
			break
		}
	}
	return events
}

func TestTheKeysMakeTheMoveUnderEveryRuleSet(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		game := newGame(t, name, core.Setup{Seed: 3})
		for range 10 {
			advice := Advise(t.Context(), game)
			if len(advice.Keys) == 0 || advice.UsesHold != (advice.Keys[0].Button == core.Hold) {
				t.Fatalf("%s: %+v", name, advice)
			}
			for _, key := range advice.Keys[:len(advice.Keys)-1] {
				press(game, key)
			}
			for _, e := range game.Do(core.MoveHard, nil) {
				if rules := game.Rules(); e.Type == core.Locked && rules.Cells(e.Piece) != rules.Cells(advice.Piece) {
					t.Fatalf("%s: %+v leads to %+v", name, advice, e.Piece)
				}
			}
		}
	}
}

// On a flat floor, only an S or a Z has to leave an overhang.
func TestAHintOnAnEmptyFieldCoversNothing(t *testing.T) {
	for _, name := range []string{"retro", "arcade"} {
		for seed := range uint64(30) {
			game := newGame(t, name, core.Setup{Seed: seed})
			position, _ := movegen.PositionOf(game)
			after, _ := After(&position, Advise(t.Context(), game).Piece)
			if kind := position.Piece.Kind; kind != core.S && kind != core.Z && FactsOf(&after).Holes > 0 {
				t.Errorf("%s, seed %d: the %v covers a cell", name, seed, kind)
			}
		}
	}
}

// follower runs a hinter as a screen would.
type follower struct {
	Hinter
	game  *core.Game
	woken chan struct{}
	jobs  *job.Runner
}

func newFollower(t *testing.T) *follower {
	well := "XXXXXXXXX."
	f := &follower{woken: make(chan struct{}, 64)}
	f.jobs = job.NewRunner(func() { f.woken <- struct{}{} })
	f.game = newGame(t, "modern", core.Setup{Board: []string{well, well, well, well}, Queue: "SZSZSZS", Hold: core.I})
	t.Cleanup(f.Stop)
	return f
}

func (f *follower) await(t *testing.T) *Advice {
	t.Helper()
	for f.Follow(f.game, f.jobs); f.Advice() == nil; f.Follow(f.game, f.jobs) {
		select {
		case <-f.woken:
		case <-time.After(time.Minute):
			t.Fatal("no advice came")
		}
	}
	return f.Advice()
}

func TestOneHintLastsThroughItsHoldAndEndsWithItsPiece(t *testing.T) {
	f := newFollower(t)
	f.Press(f.game, f.jobs)
	first := f.await(t)
	if !first.UsesHold || first.Reason != "Clears the whole field" {
		t.Fatalf("%+v, want the held I in the well", first)
	}
	f.game.Do(core.MoveHold, nil)
	f.Follow(f.game, f.jobs)
	if a := f.Advice(); a == nil || a.UsesHold || a.Piece != first.Piece || len(a.Keys) != len(first.Keys)-1 {
		t.Fatalf("after the hold: %+v", a)
	}
	f.game.Do(core.MoveHard, nil)
	f.Follow(f.game, f.jobs)
	if f.Mode() != Off || f.Advice() != nil {
		t.Error("the hint outlived its piece")
	}
}

func TestHintsThatStayOnNeverShowAStaleAnswer(t *testing.T) {
	f := newFollower(t)
	f.Press(f.game, f.jobs)
	f.Press(f.game, f.jobs)
	f.game.Do(core.MoveHold, nil)
	f.game.Do(core.MoveHard, nil) // the I is gone, whether or not the search for it has ended
	if a := f.await(t); a.Piece.Kind == core.I || f.Mode() != Always {
		t.Fatalf("%+v in mode %d", a, f.Mode())
	}
	if n := testing.AllocsPerRun(10, func() { f.Follow(f.game, nil) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
	f.Press(f.game, f.jobs)
	if f.Mode() != Off || f.Advice() != nil {
		t.Error("the third press left hints on")
	}
}

func BenchmarkAdvise(b *testing.B) {
	game := newGame(b, "modern", core.Setup{Board: []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"}, Queue: "T"})
	for b.Loop() {
		Advise(b.Context(), game)
	}
}
