package tbp_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/tbp"
)

func TestABotIsKeptInStepWithoutStartingAgain(t *testing.T) {
	// The bot plays the I first, so one game uses the empty hold at once and the other does not.
	for _, bag := range []string{"SIOTZJL", "ISOTZJL"} {
		received := newWordLog(t)
		f := newFixture(t, launchChild("strict", string(received)), core.Setup{Queue: bag})
		f.play(40)
		f.engine.Close()
		if f.game.Status().Lines == 0 || received.count("start") != 1 || received.count("play") != 39 ||
			received.count("quit") != 1 {
			t.Errorf("%s: after %d lines the bot had received %v", bag, f.game.Status().Lines, received.words())
		}
	}
}

func TestABotIsRestartedWhenTheGameDepartsFromItsMoves(t *testing.T) {
	for name, disrupt := range map[string]func(*fixture){
		"garbage": func(f *fixture) {
			f.game.Receive(1)
			f.game.Advance(600, nil)
			for f.game.GarbageLeft() == 0 {
				f.play(1)
			}
		},
		"a misplaced piece": func(f *fixture) { f.game.Do(core.MoveHard, nil) },
		"a new round":       func(f *fixture) { f.restart(core.Setup{Rules: f.game.Rules(), Seed: 9}) },
	} {
		t.Run(name, func(t *testing.T) {
			// The bot must be told the right bag at whichever point in the bag it is restarted.
			for before := 1; before <= 7; before++ {
				received := newWordLog(t)
				f := newFixture(t, launchChild("strict", string(received)), core.Setup{})
				f.play(before)
				disrupt(f)
				f.play(9)
				if received.count("start") != 2 || received.count("stop") != 1 {
					t.Errorf("after %d pieces the bot received %v", before, received.words())
				}
			}
		})
	}
}

func TestAUsedHoldLeavesOnlyThePieceInPlay(t *testing.T) {
	f := newFixture(t, launchChild("server"), core.Setup{Queue: "IS"})
	f.game.Do(core.MoveHold, nil)
	moves, err := f.think()
	if len(moves) == 0 || slices.ContainsFunc(moves, func(m bot.Move) bool { return m.Piece.Kind != core.S }) {
		t.Errorf("got %v, %v; want moves for S alone", moves, err)
	}
	f.play(3)
}

func TestAnEnginePlaysTheSameThroughClientAndServer(t *testing.T) {
	alone := newFixture(t, &stacker{}, core.Setup{Seed: 3})
	remote := newFixture(t, launchChild("server"), core.Setup{Seed: 3})
	for range 60 {
		alone.play(1)
		remote.play(1)
		for y := range 20 {
			if alone.game.Row(y) != remote.game.Row(y) {
				t.Fatalf("the games differ at piece %d", alone.game.Status().Pieces)
			}
		}
	}
}

func TestNoiseIsIgnored(t *testing.T) {
	noise := "\r\n" + `{"type":"gossip","moves":7}` + "\r\n" + `{"mood":"good"}` + "\n"
	wild := strings.Replace(flatT, `"x":1`, `"x":9223372036854775807`, 1)
	offers := suggestion(`7`, `{}`, strings.Replace(flatT, "north", "up", 1), wild, flatT)
	moves, err := newFixture(t, launchChild("says", noise+ready, noise+offers), core.Setup{Queue: "T"}).think()
	if err != nil || len(moves) != 1 {
		t.Errorf("got %v, %v; want the one good move", moves, err)
	}
}

func TestMisbehaviourIsOneClearLine(t *testing.T) {
	const brief = 100 * time.Millisecond
	short := tbp.Timeouts{Answer: brief}
	long := tbp.Timeouts{}
	for _, c := range []struct {
		name     string
		command  []string
		timeouts tbp.Timeouts
		want     string
	}{
		{"no command", nil, long, "has no command"},
		{"no program", []string{"./no such bot"}, long, `cannot start "./no such bot"`},
		{"hangs at once", child("hangs"), tbp.Timeouts{Start: brief}, `no "info" within 100ms`},
		{"hangs at the rules", child("says", "", ""), short, `no "ready" within`},
		{"hangs at a move", child("says", ready, ""), short, "did not answer"},
		{"never has a move", child("says", ready, suggestion()), tbp.Timeouts{NoMoves: brief}, "offered no moves"},
		{"leaves at once", child("nothing"), long, "the bot ended (exit status 0)"},
		{"crashes", child("crashes"), long, `(exit status 101), saying "out of \x1b[1mcheese"`},
		{
			"refuses", child("says", `{"type":"error","reason":"unsupported_rules"}`, ""),
			long, `error "unsupported_rules"`,
		},
		{"talks junk", child("says", ready, "Hello, world"), long, `not a message: "Hello, world"`},
		{"has no list", child("says", ready, `{"type":"suggestion","moves":7}`), long, "not a message"},
		{"never ends a line", child("floods", "words "), long, "a line of over 1 MB"},
		{"floods with the unknown", child("floods", `{"type":"`+strings.Repeat("x", 200)+"\"}\n"), long, "floods"},
		{"floods with blank lines", child("floods", "    \n"), long, "floods"},
		{"floods standard error", child("floods-stderr"), long, "floods"},
		{
			"wants another piece", child("says", ready, suggestion(strings.Replace(flatT, "T", "L", 1))),
			long, "only illegal moves",
		},
		{
			"goes through the floor", child("says", ready, suggestion(strings.Replace(flatT, "north", "south", 1))),
			long, "only illegal moves",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, c.timeouts.Launch(c.command), core.Setup{Queue: "TO"})
			_, err := f.think()
			if err == nil || !strings.Contains(err.Error(), c.want) || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("got %v, want one line with %q", err, c.want)
			}
			if _, again := f.think(); !errors.Is(again, err) {
				t.Errorf("then got %v, want the same again", again)
			}
		})
	}
}

