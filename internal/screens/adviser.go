package screens

import (
	"context"

	"minofall/core"
	"minofall/internal/bot"
	"minofall/internal/scene"
)

// adviser shows where the bot would put the piece in play. It thinks off the frame's path.
type adviser struct {
	asked  turn
	answer chan scene.Shape // nil unless a thought is under way
	shape  scene.Shape
}

// turn tells one piece's time in play from another's.
type turn struct {
	pieces     int
	kind, held core.Kind
}

func turnOf(game *core.Game) turn {
	piece, _ := game.Piece()
	held, _ := game.Held()
	return turn{game.Status().Pieces, piece.Kind, held.Kind}
}

// ask reports whether there was a piece to ask about.
func (a *adviser) ask(game *core.Game, wake func()) bool {
	sight, inPlay := bot.Look(game)
	if !inPlay || (a.answer != nil && a.asked == turnOf(game)) {
		return false
	}
	sight.CanHold = false // the question is about this piece
	answer := make(chan scene.Shape, 1)
	*a = adviser{asked: turnOf(game), answer: answer}
	go func() {
		move, _ := bot.Suggest(context.Background(), sight) // with none, nothing is shown
		answer <- shapeOf(sight.Rules, move.Piece)
		wake()
	}()
	return true
}

// advice returns the place to show, for as long as its piece is in play.
func (a *adviser) advice(game *core.Game) scene.Shape {
	if a.asked != turnOf(game) {
		*a = adviser{}
	}
	select {
	case a.shape = <-a.answer:
		a.answer = nil
	default:
	}
	return a.shape
}
