package review

import (
	"math"
	"testing"
)

func TestAccuracyIsJudgedInOneWayOfPlayingAtATime(t *testing.T) {
	// Each move is best in one way, and earns half the credit in the other.
	const moves = 40
	for _, c := range []struct {
		name   string
		suits  func(move int) int
		credit float64
	}{
		{"one way", func(int) int { return 1 }, moves},
		{"one change", func(move int) int { return 2 * move / moves }, moves - switchCost},
		{"no plan", func(move int) int { return move % 2 }, moves * 3 / 4},
	} {
		var report Report
		for move := range moves {
			var m Move
			m.wayLosses[1-c.suits(move)] = halfCredit
			report.Add(m)
		}
		if got, want := report.Accuracy(), 100*c.credit/moves; math.Abs(got-want) > 0.05 {
			t.Errorf("%s: accuracy is %v, want %v", c.name, got, want)
		}
	}
}
