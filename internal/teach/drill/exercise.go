package drill

import (
	"context"

	"minofall/internal/teach/lesson"
)

// Exercise is one position of a drill.
type Exercise struct {
	lesson.Exercise
	Rating int
}

// New returns the exercise that a kind, a rating and a seed stand for.
func New(_ context.Context, _ Kind, rating int, seed uint64) (Exercise, error) {
	all, err := lesson.Puzzles()
	if err != nil {
		return Exercise{}, err
	}
	return Exercise{Exercise: all[seed%uint64(len(all)/4)].Exercise, Rating: rating}, nil
}
