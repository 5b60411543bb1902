// Package bot holds the computer players. An [Engine] chooses where a piece should
// lock; package movegen finds the buttons that take it there.
package bot

import (
	"context"
	"time"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// State is what a player can see of their own game. An engine is told nothing else.
type State struct {
	movegen.Position
	// Locked counts the pieces locked so far, from which an engine can tell what is left in the bag.
	// It is negative if that is unknown.
	Locked int
	// Clears counts the pieces in a row, up to the latest, that cleared lines.
	Clears int
	// DifficultClears counts the clears in the current back-to-back run.
	// Unless it is zero, the next difficult clear is back-to-back.
	DifficultClears int
	// GarbageRows is how many rows of the stack hold garbage. They are taken to be the lowest.
	GarbageRows int
	// GarbageLeft adds to those the rows of Dig that have yet to rise. Their number is shown, but not their holes.
	GarbageLeft int
	// Incoming is the number of garbage rows waiting to rise.
	Incoming int
	Exchange core.Exchange
	// Goal says which clears would end the game. The built-in engines make none of them.
	Goal core.Goal
}

// StateOf returns a game's state, and false while no piece is in play.
func StateOf(game *core.Game) (State, bool) {
	position, inPlay := movegen.PositionOf(game)
	status := game.Status()
	s := State{Position: position, Locked: status.Pieces, Exchange: game.Exchange(), Goal: game.Goal()}
	s.Clears, s.DifficultClears = status.Clears, status.DifficultClears
	s.Incoming, _ = game.Incoming()
	s.GarbageRows, s.GarbageLeft = garbageRows(game), game.GarbageLeft()
	return s, inPlay
}

// garbageRows counts the rows, from the floor up to the first without any, that hold garbage.
func garbageRows(game *core.Game) (rows int) {
	width := game.Rules().Traits().Width
	for x := 0; x < width; {
		if game.Cell(x, rows) == core.Garbage {
			rows, x = rows+1, 0
		} else {
			x++
		}
	}
	return rows
}

// Move is where a piece should lock.
type Move = movegen.Move

// Engine chooses moves. It is used by one goroutine at a time, and never by the one that draws frames.
type Engine interface {
	// Think returns moves, best first; the first legal one is played. It takes about
	// the time allowed, or keeps to a budget of its own if that is zero.
	// Returning an error, or only illegal moves, forfeits the game. Returning no
	// moves means that every placement loses.
	Think(ctx context.Context, state State, allowed time.Duration) ([]Move, error)
	// Close frees whatever the engine holds, such as a process.
	Close() error
}

// NodesOf returns how many positions an engine has searched in all its moves so far,
// or zero if it has no Nodes method to say. It must not be called during Think.
func NodesOf(engine Engine) int64 {
	if counter, ok := engine.(interface{ Nodes() int64 }); ok {
		return counter.Nodes()
	}
	return 0
}

// Handling returns the DAS, ARR and soft drop speed for a bot's seat. A tap of the soft
// drop moves the piece one row and holding it goes to the floor, so a route can use either.
func Handling() core.Handling { return core.Handling{DAS: 167, ARR: 33, SDF: 10_000} }
