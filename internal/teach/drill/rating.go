package drill

import (
	"math"

	"minofall/core"
	"minofall/internal/teach/lesson"
)

// Every exercise's rating is within these.
const (
	LeastRating = 400
	MostRating  = 2800
)

// What each part of a solution adds to its rating, in any kind: a piece, the use of the hold,
// a move that follows a soft drop, and a turn there that needs a kick.
const perPiece, perHold, perTuck, perKick = 70, 40, 50, 120

// scale is how one kind's exercises are rated.
type scale struct {
	// leastPieces is the fewest that make an exercise.
	leastPieces int
	// perHalving is added to base each time that a casual player's chance halves.
	base, perHalving int
}

func scaleOf(kind Kind) scale {
	return [...]scale{
		FindSpin:     {1, 270, 400},
		BuildSpin:    {2, 200, 170},
		Dig:          {2, 250, 230},
		Stack:        {3, 150, 480},
		Repair:       {1, 330, 260},
		Decide:       {4, 0, 200},
		AnswerAttack: {1, 350, 190},
		PerfectClear: {2, 250, 160},
	}[kind]
}

// rating rates a solution from a start, given the chance that a casual player has of finding any.
func (s scale) rating(game core.Game, solution lesson.Moves, chance float64) int {
	rating := s.base + int(float64(s.perHalving)*-math.Log2(chance))
	lowered := false
	for _, move := range solution {
		before, _ := game.Piece()
		game.Do(move, nil)
		after, _ := game.Piece()
		switch {
		case move == core.MoveHard:
			rating, lowered = rating+perPiece, false
		case move == core.MoveHold:
			rating += perHold
		case move == core.MoveSonic:
			lowered = true
		case lowered && after.Rotation != before.Rotation && (after.X != before.X || after.Y != before.Y):
			rating += perTuck + perKick
		case lowered:
			rating += perTuck
		}
	}
	return min(max(rating, LeastRating), MostRating)
}

// setClock gives an exercise the time that brings its rating nearest to the one wanted, and rates it with that.
func (e *Exercise) setClock(wanted int) {
	const (
		// A piece is allowed from fastest to slowest milliseconds, after a first look at the position.
		fastest, slowest, firstLook = 350, 4000, 1000
		// perHalving is added each time that the time for a piece halves, from the slowest.
		perHalving = 650
		tenth      = 100
	)
	pieces := float64(e.Pieces())
	each := min(max(slowest/math.Exp2(float64(wanted-e.Rating)/perHalving), fastest), slowest)
	millis := math.Round(each*pieces/tenth) * tenth
	e.Millis = firstLook + int(millis)
	e.Rating = min(e.Rating+int(perHalving*math.Log2(slowest*pieces/millis)), MostRating)
}
