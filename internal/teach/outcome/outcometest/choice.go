// Package outcometest reads positions and moves that tests draw as text.
package outcometest

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// Choice reads a position and two moves from rows parted by spaces: # is the stack, X garbage,
// p the move played, b the better one and * both. The queue's second piece comes with a hold.
func Choice(t *testing.T, queue, drawing string) (game *core.Game, played, better []bot.Move) {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Fields(drawing)
	board := strings.Fields(strings.NewReplacer("#", "J", "p", ".", "b", ".", "*", ".").Replace(drawing))
	drawn, err := core.New(core.Setup{
		Rules: rules, Handling: core.DefaultHandling(), Queue: queue, Board: board, Coloured: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	state, _ := bot.StateOf(&drawn)
	find := func(mark byte) (line []bot.Move) {
		for _, m := range new(movegen.Pathfinder).Moves(&state.Position) {
			cells := rules.Cells(m.Piece)
			strays := slices.ContainsFunc(cells[:], func(c core.Point) bool {
				return c.Y >= len(rows) || (rows[len(rows)-1-c.Y][c.X] != mark && rows[len(rows)-1-c.Y][c.X] != '*')
			})
			if !strays && (line == nil || m.Spin > line[0].Spin) {
				line = []bot.Move{m}
			}
		}
		return line
	}
	return &drawn, find('p'), find('b')
}
