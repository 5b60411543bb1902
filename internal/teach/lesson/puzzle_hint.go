package lesson

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// hintPositions keeps the slowest hint too short for a player to notice the wait.
const hintPositions = 1000

// PuzzleRules returns the modern rules without half turns, which not every player has a key for.
func PuzzleRules() (*core.Rules, error) {
	return core.ParseRules(core.RuleFile{Name: "puzzles", Text: []byte("[rotation]\nhalf_turn = false\n")}, nil)
}

// Hint returns a placement that leads on to the goal, or false if it finds none. It follows the
// solution for as long as the player has, and otherwise searches from where they are.
func (s *Search) Hint(game *core.Game, goal *Goal, placed, solution []Placed) (movegen.Move, bool) {
	same := func(a, b Placed) bool {
		return Compare(s.rules, a.Piece, b.Piece) == Playing && a.Clear.Spin == b.Clear.Spin
	}
	if n := len(placed); n < len(solution) && slices.EqualFunc(placed, solution[:n], same) {
		return movegen.Move{Piece: solution[n].Piece, Spin: solution[n].Clear.Spin}, true
	}
	if line := s.Solve(game, goal, placed, Limits{Positions: hintPositions}); line != nil {
		return line[0], true
	}
	return movegen.Move{}, false
}
