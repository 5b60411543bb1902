package board_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/view/board"
)

func TestALinesLaterPiecesAreOutlinedAboveTheRowsThatItClears(t *testing.T) {
	rules, _ := core.Builtin("modern")
	game, err := core.New(core.Setup{
		Rules: rules, Handling: core.DefaultHandling(), Queue: "IOO", Board: []string{"###....###", "####..####"},
	})
	if err != nil {
		t.Fatal(err)
	}
	var line []movegen.Move
	for ahead := game; len(line) < 3; ahead.Advance(1000, nil) {
		piece, _ := ahead.Ghost()
		line = append(line, movegen.Move{Piece: piece})
		ahead.Do(core.MoveHard, nil)
	}
	// The I clears row 1. The first O falls through where that was, and clears row 0.
	want := [][]int{{1, 1, 1, 1}, {0, 0, 2, 2}, {3, 3, 4, 4}}
	outlines := board.LineOutlines(&game, line, 1)
	if len(outlines) != len(want) {
		t.Fatalf("there are %d outlines", len(outlines))
	}
	for i, o := range outlines {
		var rows []int
		for _, c := range o.Shape.Cells {
			rows = append(rows, c.Y)
		}
		slices.Sort(rows)
		if o.Number != i+1 || !slices.Equal(rows, want[i]) {
			t.Errorf("piece %d has the number %d and the rows %v, want %v", i+1, o.Number, rows, want[i])
		}
	}
}
