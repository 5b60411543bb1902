// Package bot holds the computer players. A [Mind] chooses where a piece should
// go; the rest of the package finds the buttons that take it there.
package bot

import (
	"context"
	"time"

	"minofall/core"
)

// Sight is what a player can see of their own game. A mind gets nothing else.
type Sight struct {
	Rules *core.Rules
	// Rows holds the stack from the floor up, bit x for column x.
	Rows [64]uint32
	// Piece is in play, and Next holds the previews, each as it will enter.
	Piece core.Piece
	Next  []core.Piece
	// Held has the kind Empty while the hold is.
	Held    core.Piece
	CanHold bool
	// Locked counts the pieces locked so far, by which a player can count the bag.
	Locked int
	// Clears counts the latest consecutive pieces that cleared lines.
	Clears int
	// BackToBack says that the next difficult clear would be one.
	BackToBack bool
	// Incoming is the rows of garbage on the meter.
	Incoming int
	// MicrosPerRow is the gravity; zero is instant.
	MicrosPerRow int64
}

// Look returns what a game shows, or false while no piece is in play.
func Look(game *core.Game) (Sight, bool) {
	status := game.Status()
	s := Sight{Rules: game.Rules(), Clears: status.Clears, BackToBack: status.DifficultClears > 0, MicrosPerRow: status.MicrosPerRow}
	for y := range game.StackHeight() {
		s.Rows[y] = game.Row(y)
	}
	for i := range s.Rules.Traits().Previews {
		next, _ := game.Next(i)
		s.Next = append(s.Next, next)
	}
	s.Held, s.CanHold = game.Held()
	s.Locked = status.Pieces
	s.Incoming, _ = game.Incoming()
	var inPlay bool
	s.Piece, inPlay = game.Piece()
	return s, inPlay
}

// Move is where a piece should lock. If its kind is not that of the piece in play, it means a hold first.
type Move struct {
	Piece core.Piece
	Spin  core.Spin
}

// Mind chooses moves. It is used by one goroutine at a time, never the frame's.
type Mind interface {
	// Think returns moves, best first, of which the first legal one is played. It
	// takes about the time allowed; if that is zero, it keeps to a budget of its own.
	// An error, or moves that are all illegal, forfeit the match. No moves at all
	// means that every placement loses.
	Think(ctx context.Context, sight Sight, allowed time.Duration) ([]Move, error)
	// Close frees whatever the mind holds, such as a process.
	Close() error
}
