package scenario

import (
	"cmp"
	"encoding/json"
	"slices"

	"minofall/core"
	"minofall/internal/game/seat"
)

// State is a seat's game, as scripts see it.
type State struct {
	Name     json.RawMessage `json:"name"`
	Board    []string        `json:"board"`
	Piece    *string         `json:"piece"`
	Cells    [][2]int        `json:"cells"`
	Hold     *string         `json:"hold"`
	Next     string          `json:"next"`
	Pieces   int             `json:"pieces"`
	Lines    int             `json:"lines"`
	Score    int64           `json:"score"`
	Level    int             `json:"level"`
	Grade    string          `json:"grade,omitempty"`
	Spin     string          `json:"spin"`
	Over     bool            `json:"over"`
	Attack   int             `json:"attack"`
	Incoming int             `json:"incoming,omitempty"`
	Goal     *Goal           `json:"goal,omitempty"`
}

// Goal is how a custom game stands.
type Goal struct {
	Count   int64        `json:"count"`
	Reached bool         `json:"reached"`
	Failure seat.Failure `json:"failure,omitempty"`
}

// StateOf describes a seat.
func StateOf(s *seat.Seat) State {
	game := s.Game()
	status := game.Status()
	state := State{
		Board: Board(game), Pieces: status.Pieces, Lines: status.Lines, Score: status.Score,
		Level: status.Level, Grade: status.Grade, Spin: status.LastClear.Spin.String(), Over: s.Over(),
		Attack: status.Attack,
	}
	if game.Rules().Traits().SoloGarbage {
		state.Incoming, _ = game.Incoming()
	}
	if s.Setup().Mode.Spec().Custom {
		state.Goal = &Goal{s.Progress(), s.Outcome() == seat.Reached, s.Failure()}
	}
	if piece, ok := game.Piece(); ok {
		state.Piece = new(piece.Kind.String())
		for _, c := range game.Rules().Cells(piece) {
			state.Cells = append(state.Cells, [2]int{c.X, c.Y})
		}
		slices.SortFunc(state.Cells, func(a, b [2]int) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) })
	}
	if held, _ := game.Held(); held.Kind != core.Empty {
		state.Hold = new(held.Kind.String())
	}
	for i := range game.Rules().Traits().Previews {
		next, _ := game.Next(i)
		state.Next += next.Kind.String()
	}
	return state
}

// Board returns the stack from top to bottom, with X for a filled cell.
func Board(game *core.Game) []string {
	rows := []string{}
	line := make([]byte, game.Rules().Traits().Width)
	for y := game.StackHeight() - 1; y >= 0; y-- {
		for x := range line {
			line[x] = ".X"[game.Row(y)>>x&1]
		}
		rows = append(rows, string(line))
	}
	return rows
}
