package battle

import "minofall/internal/game/seat"

// mostDraws is how many drawn rounds in a row end an online match. Every seat is dealt the
// same pieces, so players who have all walked away would otherwise keep the room for hours.
const mostDraws = 3

// Ruling is a command from the referee to a seat.
type Ruling struct {
	Seat    int
	Command seat.Command
}

// Referee decides the rounds of an online match, on the server: reports go in and rulings come out.
// Each seat's reports must come in order, but the seats may be at different times, and how their
// reports are interleaved changes no ruling. Attacks do not pass through it, so that they never wait.
type Referee struct{ scoreboard }

// RefereeFor returns the referee of a match.
func RefereeFor(setup *seat.Setup) Referee { return Referee{newScoreboard(setup)} }

// Decide appends every ruling that the reports so far make certain. After an EndRound it
// is for the caller to send StartRound, when the break has been long enough.
func (r *Referee) Decide(rulings []Ruling) []Ruling {
	// A client has no scoreboard that hears the reports, so it is told every seat's place.
	tell := func(index int, c seat.Command) {
		c.Result = r.result()
		rulings = append(rulings, Ruling{index, c})
	}
	for r.outcome == seat.Playing {
		end, known := r.roundEnd()
		if !known {
			break
		}
		r.endRound(end, tell)
	}
	return rulings
}

func (r *Referee) endRound(end int, tell func(index int, c seat.Command)) {
	if r.deserted(end) {
		r.placeMatch(seat.Forfeited, end, seat.Result{})
		r.announce(seat.EndMatch, end, tell)
		return
	}
	r.placeRound(end)
	r.announce(seat.EndRound, end, tell)
	switch {
	case r.goalReached():
		// The deciding round breaks ties, or all the losers of a one-round match would come second.
		r.placeMatch(seat.Reached, end, r.result())
	case r.draws == mostDraws:
		r.placeMatch(seat.ToppedOut, end, seat.Result{})
	default:
		r.beginRound()
		return
	}
	r.announce(seat.EndMatch, end, tell)
}

// result returns how every seat came out of the latest round, or of the match once that is over.
func (r *Referee) result() (result seat.Result) {
	for i := range r.seats {
		result.Places[i] = uint8(r.seats[i].place)
		if r.Won(i) {
			result.Winners |= 1 << i
		}
	}
	return result
}
