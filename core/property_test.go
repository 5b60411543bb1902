package core_test

import (
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

// randomGame starts a game from a random setup, and returns random inputs for it.
func randomGame(t *rapid.T, rules *core.Rules) (core.Game, []seattest.Input) {
	s := seattest.Setup(t, rules, seat.Marathon)
	game, err := core.New(core.Setup{
		Rules: rules, Handling: s.Players[0].Handling, Seed: s.Seed, Level: s.Level, Queue: s.Queue, Board: s.Board,
		Dig:  rapid.SampledFrom([]int{0, 0, 30}).Draw(t, "dig"),
		Race: rapid.Bool().Draw(t, "race"), Versus: rapid.Bool().Draw(t, "versus"),
	})
	if err != nil {
		t.Fatal(err)
	}
	return game, seattest.Inputs(t, &s)
}

// apply passes a press or a release to the game. Any other command stands for garbage: an attack, or a row at once.
func apply(game *core.Game, c seat.Command, events []core.Event) []core.Event {
	switch c.Verb {
	case seat.Press:
		return game.Press(c.Button, events)
	case seat.Release:
		return game.Release(c.Button, events)
	case seat.SetHandling:
		return game.Raise(1, events)
	default:
		game.Receive(2)
		return events
	}
}

func filledCells(game *core.Game) (n int) {
	for y := range game.StackHeight() {
		n += bits.OnesCount32(game.Row(y))
	}
	return n
}

// checkPiece fails if the piece is outside the field or overlaps the stack.
// Some rules allow an overlap just after a spawn.
func checkPiece(t rapid.TB, game *core.Game, maySpawnOverlapping bool, last core.EventType) {
	piece, inPlay := game.Piece()
	if !inPlay {
		return
	}
	traits := game.Rules().Traits()
	for _, c := range game.Rules().Cells(piece) {
		if c.X < 0 || c.X >= traits.Width || c.Y < 0 || c.Y >= traits.Rows {
			t.Fatalf("%+v is outside the field", piece)
		}
		if game.Cell(c.X, c.Y) != core.Empty && (!maySpawnOverlapping || last != core.Entered) {
			t.Fatalf("%+v overlaps the stack at %v", piece, c)
		}
	}
}

func checkAttacks(t rapid.TB, c core.Clear) {
	a := c.Attacks()
	if slices.Min(a[:]) < 0 || a[0]+a[1]+a[2]+a[3] != c.Sent || c.Sent > c.Attack {
		t.Fatalf("%+v splits into %v", c, a)
	}
}

func TestCellsAreConservedAndNeverShared(t *testing.T) {
	locks, lines := 0, 0
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		game, inputs := randomGame(t, rules)
		width, cells, last := rules.Traits().Width, filledCells(&game), core.Entered
		lenient := rules.AllowsBlockedSpawn()
		checkEvents := func(events []core.Event) {
			for _, e := range events {
				if e.Type != core.Rose {
					last = e.Type
				}
				switch e.Type {
				case core.Locked:
					cells += 4 - width*e.Clear.Lines
					checkAttacks(t, e.Clear)
					locks, lines = locks+1, lines+e.Clear.Lines
				case core.Rose:
					cells += e.Rows * (width - rules.HoleWidth())
				default:
				}
			}
			// The last lock may overlap, or garbage may push cells out.
			if got := filledCells(&game); got > cells || (got < cells && !game.Over()) {
				t.Fatalf("the field has %d cells, want %d", got, cells)
			}
			checkPiece(t, &game, lenient, last)
		}
		for _, input := range inputs {
			checkEvents(game.Advance(input.Wait, nil))
			checkEvents(apply(&game, input.Command, nil))
		}
	})
	if locks < 1000 || lines < 100 {
		t.Errorf("%d locks and %d lines are too few to prove anything", locks, lines)
	}
}

func TestAnySplitOfTimeGivesTheSameGame(t *testing.T) {
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		whole, inputs := randomGame(t, rules)
		split, frame := whole, rapid.IntRange(1, 70).Draw(t, "frame")
		for _, input := range inputs {
			want := apply(&whole, input.Command, whole.Advance(input.Wait, nil))
			var got []core.Event
			for left := input.Wait; left > 0; left -= frame {
				got = split.Advance(min(left, frame), got)
			}
			got = apply(&split, input.Command, got)
			if split != whole || !slices.Equal(got, want) {
				t.Fatalf("after %+v the games differ: events %+v, want %+v", input, got, want)
			}
		}
	})
}
