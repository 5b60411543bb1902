package progress

import (
	"math"
	"slices"
)

const (
	// unitDeviation is how uncertain a rating is after one unit of play. It falls with the root of the units.
	unitDeviation = 300
	// knownDeviation is the most uncertainty with which a rating is shown.
	// It takes about three games, or five attempts.
	knownDeviation = 180
	// recentUnits is how much of the latest play a rating rests on.
	recentUnits = 12
)

// scale turns what is counted in games into a rating.
type scale struct {
	// unit is the Of of about one game.
	unit int
	// ratios are those of players rated 600, 1000, 1400, 1800 and 2400.
	ratios [5]float64
}

// scaleOf returns a skill's scale. The scales are set so that players of about 54 attack a minute are level, near 1600.
func scaleOf(skill Skill) scale {
	switch skill {
	case Speed: // milliseconds, of pieces
		return scale{80, [...]float64{2500, 1400, 850, 520, 300}}
	case Finesse: // faults, of pieces
		return scale{80, [...]float64{0.65, 0.42, 0.2, 0.05, -0.03}}
	case Stacking: // holes made, of pieces
		return scale{100, [...]float64{0.15, 0.065, 0.025, 0.006, -0.006}}
	case Digging: // rows of garbage cleared, of pieces placed when it was pressing
		return scale{30, [...]float64{0.06, 0.14, 0.23, 0.36, 0.6}}
	case Spins: // T-spins that cleared a line, of T pieces
		return scale{14, [...]float64{0, 0.12, 0.32, 0.62, 0.95}}
	case Attack: // rows of attack, of pieces
		return scale{100, [...]float64{0.1, 0.27, 0.46, 0.7, 1.05}}
	default: // perfect clears made, of those that were within a few pieces
		return scale{2, [...]float64{0.1, 0.4, 0.75, 1, 1.4}}
	}
}

// rating joins the scale's points with straight lines, and carries the outer two on.
func (s scale) rating(t Tally) float64 {
	ratings, ratio := [...]float64{600, 1000, 1400, 1800, 2400}, t.Ratio()
	rises := s.ratios[1] > s.ratios[0]
	i := 1
	for i < len(ratings)-1 && (ratio > s.ratios[i]) == rises {
		i++
	}
	along := (ratio - s.ratios[i-1]) / (s.ratios[i] - s.ratios[i-1])
	return clampRating(ratings[i-1] + along*(ratings[i]-ratings[i-1]))
}

// deviation is infinite for an empty tally.
func (s scale) deviation(t Tally) float64 {
	return unitDeviation / math.Sqrt(min(float64(t.Of)/float64(s.unit), recentUnits))
}

// recent returns the latest samples that make up recentUnits, or all of them.
func (s scale) recent(samples []sample) []sample {
	const mostSamples = 30
	of := 0
	for i, sample := range slices.Backward(samples) {
		of += sample.Of
		if of >= recentUnits*s.unit || len(samples)-i == mostSamples {
			return samples[i:]
		}
	}
	return samples
}
