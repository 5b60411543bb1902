package main

import "testing"

// A win adds ln 1.2 to the log ratio and a loss ln 0.8. The bounds are at ±ln 19.
func TestTheSequentialTestWaitsForEnoughGames(t *testing.T) {
	for _, c := range []struct {
		wins, losses int
		want         string
	}{
		{16, 0, "undecided"}, {17, 0, "better"}, {0, 13, "undecided"},
		{0, 14, "no better"}, {100, 100, "no better"}, {120, 80, "better"},
	} {
		if got := sequentialTest(c.wins, c.losses); got != c.want {
			t.Errorf("%d–%d is %q, not %q", c.wins, c.losses, got, c.want)
		}
	}
}
