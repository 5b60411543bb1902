package match

import (
	"slices"
	"testing"

	"minofall/core"
)

// The usual finesse chart for the Super Rotation System, without half turns: the
// fewest presses for each orientation, by the piece's leftmost column.
func TestFinesseChart(t *testing.T) {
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
			game := begin(t, Setup{Mode: Zen, Queue: string(letter)}).Game(0)
			from, _ := game.Piece()
			for _, turns := range c.turns {
				to := core.Piece{Kind: from.Kind, Rotation: turns}
				var got []int
				for to.X = -outlineOf(game.Rules(), to).left; len(got) < len(c.want); to.X++ {
					got = append(got, fewestPresses(game.Rules(), from, to))
				}
				if !slices.Equal(got, c.want) {
					t.Errorf("%c after %d turns takes %v, want %v", letter, turns, got, c.want)
				}
			}
		}
	}
}

func TestFinesseFaults(t *testing.T) {
	const left, right, cw = core.Left, core.Right, core.TurnCW
	for name, c := range map[string]struct {
		queue   string
		board   []string
		buttons []core.Button
		faults  int
	}{
		"the fewest taps":      {"T", nil, []core.Button{left, left}, 0},
		"tapping to the wall":  {"T", nil, []core.Button{left, left, left}, 1},
		"there and back":       {"T", nil, []core.Button{left, right}, 1},
		"three turns for one":  {"T", nil, []core.Button{cw, cw, cw}, 1},
		"a half turn":          {"T", nil, []core.Button{core.TurnHalf}, 0},
		"a hold starts afresh": {"TT", nil, []core.Button{left, right, core.Hold}, 0},
		"with a clear":         {"O", rows(1, pit), []core.Button{left, right}, 1},
		"a tuck":               {"O", []string{"....X.....", "..........", ".........."}, []core.Button{right, core.SoftDrop, left}, 0},
		"a spin":               {"T", []string{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"}, []core.Button{left, right, cw, core.SoftDrop, cw}, 0},
	} {
		m := begin(t, Setup{Mode: Marathon, Queue: c.queue, Board: c.board})
		m.Apply(Command{Verb: Rehandle, Handling: core.Handling{DAS: 100, SDF: 0}}, &m.log)
		m.tap(0, append(c.buttons, core.HardDrop)...)
		if m.Stats(0).Faults != c.faults {
			t.Errorf("%s: %d faults, want %d", name, m.Stats(0).Faults, c.faults)
		}
	}
}

func TestAFaultCountsWhenGarbageRises(t *testing.T) {
	m := begin(t, Setup{Mode: Versus, Goal: 1, Queue: "O"})
	m.Game(0).Receive(3)
	m.at(500)
	m.tap(0, core.Left, core.Right, core.HardDrop)
	if m.Stats(0).Faults != 1 {
		t.Error("the lifted piece passed for a roof over itself")
	}
}
