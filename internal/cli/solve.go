package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
	"minofall/internal/game/scenario"
)

type solveCmd struct {
	File  string `arg:"" optional:"" help:"The questions; standard input without one."`
	Limit *int   `placeholder:"N" help:"Give up on a question after N nodes; 100 million by default."`
}

type clearQuestion struct {
	Name      json.RawMessage `json:"name"`
	Board     []string        `json:"board"`
	Queue     string          `json:"queue"`
	Hold      string          `json:"hold"`
	Height    *int            `json:"height"`
	HalfTurns bool            `json:"half_turns"`
}

type clearAnswer struct {
	Name     json.RawMessage `json:"name"`
	Solvable bool            `json:"solvable"`
	Moves    string          `json:"moves"`
}

// clearFinder answers questions under one rule set.
type clearFinder struct {
	rules  *core.Rules
	solver *solver.Solver
	limit  int
}

func (cmd *solveCmd) Run(c *invocation) error {
	limit := solver.DefaultLimit
	if cmd.Limit != nil {
		limit = *cmd.Limit
	}
	if limit < 1 {
		return usageError{fmt.Errorf("--limit must be 1 or more, not %d", limit)}
	}
	finders := map[bool]*clearFinder{}
	for _, halfTurns := range []bool{false, true} {
		finder, err := newClearFinder(halfTurns, limit)
		if err != nil {
			return err
		}
		finders[halfTurns] = finder
	}
	return c.answerLines(cmd.File, "questions", func(line []byte) (any, json.RawMessage, error) {
		asked := clearQuestion{HalfTurns: true}
		if name, err := scenario.Decode(line, &asked); err != nil {
			return nil, name, err
		}
		answer, err := finders[asked.HalfTurns].answer(&asked)
		return answer, asked.Name, err
	})
}

func newClearFinder(halfTurns bool, limit int) (*clearFinder, error) {
	rules, err := core.Builtin("modern")
	if err == nil && !halfTurns {
		rules, err = solver.WithoutHalfTurns(rules)
	}
	if err != nil {
		return nil, err
	}
	s, err := solver.New(rules)
	return &clearFinder{rules, s, limit}, err
}

func (f *clearFinder) answer(asked *clearQuestion) (clearAnswer, error) {
	reply := clearAnswer{Name: asked.Name}
	switch height := asked.Height; {
	case height == nil:
		return reply, errors.New("height is missing; it is the number of lines to clear")
	case *height < 1 || *height > solver.MaxHeight:
		return reply, fmt.Errorf("height must be from 1 to %d, not %d", solver.MaxHeight, *height)
	}
	position, err := asked.position(f.rules)
	if err != nil {
		return reply, err
	}
	setup := position.Setup(f.rules)
	setup.QueueEnds = false
	question := solver.Question{
		Rows: position.Rows(), Queue: solver.Kinds(asked.Queue), Hold: setup.Hold, Height: *asked.Height,
	}
	found, err := f.solver.Solve(context.Background(), question, f.limit)
	switch {
	case err != nil || found.Verdict == solver.None:
		return reply, err
	case found.Verdict == solver.TooLarge:
		return reply, fmt.Errorf("the search is too large to finish "+
			"within the limit of %d nodes; --limit raises it", f.limit)
	}
	reply.Solvable = true
	reply.Moves, err = script(setup, found.Moves)
	return reply, err
}

// position returns the question's diagram, or says why it does not suit the rules.
func (q *clearQuestion) position(rules *core.Rules) (diagram.Diagram, error) {
	d := diagram.Diagram{Queue: q.Queue, Hold: q.Hold}
	// Other programs write an empty cell in these ways. Any other sign could mean either.
	dotted := strings.NewReplacer("_", ".", " ", ".", "0", ".")
	unclear := func(cell rune) bool {
		return !unicode.IsLetter(cell) && !unicode.IsDigit(cell) && !strings.ContainsRune(".#*@█■", cell)
	}
	for i, row := range q.Board {
		row = dotted.Replace(row)
		if at := strings.IndexFunc(row, unclear); at >= 0 {
			return d, fmt.Errorf("board row %d has %.1q; write . for an empty cell and X for a filled one", i+1, row[at:])
		}
		d.Board = append(d.Board, row)
	}
	setup := d.Setup(rules)
	setup.QueueEnds, setup.Board = false, d.Board // an error then numbers the rows as they were given
	_, err := core.New(setup)
	return d, err
}

// script returns sim's words for a solution.
func script(setup core.Setup, solution []movegen.Move) (string, error) {
	// In sim a random piece follows the queue, and the last held piece is played by swapping with it.
	// Adding a piece of a different kind here makes the script include that swap, whatever the seed.
	if solution[len(solution)-1].Piece.Kind == core.I {
		setup.Queue += "O"
	} else {
		setup.Queue += "I"
	}
	game, err := core.New(setup)
	if err != nil {
		return "", err
	}
	moves, all := movegen.MovesFor(game, solution)
	if !all {
		return "", errors.New("a solution was found, but not the moves that play it")
	}
	var words []string
	for len(moves) > 0 {
		move, n := shorten(game, moves)
		game.Do(move, nil)
		words, moves = append(words, move.String()), moves[n:]
	}
	return strings.Join(words, " "), nil
}

// shorten returns one move that replaces the first n. Steps down that reach the stack become a sonic drop.
func shorten(game core.Game, moves []core.Move) (move core.Move, n int) {
	for n < len(moves) && moves[n] == core.MoveDown {
		n++
	}
	piece, _ := game.Piece()
	if ghost, _ := game.Ghost(); n > 1 && piece.Y-ghost.Y == n {
		return core.MoveSonic, n
	}
	return moves[0], 1
}
