package review

import (
	"context"

	"minofall/internal/game/play"
)

// Ungraded returns a seat's moves without their verdicts, which take far longer.
func Ungraded(viewer *play.Viewer, seat int) (moves []Move) {
	game, _ := gameOf(context.Background(), viewer, seat)
	game.eachMove(context.Background(), func(m Move) { moves = append(moves, m) })
	return moves
}
