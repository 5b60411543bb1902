package drill

import (
	"math"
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

// Start returns the game in which the exercise is played. The attack that it has to answer, if any, is waiting.
func (e *Exercise) Start(rules *core.Rules) (core.Game, error) {
	game, err := core.New(e.Setup(rules))
	if err == nil && e.Goal.Attack > 0 {
		// There is time to think, so the garbage never rises.
		game.ReceiveWithHole(e.Goal.Attack, 0, math.MaxInt32)
	}
	return game, err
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

// Turning is where a missed exercise could last be seen to work.
type Turning struct {
	// Kept is how many of the pieces placed were good, and Line is a way to the goal after those.
	Kept int
	Line []movegen.Move
}

// Explain goes back through a miss to the latest position from which it finds a way to the goal. placed is what the
// player did, and games holds the game as it stood before each of those pieces. The rules must have no half turns.
func (e *Exercise) Explain(rules *core.Rules, games []core.Game, placed []lesson.Placed) (Turning, error) {
	solution, err := e.Prove(rules)
	if err != nil {
		return Turning{}, err
	}
	var known []movegen.Move
	for _, p := range solution {
		known = append(known, movegen.Move{Piece: p.Piece, Spin: p.Clear.Spin})
	}
	search := lesson.NewSearch(rules)
	for kept := len(placed) - 1; kept > 0; kept-- {
		line, _ := search.Likeliest(&games[kept], &e.Goal, placed[:kept], known[min(kept, len(known)):])
		if line != nil {
			return Turning{kept, line}, nil
		}
	}
	return Turning{Line: known}, nil
}
