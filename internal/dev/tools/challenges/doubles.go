package main

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
)

// doubles plays T-spin doubles and no other clear. A bag brings 28 cells and a double takes 20, so twenty
// fit only if nearly every T is used, and the stack must be let grow almost to the top. The bot would never allow
// that, so it is shown only the top of the stack.
func doubles(rules *core.Rules) strategy {
	analyser := bot.NewAnalyser(rules, bot.Style{Attack: true, Learned: true, WastedT: -6000})
	return func(game *core.Game) []bot.Move {
		state, _ := bot.StateOf(game)
		hidden := buriedRows(&state)
		copy(state.Rows[:], state.Rows[hidden:])
		line := analyser.Best(&state, bot.Query{Width: 200, Guesses: 4})
		moves := line.Moves[:min(len(line.Moves), 1)]
		for i := range moves {
			moves[i].Piece.Y += hidden
		}
		return moves
	}
}

// buriedRows counts the rows that lie under the top cell of every column but the well.
func buriedRows(state *bot.State) int {
	var heights []int
	for _, column := range state.Columns() {
		heights = append(heights, bits.Len64(column))
	}
	slices.Sort(heights)
	return max(heights[1]-1, 0)
}
