package finesse

import (
	"slices"
	"testing"

	"minofall/core"
)

// The usual finesse chart for the Super Rotation System, without half turns: the
// fewest presses for each orientation, by the piece's leftmost column.
func TestFinesseChart(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	flat := []int{1, 2, 1, 0, 1, 2, 2, 1}
	for _, c := range []struct {
		pieces string
		turns  []int
		want   []int
	}{
		{"O", []int{0, 1}, []int{1, 2, 2, 1, 0, 1, 2, 2, 1}},
		{"I", []int{0, 2}, []int{1, 2, 1, 0, 1, 2, 1}},
		{"I", []int{1, 3}, []int{2, 2, 2, 2, 1, 1, 2, 2, 2, 2}},
		{"SZ", []int{0, 2}, flat},
		{"SZ", []int{1, 3}, []int{2, 2, 2, 1, 1, 2, 3, 2, 2}},
		{"TJL", []int{0}, flat},
		{"TJL", []int{1}, []int{2, 2, 3, 2, 1, 2, 3, 3, 2}},
		{"TJL", []int{2}, []int{3, 4, 3, 2, 3, 4, 4, 3}},
		{"TJL", []int{3}, []int{2, 3, 2, 1, 2, 3, 3, 2, 2}},
	} {
		for _, letter := range c.pieces {
			game, err := core.New(core.Setup{Rules: rules, Queue: string(letter)})
			if err != nil {
				t.Fatal(err)
			}
			from, _ := game.Piece()
			for _, turns := range c.turns {
				to := core.Piece{Kind: from.Kind, Rotation: turns}
				var got []int
				for to.X = -outlineOf(rules, to).left; len(got) < len(c.want); to.X++ {
					got = append(got, Fewest(rules, from, to))
				}
				if !slices.Equal(got, c.want) {
					t.Errorf("%c after %d turns takes %v, want %v", letter, turns, got, c.want)
				}
			}
		}
	}
}
