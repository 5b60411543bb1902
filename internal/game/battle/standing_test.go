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
	b, err := New(seat.Setup{
		Mode: seat.Versus, Goal: 2, Rules: rules,
		Players: slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, 4),
	})
	if err != nil {
		t.Fatal(err)
	}
	f := fixture{Battle: b}
	for _, step := range []struct {
		out  int
		want [4]int
	}{{2, [4]int{0, 0, 4, 0}}, {0, [4]int{3, 0, 4, 0}}, {3, [4]int{3, 1, 4, 2}}} {
		for !f.Seat(step.out).Game().Over() {
			f.tap(step.out, core.HardDrop)
			f.at(f.Now() + 20)
		}
		if got := [4]int{f.Standing(0), f.Standing(1), f.Standing(2), f.Standing(3)}; got != step.want {
			t.Errorf("with seat %d out the places are %v, want %v", step.out, got, step.want)
		}
	}
}
