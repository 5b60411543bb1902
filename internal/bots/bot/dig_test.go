package bot_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

func digLine(state bot.State, style bot.Style) bot.Line {
	return bot.NewAnalyser(state.Rules, style).Best(&state, bot.Query{Width: 20})
}

func TestADigThatEndsIsWorthItsPieces(t *testing.T) {
	// No O fits the hole, and the hold brings the I one piece sooner.
	for queue, pieces := range map[string]int{"IOOOOO": 1, "OIOOOO": 1, "OOIOOO": 2, "OOOIOO": 3} {
		line := digLine(stateOf(t, queue, "XXXX.XXXXX"), bot.Style{Races: true, Aim: bot.FinishGarbage})
		if len(line.Moves) != pieces || line.Value != -1000*pieces {
			t.Errorf("%s: %d moves are worth %d, want %d pieces", queue, len(line.Moves), line.Value, pieces)
		}
	}
}

func TestOtherGarbageAndRulesAreDugByTheWeights(t *testing.T) {
	plain := bot.Style{Dug: 600, Weights: bot.Weights{Hole: -500, Height: -50}}
	racing := plain
	racing.Races = true
	for name, state := range map[string]bot.State{
		"two holes in a row": stateOf(t, "TSZLJO", "XX..XXXXXX", "XXXXXX.XXX"),
		"holes in line":      stateOf(t, "TSZLJO", "XX.XXXXXXX", "XX.XXXXXXX"),
		"no garbage":         stateOf(t, "TSZLJO"),
		"no hold":            stateUnder(t, "retro", "TSZLJO", "XX.XXXXXXX", "XXXXXX.XXX"),
	} {
		if got, want := digLine(state, racing), digLine(state, plain); got.Value != want.Value ||
			!slices.Equal(got.Moves, want.Moves) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestCoveringTheNextHoleCostsMoreThanCoveringNone(t *testing.T) {
	state := stateOf(t, "OOOOOO", "XXXX.XXXXX", "XXXXXXXX.X", "XXXXXX.XXX", "XXXXXXXXX.")
	analyser := bot.NewAnalyser(state.Rules, bot.Style{Races: true, Aim: bot.FinishGarbage})
	values := map[int]int{}
	for _, move := range new(movegen.Pathfinder).Moves(&state.Position) {
		left := state.Rules.Cells(move.Piece)[0].X
		values[left] = analyser.Best(&state, bot.Query{Depth: 1, Width: 1, Forced: &move}).Value
	}
	if none, next, top := values[0], values[8], values[4]; none <= next || none <= top {
		t.Errorf("an O is worth %d over no hole, %d over the second and %d over the first", none, next, top)
	}
}

func TestDigSamplesAreCloseToTheModelsEstimates(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	model := bot.DigModelFor(rules)
	sampler := bot.NewDigSampler(rules, model, 4, 8, 99)
	const steps = 40
	total := 0
	for range steps {
		sample := sampler.Step()[0]
		total += sample.Value
		for _, term := range sample.Terms {
			total -= int(model[term.Index]) * term.Count
		}
	}
	if mean := total / steps; mean < -1000 || mean > 1000 {
		t.Errorf("a search finds %d thousandths of a piece more than the model expects", mean)
	}
}
