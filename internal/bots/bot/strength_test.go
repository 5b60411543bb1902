package bot_test

import (
	"fmt"
	"hash/crc32"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// The checksums are of the moves that the first release makes in these games.
func TestStrengthsBelowTheTopKeepTheirMoves(t *testing.T) {
	for i, want := range [bot.MaxStrength - 1]uint32{
		0xb23ae74a, 0xba727f8f, 0xacc4fd9c, 0xb1d45082, 0xb9014a50, 0x6ff1b6c4, 0xb0aee12a, 0x8164df58, 0x5f683ef2,
	} {
		sum := crc32.NewIEEE()
		for _, rules := range []string{"modern", "plain"} {
			engine, game := bot.New(i+1, 7), newGame(t, rules, 7)
			for piece := 0; piece < 40 && !game.Over(); piece++ {
				if piece%10 == 9 {
					game.Receive(2)
					game.Advance(1000, nil)
				}
				m := play(t, engine, game)
				fmt.Fprintln(sum, int(m.Piece.Kind), m.Piece.Rotation, m.Piece.X, m.Piece.Y, int(m.Spin))
			}
		}
		if got := sum.Sum32(); got != want {
			t.Errorf("strength %d: the checksum is %#08x, not %#08x", i+1, got, want)
		}
	}
}

func TestTheBagIsCountedFromWhatIsInView(t *testing.T) {
	game, engine := newGame(t, "modern", 5), bot.New(3, 1)
	for range 30 {
		state, _ := bot.StateOf(game)
		bag, counted := state.Bag()
		if !counted {
			t.Fatalf("the bag was not counted after %d pieces", state.Locked)
		}
		play(t, engine, game)
		after, _ := bot.StateOf(game)
		// The first hold deals two pieces.
		first := len(after.Next) - 1
		if state.Held.Kind == core.Empty && after.Held.Kind != core.Empty {
			first--
		}
		if next := after.Next[first].Kind; !bag.Has(next) {
			t.Errorf("after %d pieces %v was dealt from the bag %08b", state.Locked, next, bag)
		}
		seen := state.Locked + 1 + len(state.Next)
		if state.Held.Kind != core.Empty {
			seen++
		}
		if got, want := bits.OnesCount8(uint8(bag)), 7-seen%7; got != want {
			t.Errorf("with %d pieces dealt, the bag holds %d, not %d", seen, got, want)
		}
	}
	for name, state := range map[string]bot.State{
		"a set queue": stateOf(t, "TTTTTTT"), "random pieces": stateUnder(t, "compact", ""),
	} {
		if _, counted := state.Bag(); counted {
			t.Errorf("%s: a bag was counted", name)
		}
	}
}

// An engine that remembered or peeked would answer differently from one that meets each position afresh.
func TestTheTopStrengthDependsOnlyOnTheState(t *testing.T) {
	for _, rules := range []string{"modern", "league"} {
		game, engine := newGame(t, rules, 2), bot.New(bot.MaxStrength, 1)
		for range 15 {
			twin := *game
			if got, want := play(t, engine, game), play(t, bot.New(bot.MaxStrength, 2), &twin); got != want {
				t.Fatalf("%s: got %v and %v", rules, got, want)
			}
		}
	}
}

func TestTheTopStrengthDigsOutOfGarbage(t *testing.T) {
	for _, rules := range []string{"modern", "league"} {
		game, engine := newGame(t, rules, 4), bot.New(bot.MaxStrength, 1)
		game.Raise(14, nil)
		for range 60 {
			play(t, engine, game)
		}
		if left := game.GarbageLeft(); game.Over() || left > 7 {
			t.Errorf("%s: %d of 14 rows are left", rules, left)
		}
	}
}

func TestAModelIsReadAsItWasWritten(t *testing.T) {
	model := bot.ModelFor(newGame(t, "modern", 0).Rules())
	if read, err := bot.ParseModel(model.String()); err != nil || *read != *model {
		t.Errorf("it changed: %v", err)
	}
	for _, text := range []string{"1 2 3", "x" + model.String()} {
		if _, err := bot.ParseModel(text); err == nil {
			t.Errorf("%.10q was read", text)
		}
	}
	for _, rules := range []string{"wide", "retro", "compact"} {
		if bot.ModelFor(newGame(t, rules, 0).Rules()) != nil {
			t.Errorf("%s has a model", rules)
		}
	}
}

// The model's tables are indexed by a stack's measurements, so no stack may fall outside them.
func TestTheTopStrengthAnswersOnAnyStack(t *testing.T) {
	random, skill := rand.New(rand.NewPCG(1, 1)), bot.SkillOf(bot.MaxStrength)
	skill.Width = 3
	engine, state := skill.NewEngine(0), stateOf(t, "")
	var pathfinder movegen.Pathfinder
	for range 300 {
		clear(state.Rows[:])
		for y := range random.IntN(41) {
			state.Rows[y] = random.Uint32N(1024) &^ (1 << random.IntN(10))
			if y >= 18 {
				state.Rows[y] &= 0b11_000000_11
			}
		}
		state.Incoming, state.Clears, state.DifficultClears = random.IntN(100), random.IntN(300), random.IntN(300)
		moves, err := engine.Think(t.Context(), state, 0)
		if err != nil || len(moves) > 0 && !slices.Equal(pathfinder.Legal(state.Position, moves[:1]), moves[:1]) {
			t.Fatalf("on %v the bot offered %v, %v", state.Rows, moves, err)
		}
	}
}
