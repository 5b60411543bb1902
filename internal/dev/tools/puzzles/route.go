package main

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/lesson"
)

// place makes a placement by any route, and reports whether there is one.
func (g *generator) place(game *core.Game, move movegen.Move) bool {
	position, _ := movegen.PositionOf(game)
	route, found := g.finder.Route(&position, move)
	if !found {
		return false
	}
	for _, step := range route {
		game.Do(step.Move(), nil)
	}
	game.Do(core.MoveHard, nil)
	return true
}

// placePlainly makes a placement with the fewest moves, and returns them, or nil if it cannot. Each soft
// drop goes all the way, because a player whose soft drop is instant cannot stop a piece in mid-air.
func (g *generator) placePlainly(game *core.Game, want movegen.Move) []core.Move {
	type node struct {
		game  core.Game
		moves []core.Move
	}
	type state struct {
		piece  core.Piece
		turned bool
	}
	first := node{game: *game}
	if piece, _ := game.Piece(); piece.Kind != want.Piece.Kind {
		first.game.Do(core.MoveHold, nil)
		first.moves = []core.Move{core.MoveHold}
	}
	seen := map[state]bool{}
	for queue := []node{first}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		from, _ := at.game.Piece()
		landing, _ := at.game.Ghost()
		end := at.game
		end.Do(core.MoveHard, nil)
		if lesson.Compare(g.rules, landing, want.Piece) == lesson.Playing && end.Status().LastClear.Spin == want.Spin {
			*game = end
			return append(at.moves, core.MoveHard)
		}
		for _, move := range [...]core.Move{core.MoveCW, core.MoveCCW, core.MoveLeft, core.MoveRight, core.MoveSonic} {
			next := node{at.game, append(slices.Clip(at.moves), move)}
			next.game.Do(move, nil)
			piece, _ := next.game.Piece()
			if s := (state{piece, piece.Rotation != from.Rotation}); piece != from && !seen[s] {
				seen[s], queue = true, append(queue, next)
			}
		}
	}
	return nil
}
