package board

import (
	"slices"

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

// LineOutlines returns where a line of moves goes in a game, numbered from first. Each is placed on the stack as it is
// now, so a piece that comes after a clear stands above the cleared rows, or on both sides of them.
// Those that would then stand above the well are left out.
func LineOutlines(game *core.Game, moves []movegen.Move, first int) (outlines []scene.Outline) {
	const mostLinesInClear = 4
	traits := game.Rules().Traits()
	stack := make([]uint32, traits.Rows+mostLinesInClear*len(moves))
	for y := range game.StackHeight() {
		stack[y] = game.Row(y)
	}
	for i, cells := range solver.Layout(game.Rules(), stack, moves) {
		if i > 0 && slices.ContainsFunc(cells[:], func(c core.Point) bool { return c.Y >= traits.Height }) {
			break
		}
		outline := scene.Outline{Shape: scene.Shape{Kind: moves[i].Piece.Kind, Cells: cells}}
		if i == 0 {
			outline.Tone = scene.Good
		} else {
			outline.Fade = 0.3
		}
		if len(moves) > 1 || first > 1 {
			outline.Number = first + i
		}
		outlines = append(outlines, outline)
	}
	return outlines
}
