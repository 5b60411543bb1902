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
	// A game is large, so the queue holds only the moves that lead to it.
	for queue := [][]core.Move{first}; len(queue) > 0; queue = queue[1:] {
		at, moves := *game, queue[0]
		for _, move := range moves {
			at.Do(move, events)
		}
		if landing, _ := at.Ghost(); Compare(game.Rules(), landing, want.Piece) == Playing {
			end := at
			end.Do(core.MoveHard, events)
			if end.Status().LastClear.Spin == want.Spin {
				*game = end
				return append(moves, core.MoveHard)
			}
		}
		from, _ := at.Piece()
		for _, move := range [...]core.Move{core.MoveCW, core.MoveCCW, core.MoveLeft, core.MoveRight, core.MoveSonic} {
			next := at
			next.Do(move, events)
			piece, _ := next.Piece()
			if s := (state{piece, piece.Rotation != from.Rotation}); piece != from && !seen[s] {
				seen[s], queue = true, append(queue, append(slices.Clip(moves), move))
			}
		}
	}
	return nil
}
