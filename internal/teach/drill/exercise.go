package drill

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/lesson"
)

// Exercise is one position of a drill. Any way to its goal counts, not only its solution.
type Exercise struct {
	lesson.Exercise
	// Rating is on the players' scale. It is worked out from the position, and not measured on people.
	Rating int
	// Millis is the time allowed for all the pieces. With zero there is no clock.
	Millis int
	// Misdrop is the piece that spoilt the stack, in an exercise of repair.
	Misdrop core.Piece
}

// Script returns the solution for a game that deals more pieces after the queue, as "minofall sim" does.
// There the held piece does not come out by itself at the end.
func (e *Exercise) Script() lesson.Moves {
	drops, last := 0, 0
	for i, move := range e.Solution[:len(e.Solution)-1] {
		if move == core.MoveHard {
			drops, last = drops+1, i+1
		}
	}
	if drops+1 < len(e.Queue) || !slices.Contains(e.Solution, core.MoveHold) {
		return e.Solution
	}
	return slices.Insert(slices.Clone(e.Solution), last, core.MoveHold)
}

// Way is how a missed exercise could have been solved: keep so many of the pieces placed, and then make the moves.
type Way struct {
	Kept  int
	Moves lesson.Moves
}

// Explain goes back through a miss to the latest position from which it finds a way to the goal.
// gameAfter returns the game as it stood when so many of the pieces had been placed.
func (e *Exercise) Explain(placed []lesson.Placed, gameAfter func(pieces int) core.Game) (Way, error) {
	rules, err := lesson.PuzzleRules()
	if err != nil {
		return Way{}, err
	}
	solution, err := e.Prove(rules)
	if err != nil {
		return Way{}, err
	}
	var known []movegen.Move
	for _, p := range solution {
		known = append(known, movegen.Move{Piece: p.Piece, Spin: p.Clear.Spin})
	}
	search := lesson.NewSearch(rules)
	for kept := len(placed) - 1; kept > 0; kept-- {
		game := gameAfter(kept)
		line, _ := search.Likeliest(&game, &e.Goal, placed[:kept], known[min(kept, len(known)):])
		if moves := movesFor(game, line); moves != nil {
			return Way{kept, moves}, nil
		}
	}
	return Way{Moves: e.Solution}, nil
}

// movesFor returns the plainest moves that make some placements, or nil if there are none for one of them.
func movesFor(game core.Game, line []movegen.Move) (all lesson.Moves) {
	for _, move := range line {
		moves := lesson.PlacePlainly(&game, move)
		if moves == nil {
			return nil
		}
		all = append(all, moves...)
	}
	return all
}
