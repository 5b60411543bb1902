package tbp_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// fixture is a real game with an engine to play it.
type fixture struct {
	*testing.T
	game   core.Game
	engine bot.Engine
	movegen.Pathfinder
}

func modern(t *testing.T) *core.Rules {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// newFixture starts a game under modern rules, and closes the engine when the test ends.
func newFixture(t *testing.T, engine bot.Engine, setup core.Setup) *fixture {
	t.Cleanup(func() { engine.Close() })
	f := &fixture{T: t, engine: engine}
	setup.Rules = modern(t)
	f.restart(setup)
	return f
}

func (f *fixture) restart(setup core.Setup) {
	setup.Handling, setup.NoGravity = bot.Handling(), true
	var err error
	f.game, err = core.New(setup)
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) think() ([]bot.Move, error) {
	state, _ := bot.StateOf(&f.game)
	return f.engine.Think(f.Context(), state, time.Microsecond)
}

// play places some pieces, each by the engine's first legal move.
func (f *fixture) play(pieces int) {
	f.Helper()
	for range pieces {
		state, _ := bot.StateOf(&f.game)
		moves, err := f.think()
		legal := f.Legal(state.Position, moves)
		if len(legal) == 0 {
			f.Fatalf("piece %d: no legal move in %v: %v", state.Locked, moves, err)
		}
		steps, _ := f.Route(&state.Position, legal[0])
		for _, step := range steps {
			f.game.Release(step.Button, f.game.Press(step.Button, nil))
		}
		f.game.Do(core.MoveHard, nil)
	}
}

// stacker is an engine that puts each piece as low as it can without covering a gap.
type stacker struct {
	movegen.Pathfinder
	seen []bot.State
}

func (s *stacker) Think(_ context.Context, state bot.State, _ time.Duration) ([]bot.Move, error) {
	s.seen = append(s.seen, state)
	cost := func(m bot.Move) (cost int) {
		cells := state.Rules.Cells(m.Piece)
		for _, c := range cells {
			cost += c.Y
			if c.Y > 0 && state.Rows[c.Y-1]>>c.X&1 == 0 && !slices.Contains(cells[:], core.Point{X: c.X, Y: c.Y - 1}) {
				cost += 15
			}
		}
		return cost
	}
	moves := s.Moves(&state.Position)
	slices.SortStableFunc(moves, func(a, b bot.Move) int { return cost(a) - cost(b) })
	return moves, nil
}

func (s *stacker) Close() error { return nil }

// wordLog is a file of words, through which a test and a child process tell each other what has happened.
type wordLog string

func newWordLog(t *testing.T) wordLog { return wordLog(filepath.Join(t.TempDir(), "log")) }

func (l wordLog) words() []string {
	text, _ := os.ReadFile(string(l))
	return strings.Fields(string(text))
}

func (l wordLog) count(word string) int {
	return len(slices.DeleteFunc(l.words(), func(w string) bool { return w != word }))
}

func (l wordLog) add(word string) {
	file := appendTo(string(l))
	defer file.Close()
	fmt.Fprintln(file, word)
}

// waitUntil polls for something that another process does, and reports whether it happened.
func waitUntil(done func() bool) bool {
	for limit := time.Now().Add(20 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			return false
		}
	}
	return true
}

// eventually is waitUntil for a test, which fails if the wait does.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	if !waitUntil(done) {
		t.Fatal("gave up waiting for", what)
	}
}
