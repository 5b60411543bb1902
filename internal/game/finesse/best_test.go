package finesse

import (
	"slices"
	"testing"

	"minofall/core"
)

func newGame(t *testing.T, queue string, board ...string) core.Game {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	game, err := core.New(core.Setup{
		Rules: rules, Queue: queue, Board: board, Handling: core.DefaultHandling(), NoGravity: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// play presses keys as a person would, so that DAS and the soft drop take their time, and then drops the piece.
func play(game core.Game, keys []Key) core.Event {
	for _, key := range keys {
		game.Press(key.Button, nil)
		for ms := 0; key.Held && ms < 3000; ms++ {
			game.Advance(1, nil)
			if key.Button == core.SoftDrop && game.Status().LockPermille >= 0 {
				break
			}
		}
		game.Release(key.Button, nil)
		game.Advance(20, nil)
	}
	events := game.Press(core.HardDrop, nil)
	return events[slices.IndexFunc(events, func(e core.Event) bool { return e.Type == core.Locked })]
}

func TestBestIsTheFewestKeysForEveryPlacement(t *testing.T) {
	for kind := core.I; kind <= core.L; kind++ {
		game := newGame(t, kind.String())
		rules := game.Rules()
		from, _ := game.Piece()
		for rotation := range rules.Rotations(kind) {
			to := core.Piece{Kind: kind, Rotation: rotation, Y: 9}
			o := outlineOf(rules, to)
			for to.X = -o.left; to.X+o.left+o.width <= 10; to.X++ {
				keys := Best(rules, to)
				if len(keys) != Fewest(rules, from, to) {
					t.Errorf("%+v takes %v, want %d keys", to, keys, Fewest(rules, from, to))
				}
				if got := play(game, keys).Piece; outlineOf(rules, got) != outlineOf(rules, to) {
					t.Errorf("%v lead to %+v, want %+v", keys, got, to)
				}
			}
		}
	}
}

func TestRouteHoldsTucksAndSpins(t *testing.T) {
	down := Key{core.SoftDrop, true}
	for _, c := range []struct {
		name, queue string
		board       []string
		keys        []Key
		spin        core.Spin
	}{
		{"hold", "OI", nil, []Key{{Button: core.Hold}, {core.Left, true}}, core.NoSpin},
		{
			"tuck", "O", []string{"XXXX......", "XXX.......", "XXX......."},
			[]Key{down, {Button: core.Left}}, core.NoSpin,
		},
		{
			"spin", "T", []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"},
			[]Key{{Button: core.TurnCW}, down, {Button: core.TurnCW}}, core.FullSpin,
		},
	} {
		game := newGame(t, c.queue, c.board...)
		lock := play(game, c.keys)
		if got, _ := Route(&game, lock.Piece, c.spin); !slices.Equal(got, c.keys) || lock.Clear.Spin != c.spin {
			t.Errorf("%s: the keys are %v, want %v; the lock is %+v", c.name, got, c.keys, lock.Clear)
		}
	}
}

func TestRouteFindsNoWayIntoAClosedHole(t *testing.T) {
	open := newGame(t, "O")
	closed := newGame(t, "O", "XXXXXXXXX.", "XXXX..XXXX", "XXXX..XXXX")
	if keys, found := Route(&closed, play(open, nil).Piece, core.NoSpin); found {
		t.Errorf("found %v", keys)
	}
}
