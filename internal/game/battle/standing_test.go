package battle

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
)

func TestASeatHasItsPlaceAsSoonAsItIsOut(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	b, err := New(seat.Setup{Mode: seat.Versus, Goal: 2, Rules: rules, Players: slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, 4)})
	if err != nil {
		t.Fatal(err)
	}
	m := fixture{Battle: b}
	for _, step := range []struct {
		out  int
		want [4]int
	}{{2, [4]int{0, 0, 4, 0}}, {0, [4]int{3, 0, 4, 0}}, {3, [4]int{3, 1, 4, 2}}} {
		for !m.Seat(step.out).Game().Over() {
			m.tap(step.out, core.HardDrop)
			m.at(m.Now() + 20)
		}
		if got := [4]int{m.Standing(0), m.Standing(1), m.Standing(2), m.Standing(3)}; got != step.want {
			t.Errorf("with seat %d out the places are %v, want %v", step.out, got, step.want)
		}
	}
}
