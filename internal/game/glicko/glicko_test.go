package glicko

import (
	"math"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	t.Parallel()
	got := Player{1500, 200, 0.06}.After(Outcome{1400, 30, 1}, Outcome{1550, 100, 0}, Outcome{1700, 300, 0})
	// The paper rounds each step, so its last digits may differ.
	if math.Abs(got.Rating-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 ||
		math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}
