package board

import (
	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/scene"
)

// SolutionOutlines returns where the moves of a perfect clear go in a game: the first in full,
// and the later ones dashed.
func SolutionOutlines(game *core.Game, moves []movegen.Move) (outlines []scene.Outline) {
	for i, cells := range solver.Layout(game.Rules(), solver.QuestionOf(game).Rows, moves) {
		outline := scene.Outline{Shape: scene.Shape{Kind: moves[i].Piece.Kind, Cells: cells}}
		if i == 0 {
			outline.Tone = scene.Ink // in its own colour it would look like the ghost
		} else {
			outline.Dashed, outline.Fade = true, 0.25
		}
		outlines = append(outlines, outline)
	}
	return outlines
}
