package bot_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

func stateOf(t *testing.T, queue string, board ...string) bot.State {
	t.Helper()
	return stateUnder(t, "modern", queue, board...)
}

func stateUnder(t *testing.T, rulesName, queue string, board ...string) bot.State {
	t.Helper()
	rules, err := core.Builtin(rulesName)
	if err != nil {
		t.Fatal(err)
	}
	game, err := core.New(core.Setup{Rules: rules, Queue: queue, Board: board})
	if err != nil {
		t.Fatal(err)
	}
	state, _ := bot.StateOf(&game)
	return state
}

func TestTheBotTakesASpin(t *testing.T) {
	for name, state := range map[string]bot.State{
		"double": stateOf(t, "TTOOOO", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"),
		"triple": stateOf(t, "TTOOOO", "XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"),
	} {
		state.Next, state.CanHold = nil, false
		if move, ok := topRanked(t, state); !ok || move.Spin != core.FullSpin {
			t.Errorf("%s: the bot chose %v", name, move)
		}
	}
}

func TestTheBotHoldsToClearLinesWhenGarbageWouldBuryIt(t *testing.T) {
	state := stateOf(t, "OIOOOO", slices.Repeat([]string{"XXXXXXXXX."}, 15)...)
	state.Incoming = 7
	if move, _ := topRanked(t, state); move.Piece.Kind != core.I || state.Rules.Cells(move.Piece)[0].X != 9 {
		t.Errorf("the bot chose %v", move)
	}
}

func TestATimedSearchGivesLegalMovesHoweverShort(t *testing.T) {
	var pathfinder movegen.Pathfinder
	state := stateOf(t, "")
	for _, allowed := range []time.Duration{1, 20 * time.Millisecond} {
		moves, err := bot.New(bot.MaxStrength, 1).Think(t.Context(), state, allowed)
		if err != nil || len(moves) == 0 || !slices.Equal(pathfinder.Legal(state.Position, moves), moves) {
			t.Errorf("in %v the bot offered %v, %v", allowed, moves, err)
		}
	}
}

func TestACancelledSearchEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bot.New(bot.MaxStrength, 1).Think(ctx, stateOf(t, ""), time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLegalDropsNonsenseAndCorrectsSpins(t *testing.T) {
	var pathfinder movegen.Pathfinder
	flat := core.Piece{Kind: core.T, X: 3, Y: 1}
	got := pathfinder.Legal(stateOf(t, "TO").Position, []bot.Move{
		{},
		{Piece: core.Piece{Kind: 200}},
		{Piece: core.Piece{Kind: core.T, Rotation: -1}},
		{Piece: core.Piece{Kind: core.T, X: 3 + 256, Y: 1}},
		{Piece: core.Piece{Kind: core.T, X: 3, Y: 5}},
		{Piece: core.Piece{Kind: core.L, X: 3, Y: 1}},
		{Piece: flat, Spin: core.FullSpin},
	})
	if want := []bot.Move{{Piece: flat}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// topRanked returns the first of the ranked moves, or false if there is none.
func topRanked(t *testing.T, state bot.State) (bot.Move, bool) {
	moves := bot.Rank(t.Context(), state)
	if len(moves) == 0 {
		return bot.Move{}, false
	}
	return moves[0], true
}