func TestABotThatNeverReadsCannotBlockUs(t *testing.T) {
	f := newFixture(t, tbp.Launch(child("never-reads")), core.Setup{})
	var err error
	for seed := uint64(0); err == nil; seed++ {
		f.restart(core.Setup{Rules: f.game.Rules(), Queue: "T", Seed: seed})
		_, err = f.think()
	}
	// On a busy machine its unasked answers may fill their queue before our unread questions fill theirs.
	if text := err.Error(); !strings.Contains(text, "does not read its input") && !strings.Contains(text, "floods") {
		t.Error(err)
	}
}

func TestNoMovesNearTheTopIsDefeatAndNotAFault(t *testing.T) {
	engine := tbp.Timeouts{NoMovesNearTop: time.Millisecond}.Launch(child("says", ready, suggestion()))
	moves, err := newFixture(t, engine, core.Setup{Board: slices.Repeat([]string{"XXXXXXXXX."}, 19)}).think()
	if moves != nil || err != nil {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestALateAnswerIsNotTakenForTheNext(t *testing.T) {
	received := newWordLog(t)
	f := newFixture(t, launchChild("slow", string(received)), core.Setup{Queue: "T"})
	state, _ := bot.StateOf(&f.game)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, _ = f.engine.Think(ctx, state, time.Microsecond)
	}()
	eventually(t, "the question", func() bool { return received.count("asked") == 1 })
	cancel()
	<-done
	received.add("answer")
	// The bot's nth answer has its centre in column n, and so its box in column n-1.
	if moves, err := f.think(); err != nil || moves[0].Piece.X != 1 {
		t.Errorf("got %v, %v; want the second answer", moves, err)
	}
}

func TestAnIdleBotIsStopped(t *testing.T) {
	received := newWordLog(t)
	f := newFixture(t, tbp.Timeouts{Idle: time.Millisecond}.Launch(child("strict", string(received))), core.Setup{})
	f.play(1)
	eventually(t, "stop", func() bool { return received.count("stop") == 1 })
	f.play(5)
}

func TestSupports(t *testing.T) {
	for text, want := range map[string]bool{
		``:                              true,
		`pieces.randomizer = "uniform"`: true,
		`pieces.previews = 1`:           true,
		`pieces.previews = 0`:           false,
		`pieces.hold = false`:           false,
		`field.width = 12`:              false,
		`rotation.kicks = false`:        false,
		`rotation.system = "arcade"`:    false,
		`base = "retro"`:                false,
	} {
		rules, err := core.ParseRules(core.RuleFile{Name: "test", Text: []byte(text)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		f := newFixture(t, launchChild("server"), core.Setup{})
		f.restart(core.Setup{Rules: rules})
		if _, err := f.think(); tbp.Supports(rules) != want || (err == nil) != want {
			t.Errorf("%s: Supports is %v and Think says %v, want %v", text, tbp.Supports(rules), err, want)
		}
	}
}

func TestStartNamesTheSameRandomizerAsRules(t *testing.T) {
	received := newWordLog(t)
	// No bag deals this queue, so the first start cannot say what is left in one. The second game's can.
	f := newFixture(t, launchChild("randomizers", string(received)), core.Setup{Queue: "TTTTTTT"})
	for range 2 {
		if _, err := f.think(); err != nil {
			t.Fatal(err)
		}
		f.restart(core.Setup{Rules: f.game.Rules(), Queue: "TIOSZJL"})
	}
	want := []string{"rules:unknown", "start:unknown", "rules:seven_bag", "start:seven_bag"}
	if got := received.words(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
