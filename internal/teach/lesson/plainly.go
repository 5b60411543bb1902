package lesson

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// PlacePlainly makes a placement with the fewest moves, and returns them, or nil if it cannot. Each soft
// drop goes all the way, because a player whose soft drop is instant cannot stop a piece in mid-air.
func PlacePlainly(game *core.Game, want movegen.Move) []core.Move {
	type state struct {
		piece  core.Piece
		turned bool
	}
	var first []core.Move
	if piece, _ := game.Piece(); piece.Kind != want.Piece.Kind {
		first = []core.Move{core.MoveHold}
	}
	seen, events := map[state]bool{}, make([]core.Event, 0, 8)
	// A game is large, so two copies serve throughout, and the queue holds only the moves that lead to one.
	var at, next core.Game
	for queue := [][]core.Move{first}; len(queue) > 0; queue = queue[1:] {
		moves := queue[0]
		at = *game
		for _, move := range moves {
			at.Do(move, events)
		}
		if landing, _ := at.Ghost(); Compare(game.Rules(), landing, want.Piece) == Playing {
			next = at
			next.Do(core.MoveHard, events)
			if next.Status().LastClear.Spin == want.Spin {
				*game = next
				return append(moves, core.MoveHard)
			}
		}
		from, _ := at.Piece()
		for _, move := range [...]core.Move{core.MoveCW, core.MoveCCW, core.MoveLeft, core.MoveRight, core.MoveSonic} {
			next = at
			next.Do(move, events)
			piece, _ := next.Piece()
			if s := (state{piece, piece.Rotation != from.Rotation}); piece != from && !seen[s] {
				seen[s], queue = true, append(queue, append(slices.Clip(moves), move))
			}
		}
	}
	return nil
}
