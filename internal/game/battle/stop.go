package battle

import "minofall/internal/game/seat"

// Stop ends a match that has not been decided, and appends the rulings that say so. Every seat
// shares first place, and nobody wins: the older releases know no other way to be told.
func (r *Referee) Stop(rulings []Ruling) []Ruling {
	if r.outcome != seat.Playing {
		return rulings
	}
	r.outcome = seat.Stopped
	r.rank(func(*standing) int { return 0 })
	for i := range r.seats {
		rulings = append(rulings, Ruling{i, seat.Command{Verb: seat.EndMatch, Place: 1, Result: r.result()}})
	}
	return rulings
}

// Score returns the rounds that a seat has won, and its place in the latest round or the match.
func (r *Referee) Score(seat int) (wins, place int) { return r.seats[seat].wins, r.seats[seat].place }
