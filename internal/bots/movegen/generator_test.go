package movegen_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/seat/seattest"
)

//nolint:gochecknoglobals // flags have to be declared before the tests run
var thorough = flag.Bool("thorough", false, "check every generated stack, not a sample")

func rulesNamed(t testing.TB, name string) *core.Rules {
	t.Helper()
	rules, err := core.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestPerftMatchesThePublishedCounts(t *testing.T) {
	queue := []core.Kind{core.I, core.O, core.L, core.J, core.S, core.Z}
	for depth, want := range []int64{1, 17, 153, 5266, 188_374, 3_497_187} {
		if got := movegen.Perft(rulesNamed(t, "modern"), queue[:depth]); got != want {
			t.Errorf("%v has %d leaves, want %d", queue[:depth], got, want)
		}
	}
}

func BenchmarkPerft(b *testing.B) {
	rules := rulesNamed(b, "modern")
	for b.Loop() {
		movegen.Perft(rules, []core.Kind{core.I, core.O, core.L, core.J, core.S, core.Z})
	}
}

// outcome is what distinguishes one lock from another.
type outcome struct {
	cells [4]core.Point
	spin  core.Spin
}

func outcomeOfDrop(game core.Game) outcome {
	for _, e := range game.Do(core.MoveHard, nil) {
		if e.Type == core.Locked {
			return outcome{game.Rules().Cells(e.Piece), e.Clear.Spin}
		}
	}
	panic("a hard drop locked nothing")
}

// bruteForce finds every outcome through core alone: it tries each move from each location that it reaches.
func bruteForce(start core.Game) map[outcome]bool {
	first, _ := start.Piece()
	found, seen := map[outcome]bool{outcomeOfDrop(start): true}, map[core.Piece]bool{first: true}
	var events []core.Event
	for queue := []*core.Game{&start}; len(queue) > 0; queue = queue[1:] {
		for _, move := range []core.Move{
			core.MoveLeft, core.MoveRight, core.MoveDown, core.MoveCW, core.MoveCCW, core.MoveHalf,
		} {
			game := *queue[0]
			events = game.Do(move, events[:0])
			if len(events) == 0 {
				continue
			}
			if probe := game; len(probe.Do(core.MoveDown, events[:0])) == 0 {
				found[outcomeOfDrop(game)] = true
			}
			if p, _ := game.Piece(); !seen[p] {
				kept := game
				seen[p], queue = true, append(queue, &kept)
			}
		}
	}
	return found
}

// raggedGame starts a game on a random stack with uneven columns and many holes.
func raggedGame(t rapid.TB, rules *core.Rules, seed uint64) core.Game {
	traits := rules.Traits()
	random := rand.New(rand.NewPCG(seed, 0))
	tallest, density := random.IntN(min(traits.Height+2, traits.Rows)+1), 0.3+0.6*random.Float64()
	tops := make([]int, traits.Width)
	for x := range tops {
		tops[x] = tallest - random.IntN(6)
	}
	setup := core.Setup{
		Rules: rules, Handling: bot.Handling(), Seed: random.Uint64(), Queue: string("IOTTTSZJL"[random.IntN(9)]),
		Level: []int{traits.FirstLevel, traits.LastStartLevel}[random.IntN(2)],
	}
	for y := tallest - 1; y >= 0; y-- {
		row := ""
		for _, top := range tops {
			if y < top && random.Float64() < density {
				row += "X"
			} else {
				row += "."
			}
		}
		setup.Board = append(setup.Board, row)
	}
	game, err := core.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func pieceFits(game *core.Game) bool {
	p, ok := game.Piece()
	if !ok {
		return false
	}
	for _, c := range game.Rules().Cells(p) {
		ok = ok && game.Cell(c.X, c.Y) == core.Empty
	}
	return ok
}

func follow(game core.Game, route []movegen.Step) (outcome, error) {
	for i, step := range route {
		if game.Rules().Traits().NextTick {
			game.Do(step.Move(), nil) // a press would need a tick, and with it gravity
		} else {
			game.Release(step.Button, game.Press(step.Button, nil))
		}
		if p, _ := game.Piece(); p != step.Piece && step.Button != core.Hold {
			return outcome{}, fmt.Errorf("step %d of %v left the piece at %v", i, route, p)
		}
	}
	return outcomeOfDrop(game), nil
}

// checkAgainstCore requires that a game's moves are exactly those that core allows, and that their routes make them.
func checkAgainstCore(t rapid.TB, pathfinder *movegen.Pathfinder, game core.Game) []movegen.Move {
	position, _ := movegen.PositionOf(&game)
	position.CanHold = false
	got, moves := map[outcome]bool{}, pathfinder.Moves(&position)
	for _, move := range moves {
		want := outcome{game.Rules().Cells(move.Piece), move.Spin}
		if got[want] {
			t.Fatalf("%v is listed twice", move)
		}
		got[want] = true
		route, ok := pathfinder.Route(&position, move)
		if end, err := follow(game, route); !ok || err != nil || end != want {
			t.Fatalf("the route to %v (found: %t) ends in %v: %v", move, ok, end, err)
		}
	}
	if want := bruteForce(game); !maps.Equal(got, want) {
		t.Fatalf("%v has the placements\n%v, but core reaches\n%v", position.Piece, got, want)
	}
	return moves
}

func TestPlacementsAndRoutesAgreeWithCore(t *testing.T) {
	var pathfinder movegen.Pathfinder
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		game := raggedGame(t, rules, rapid.Uint64().Draw(t, "stack"))
		if pieceFits(&game) && (*thorough || rapid.Uint64().Draw(t, "sample")%5 == 0) {
			checkAgainstCore(t, &pathfinder, game)
		}
	})
}
