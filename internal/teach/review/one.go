package review

import (
	"context"
	"fmt"

	"minofall/internal/game/play"
)

// One grades a single placement of a seat, counted from 1 as in [Move].
func One(ctx context.Context, viewer *play.Viewer, seat, piece int) (*Move, error) {
	game, err := GameOf(ctx, viewer, seat)
	if err != nil {
		return nil, err
	}
	var found *Move
	search, stop := context.WithCancel(ctx)
	defer stop()
	game.EachMove(search, func(m Move) {
		if m.Piece == piece {
			found = &m
			stop()
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if found == nil {
		return nil, fmt.Errorf("seat %d has no piece %d", seat+1, piece)
	}
	new(grader).grade(found)
	return found, nil
}
