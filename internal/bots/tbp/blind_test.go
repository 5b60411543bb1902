package tbp_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/tbp"
)

// listener is an engine that keeps the states that it is asked about.
type listener struct{ states []bot.State }

func (l *listener) Think(_ context.Context, state bot.State, _ time.Duration) ([]bot.Move, error) {
	l.states = append(l.states, state)
	return nil, nil
}

func (l *listener) Close() error { return nil }

func TestABlindEngineIsToldOnlyWhatTheProtocolTells(t *testing.T) {
	rules, _ := core.Builtin("modern")
	game, err := core.New(core.Setup{Rules: rules, Seed: 3, Level: 15})
	if err != nil {
		t.Fatal(err)
	}
	var heard listener
	engine, err := tbp.Blind(&heard)
	if err != nil {
		t.Fatal(err)
	}
	game.Raise(2, nil)
	for piece := range bagSize {
		state, _ := bot.StateOf(&game)
		state.Incoming, state.DifficultClears = 6, 5
		if _, err := engine.Think(t.Context(), state, 0); err != nil {
			t.Fatal(err)
		}
		told := heard.states[piece]
		if told.Incoming != 0 || told.GarbageRows != 0 || told.DifficultClears != 1 ||
			told.MicrosPerRow == state.MicrosPerRow || told.Rules.Traits().HalfTurn {
			t.Errorf("it was told too much: %+v", told)
		}
		want, _ := state.Bag()
		if got, counted := told.Bag(); got != want || !counted || told.Rows != state.Rows ||
			!slices.Equal(told.Next, state.Next) {
			t.Errorf("it was told %+v about %+v", told, state)
		}
		game.Do(core.MoveHard, nil)
	}
}

const bagSize = 7

func TestTheServerCountsTheBagThatItIsTold(t *testing.T) {
	const start = `{"type":"start","hold":null,"queue":["I","O","T"],"combo":0,"back_to_back":false,"board":[]`
	for randomizer, want := range map[string]string{
		`,"randomizer":{"type":"seven_bag","bag_state":["S","Z","J","L"]}`: "ZJL",
		`,"randomizer":{"type":"uniform"}`:                                 "",
		`,"randomizer":[12]`:                                               "",
		``:                                                                 "",
	} {
		var heard listener
		var out, log strings.Builder
		in := start + randomizer + "}\n" + `{"type":"new_piece","piece":"S"}` + "\n" + `{"type":"suggest"}`
		config := tbp.ServerConfig{Engine: &heard, Log: &log}
		if err := tbp.Serve(t.Context(), config, strings.NewReader(in), &out); err != nil || len(heard.states) != 1 {
			t.Fatalf("%s: got %v and %q", randomizer, err, &log)
		}
		got := ""
		bag, counted := heard.states[0].Bag()
		for kind := core.I; counted && kind <= core.L; kind++ {
			if bag.Has(kind) {
				got += kind.String()
			}
		}
		if got != want {
			t.Errorf("%s: the bag holds %q, not %q", randomizer, got, want)
		}
	}
}
