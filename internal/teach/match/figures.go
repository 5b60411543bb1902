package match

import (
	"slices"

	"minofall/internal/game/seat"
)

// Figures is what a seat did in a round, or in several. The rates are of the time for which it was in.
type Figures struct {
	seat.Tally
	// Dug is the rows of garbage that it cleared.
	Dug int
	// Knockouts counts the top-outs that are credited to it. See [SeatRound.KnockedOutBy].
	Knockouts int
}

// AttackPerMinute is the field's APM.
func (f Figures) AttackPerMinute() float64 { return 60 * f.perSecond(f.Attack) }

// AttackPerPiece is zero until a piece has been placed.
func (f Figures) AttackPerPiece() float64 { return float64(f.Attack) / float64(max(f.Pieces, 1)) }

// PiecesPerSecond is the seat's pace.
func (f Figures) PiecesPerSecond() float64 { return f.perSecond(f.Pieces) }

// VS is the field's measure of attack and defence together: attack and garbage cleared, per 100 seconds.
func (f Figures) VS() float64 { return 100 * f.perSecond(f.Attack+f.Dug) }

func (f Figures) perSecond(count int) float64 {
	if f.Millis == 0 {
		return 0
	}
	return 1000 * float64(count) / float64(f.Millis)
}

// Total sums a seat's figures over some rounds.
func Total(rounds []Round, seat int) (sum Figures) {
	for i := range rounds {
		f := &rounds[i].Seats[seat].Figures
		sum = Figures{sum.Plus(f.Tally), sum.Dug + f.Dug, sum.Knockouts + f.Knockouts}
	}
	return sum
}

// Pressures joins some rounds end to end. It returns a seat's pressure, the mean of those of its opponents who
// were still in, and the last sample of each round. The pressure of whoever is out is zero.
func Pressures(rounds []Round, allies func(a, b int) bool, seat int) (own, opponents []float32, ends []int) {
	for i := range rounds {
		seats := rounds[i].Seats
		longest := slices.MaxFunc(seats, func(a, b SeatRound) int { return len(a.Pressure) - len(b.Pressure) })
		for sample := range longest.Pressure {
			var ours, theirs, count float32
			for other := range seats {
				switch pressure := seats[other].Pressure; {
				case sample >= len(pressure):
				case other == seat:
					ours = pressure[sample]
				case !allies(seat, other):
					theirs, count = theirs+pressure[sample], count+1
				}
			}
			own, opponents = append(own, ours), append(opponents, theirs/max(count, 1))
		}
		ends = append(ends, len(own)-1)
	}
	return own, opponents, ends
}
