package bot_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
)

// onlyPiece returns a state under the league rules with one piece to place.
func onlyPiece(t *testing.T, piece string, board ...string) bot.State {
	t.Helper()
	state := stateUnder(t, "league", piece, board...)
	state.Next, state.CanHold = nil, false
	return state
}

// bestMove returns the choice of a bot that cares for nothing but attack and the weights given.
func bestMove(t *testing.T, state bot.State, weights bot.Weights) bot.Move {
	t.Helper()
	moves, err := bot.Skill{Depth: 1, Width: 1, Weights: &weights}.NewEngine(0).Think(t.Context(), state, 0)
	if err != nil || len(moves) == 0 {
		t.Fatalf("got %v, %v", moves, err)
	}
	return moves[0]
}

func lowestRow(state *bot.State, m bot.Move) int { return state.Rules.Cells(m.Piece)[3].Y }

func TestTheBotSpinsAnS(t *testing.T) {
	state := onlyPiece(t, "S", "X.........", "XXXX..XXXX", "XXX..XXXXX")
	state.DifficultClears = 1
	if move, _ := topRanked(t, state); move.Spin != core.MiniSpin || lowestRow(&state, move) != 0 {
		t.Errorf("the bot chose %v", move)
	}
}

func TestTheBotKeepsASurgeUntilItNeedsIt(t *testing.T) {
	// An O at the right clears two lines, which would break the run.
	state := onlyPiece(t, "O",
		slices.Concat(slices.Repeat([]string{"XXXXXXXX.."}, 2), slices.Repeat([]string{"XXXXXXXXX."}, 4))...)
	state.DifficultClears = 7
	if move, _ := topRanked(t, state); lowestRow(&state, move) == 4 {
		t.Errorf("the bot broke its run with %v", move)
	}
	state.Incoming = 12
	if move, _ := topRanked(t, state); lowestRow(&state, move) != 4 {
		t.Errorf("in danger, the bot chose %v", move)
	}
}

// Each case makes a clear cost just less, and then just more, than the attack that the rules give it.
func TestTheSearchPricesAttackByTheRules(t *testing.T) {
	quad := slices.Concat([]string{"X........."}, slices.Repeat([]string{"XXXXXXXXX."}, 4))
	for name, c := range map[string]struct {
		board                            []string
		garbage, clears, difficult, rows int
	}{
		"a quad":                   {quad, 0, 0, 0, 4},
		"a quad through garbage":   {quad, 1, 0, 0, 4 + 1},
		"back-to-back, in a combo": {quad, 0, 2, 1, (4 + 1) * 6 / 4},
		"a single with a surge":    {[]string{"X.........", "XXXXXXXXX."}, 2, 0, 7, 6},
	} {
		state := onlyPiece(t, "I", c.board...)
		if state.GarbageRows != len(c.board) {
			t.Errorf("%s: %d of a starting board's %d rows count as garbage", name, state.GarbageRows, len(c.board))
		}
		state.GarbageRows, state.Clears, state.DifficultClears = c.garbage, c.clears, c.difficult
		for _, margin := range []int{-1, 1} {
			cost := -1000*c.rows + margin
			move := bestMove(t, state, bot.Weights{Clear: [4]int{cost, cost, cost, cost}})
			if cleared := lowestRow(&state, move) == 0; cleared != (margin > 0) {
				t.Errorf("%s, at a cost of %d: the bot chose %v", name, -cost, move)
			}
		}
	}
}
