package bot_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bot"
)

func sightOf(t *testing.T, queue string, board ...string) bot.Sight {
	t.Helper()
	game, err := core.New(core.Setup{Rules: rulesNamed(t, "modern"), Queue: queue, Board: board})
	if err != nil {
		t.Fatal(err)
	}
	sight, _ := bot.Look(&game)
	return sight
}

func TestTheBotTakesASpin(t *testing.T) {
	for name, sight := range map[string]bot.Sight{
		"double": sightOf(t, "TTOOOO", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"),
		"triple": sightOf(t, "TTOOOO", "XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"),
	} {
		sight.Next, sight.CanHold = nil, false
		if move, ok := bot.Suggest(t.Context(), sight); !ok || move.Spin != core.FullSpin {
			t.Errorf("%s: the bot chose %v", name, move)
		}
	}
}

func TestTheBotHoldsToClearLinesWhenGarbageWouldBuryIt(t *testing.T) {
	sight := sightOf(t, "OIOOOO", slices.Repeat([]string{"XXXXXXXXX."}, 15)...)
	sight.Incoming = 7
	if move, _ := bot.Suggest(t.Context(), sight); move.Piece.Kind != core.I || sight.Rules.Cells(move.Piece)[0].X != 9 {
		t.Errorf("the bot chose %v", move)
	}
}

func TestAThoughtOnTheClockGivesLegalMovesHoweverShort(t *testing.T) {
	var navigator bot.Navigator
	sight := sightOf(t, "")
	for _, allowed := range []time.Duration{1, 20 * time.Millisecond} {
		moves, err := bot.New(bot.MaxStrength, 1).Think(t.Context(), sight, allowed)
		if err != nil || len(moves) == 0 || !slices.Equal(navigator.Legal(sight, moves), moves) {
			t.Errorf("in %v the bot offered %v, %v", allowed, moves, err)
		}
	}
}

func TestACancelledThoughtEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bot.New(bot.MaxStrength, 1).Think(ctx, sightOf(t, ""), time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLegalDropsNonsenseAndCorrectsSpins(t *testing.T) {
	var navigator bot.Navigator
	flat := core.Piece{Kind: core.T, X: 3, Y: 1}
	got := navigator.Legal(sightOf(t, "TO"), []bot.Move{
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
