package review

import (
	"context"

	"minofall/internal/game/play"
)

// Ungraded returns a seat's moves without their verdicts, which take far longer.
func Ungraded(viewer *play.Viewer, seat int) (moves []Move) {
	eachMove(context.Background(), viewer, seat, func(m Move) { moves = append(moves, m) })
	return moves
}
