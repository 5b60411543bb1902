package lesson

import (
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/game/diagram"
)

// Garbage is one attack: rows that share a hole.
type Garbage struct {
	Rows int `toml:"rows"`
	// Hole is a column, counted from 1 at the left.
	Hole int `toml:"hole"`
	// Slow garbage does not rise while the exercise lasts, so there is time to build an answer.
	Slow bool `toml:"slow,omitempty"`
}

// SendTo queues the attack in a game. It is ready to rise at once or never, so that the outcome does not depend on
// the player's speed.
func (g Garbage) SendTo(game *core.Game) {
	wait := 0
	if g.Slow {
		wait = math.MaxInt32
	}
	game.ReceiveWithHole(g.Rows, g.Hole-1, wait)
}

// Opponent is a second game, which places one piece after each of the player's.
type Opponent struct {
	diagram.Diagram
	Moves Moves `toml:"moves"`
	// Hole is that of all the garbage, in both directions.
	Hole int `toml:"hole"`
}

// After returns the opponent's game once it has answered the player's pieces, and what its last answer sent.
// The rules must be those that [Exercise.Start] accepted.
func (o *Opponent) After(rules *core.Rules, placed []Placed) (game core.Game, reply Garbage) {
	game, _ = core.New(o.Setup(rules)) // Start has reported any error
	moves := o.Moves
	for _, p := range placed {
		Garbage{Rows: p.Clear.Sent, Hole: o.Hole}.SendTo(&game)
		reply = Garbage{Hole: o.Hole}
		turn := moves[:slices.Index(moves, core.MoveHard)+1]
		moves = moves[len(turn):]
		for _, move := range turn {
			for _, event := range game.Do(move, nil) {
				reply.Rows += event.Clear.Sent
			}
		}
	}
	return game, reply
}

// toppedOut reports whether the player's pieces have beaten the opponent.
func (o *Opponent) toppedOut(rules *core.Rules, placed []Placed) bool {
	game, _ := o.After(rules, placed)
	return game.Over() && !game.Status().Completed
}
