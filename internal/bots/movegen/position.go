// Package movegen finds every placement that a piece can reach, and the buttons
// that take it there. It knows the rules' shapes and kicks, but has no opinion on
// which placement is good.
//
// A [Pathfinder] is the simple way in: it lists the moves of a [Position] and
// finds routes to them. A search, which visits millions of stacks, uses a
// [Generator] directly. bitboard.go explains how the generator stores locations.
package movegen

import "minofall/core"

// Position is the part of a game that decides which moves can be made.
type Position struct {
	Rules *core.Rules
	// Rows holds the stack from the floor up, with bit x set if column x is filled.
	Rows [MaxRows]uint32
	// Piece is the piece in play. Next holds the previews, each at its spawn location.
	Piece core.Piece
	Next  []core.Piece
	// Held is the piece in the hold, at its spawn location. Its kind is Empty if there is none.
	Held    core.Piece
	CanHold bool
	// MicrosPerRow is the gravity. Zero means instant gravity (20G).
	MicrosPerRow int64
}

// PositionOf returns a game's position, and false while no piece is in play.
func PositionOf(game *core.Game) (p Position, inPlay bool) {
	p = Position{Rules: game.Rules(), MicrosPerRow: game.Status().MicrosPerRow}
	for y := range game.StackHeight() {
		p.Rows[y] = game.Row(y)
	}
	for i := range p.Rules.Traits().Previews {
		if next, ok := game.Next(i); ok {
			p.Next = append(p.Next, next)
		}
	}
	p.Held, p.CanHold = game.Held()
	p.CanHold = p.CanHold && !game.FromHold() // under unlimited hold, a bot could swap back and forth for ever
	p.Piece, inPlay = game.Piece()
	return p, inPlay
}

// pieceAfterHold returns the piece that a hold would bring into play. It returns
// false if the hold cannot be used, or that piece is unknown or of the same kind.
func (p *Position) pieceAfterHold() (core.Piece, bool) {
	piece := p.Held
	if piece.Kind == core.Empty && len(p.Next) > 0 {
		piece = p.Next[0]
	}
	return piece, p.CanHold && piece.Kind != core.Empty && piece.Kind != p.Piece.Kind
}

// Move is where a piece should lock. If its kind differs from that of the piece
// in play, the move begins with a hold.
type Move struct {
	Piece core.Piece
	Spin  core.Spin
}
