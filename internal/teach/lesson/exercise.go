// Package lesson holds the lessons and the puzzles, and judges exercises: positions with a goal and a solution.
package lesson

import (
	"errors"
	"fmt"
	"strings"

	"minofall/core"
	"minofall/internal/game/diagram"
)

// Exercise is a position, what to achieve in it, and one way to do so.
type Exercise struct {
	diagram.Diagram
	Goal     Goal  `toml:"goal,inline"`
	Solution Moves `toml:"solution"`
	// Incoming is garbage that is ready to rise at the start.
	Incoming Garbage `toml:"incoming,inline,omitempty"`
	// Opponent, if set, exchanges attacks with the player.
	Opponent *Opponent `toml:"opponent,omitempty"`
}

// Moves is a list of moves. As text, it is the words of "minofall sim" with spaces between them.
type Moves []core.Move

// MarshalText writes the moves as words.
func (m Moves) MarshalText() ([]byte, error) {
	words := make([]string, len(m))
	for i, move := range m {
		words[i] = move.String()
	}
	return []byte(strings.Join(words, " ")), nil
}

// UnmarshalText reads the moves from words.
func (m *Moves) UnmarshalText(text []byte) error {
	*m = nil
	for word := range strings.FieldsSeq(string(text)) {
		move, ok := core.ParseMove(word)
		if !ok {
			return fmt.Errorf("%q is not a move", word)
		}
		*m = append(*m, move)
	}
	return nil
}

// Placed is one piece that has locked.
type Placed struct {
	Piece core.Piece
	Clear core.Clear
	// Fault says that fewer keys would have placed it.
	Fault bool
	// Rose is the rows of garbage that came up after it.
	Rose int
}

// Start returns the exercise's game, with any incoming garbage waiting.
func (e *Exercise) Start(rules *core.Rules) (core.Game, error) {
	if e.Opponent != nil {
		if _, err := core.New(e.Opponent.Setup(rules)); err != nil {
			return core.Game{}, fmt.Errorf("the opponent: %w", err)
		}
	}
	game, err := core.New(e.Setup(rules))
	if err == nil {
		e.Incoming.SendTo(&game)
	}
	return game, err
}

// do makes a move. If that locks a piece, it adds it to those placed, and the opponent replies.
func (e *Exercise) do(game *core.Game, move core.Move, placed []Placed) []Placed {
	before := len(placed)
	for _, event := range game.Do(move, nil) {
		switch event.Type {
		case core.Locked:
			placed = append(placed, Placed{Piece: event.Piece, Clear: event.Clear})
		case core.Rose:
			placed[len(placed)-1].Rose = event.Rows
		default:
		}
	}
	if e.Opponent != nil && len(placed) > before {
		_, reply := e.Opponent.After(game.Rules(), placed)
		reply.SendTo(game)
	}
	return placed
}

// Prove plays the solution, and returns its placements. It is an error if they do not end with the goal reached.
func (e *Exercise) Prove(rules *core.Rules) ([]Placed, error) {
	game, err := e.Start(rules)
	if err != nil {
		return nil, err
	}
	var placed []Placed
	verdict := Playing
	for _, move := range e.Solution {
		if verdict != Playing {
			return nil, fmt.Errorf("the exercise is over after %d pieces, but the solution goes on", len(placed))
		}
		if after := e.do(&game, move, placed); len(after) > len(placed) {
			placed = after
			verdict = e.Judge(&game, placed, placed)
		}
	}
	if verdict != Solved {
		return nil, errors.New("the solution does not reach the goal")
	}
	return placed, nil
}

// Pieces returns how many pieces may be placed.
func (e *Exercise) Pieces() int {
	if e.Goal.Pieces > 0 {
		return e.Goal.Pieces
	}
	return len(e.Queue) + len(e.Hold)
}
