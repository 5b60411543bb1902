package battle

import (
	"math/bits"

	"minofall/internal/game/seat"
)

// A side is a team, or a seat that has none. Its seats share a place and their wins.

// mostDraws is how many drawn rounds in a row end an online match. Every seat is dealt the
// same pieces, so players who have all walked away would otherwise keep the room for hours.
const mostDraws = 3

// decideRound ends the round, and perhaps the match, once every seat has reported as far as its end.
func (r *Referee) decideRound(rulings []Ruling) (_ []Ruling, decided bool) {
	end := r.roundEnd()
	if end == never {
		return rulings, false
	}
	var staying uint // a bit for each side
	for i := range r.seats {
		s := &r.seats[i]
		if s.reported < end && (!r.online || s.outAt == never) {
			return rulings, false
		}
		if s.forfeitAt > end {
			staying |= 1 << s.side
		}
	}
	if bits.OnesCount(staying) < min(len(r.seats), 2) {
		return r.endMatch(seat.Forfeited, end, rulings), true
	}

	r.rank(func(s *standing) int { return s.roundScore(end) })
	alone := len(r.seats) == 1
	if alone && !r.seats[0].completed {
		r.winner = Nobody
	}
	rulings = r.announce(seat.EndRound, end, rulings)
	r.countRound()
	switch {
	case r.winner != Nobody && (alone || r.seats[r.winner].wins >= r.goal):
		return r.endMatch(seat.Reached, end, rulings), true
	case r.online && r.draws == mostDraws:
		return r.endMatch(seat.ToppedOut, end, rulings), true
	case alone:
		r.outcome = seat.ToppedOut
		return r.announce(seat.EndMatch, end, rulings), true
	}
	r.beginRound()
	return rulings, true
}

func (r *Referee) countRound() {
	if r.rounds, r.draws = r.rounds+1, r.draws+1; r.winner != Nobody {
		r.draws = 0
	}
	for i := range r.seats {
		if r.Won(i) {
			r.seats[i].wins++
		}
	}
}

func (r *Referee) beginRound() {
	for i := range r.seats {
		s := &r.seats[i]
		s.outAt, s.completed = s.forfeitAt, false
	}
	r.attacks = r.attacks[:0]
}

// best returns the highest score among the seats of a side.
func (r *Referee) best(side int, score func(*standing) int) int {
	best := score(&r.seats[side])
	for i := side + 1; i < len(r.seats); i++ {
		if r.seats[i].side == side {
			best = max(best, score(&r.seats[i]))
		}
	}
	return best
}

// roundEnd returns when the last side but one went out, as far as is known, or never.
func (r *Referee) roundEnd() int {
	last, lastButOne := -1, -1
	for i := range r.seats {
		if r.seats[i].side == i {
			outAt := r.best(i, func(s *standing) int { return s.outAt })
			last, lastButOne = max(last, outAt), max(lastButOne, min(last, outAt))
		}
	}
	if len(r.seats) == 1 {
		return last
	}
	return lastButOne
}

// roundScore orders the seats of a round that ended at end. First come those that completed
// it, earliest first; then the one still playing; then those knocked out, latest first.
func (s *standing) roundScore(end int) int {
	switch {
	case s.outAt > end:
		return end + 1
	case s.completed:
		return never - s.outAt
	default:
		return s.outAt
	}
}

// endMatch places the sides by their wins, with those that forfeited last. Online the deciding round
// breaks ties, or all the losers of a one-round match would come second.
func (r *Referee) endMatch(outcome seat.Outcome, end int, rulings []Ruling) []Ruling {
	r.outcome = outcome
	var deciding seat.Result
	if r.online && outcome == seat.Reached {
		deciding = r.Result()
	}
	score := func(s *standing) int {
		if s.forfeitAt <= end && s.wins < r.goal {
			return s.forfeitAt - never
		}
		return (s.wins+1)*(MaxSeats+1) - int(deciding.Places[s.side])
	}
	if r.rank(score); r.winner != Nobody && r.best(r.winner, score) < 0 {
		r.winner = Nobody
	}
	return r.announce(seat.EndMatch, end, rulings)
}

// rank sets the places, highest score first, and the winner unless first place is shared.
func (r *Referee) rank(score func(*standing) int) {
	firsts := 0
	for i := range r.seats {
		s := &r.seats[i]
		s.place = r.placeOf(s.side, score)
		if s.place == 1 && s.side == i {
			r.winner, firsts = i, firsts+1
		}
	}
	if firsts > 1 {
		r.winner = Nobody
	}
}

func (r *Referee) placeOf(side int, score func(*standing) int) int {
	place, own := 1, r.best(side, score)
	for other := range r.seats {
		if r.seats[other].side == other && r.best(other, score) > own {
			place++
		}
	}
	return place
}

// announce tells each seat its place, unless it had forfeited by the end. Online, no other referee
// is beside a seat to ask, so it is told everyone's.
func (r *Referee) announce(verb seat.Verb, end int, rulings []Ruling) []Ruling {
	var result seat.Result
	if r.online {
		result = r.Result()
	}
	for i := range r.seats {
		if s := &r.seats[i]; s.forfeitAt > end {
			rulings = append(rulings, Ruling{i, seat.Command{Verb: verb, Place: s.place, Won: r.Won(i), Result: result}})
		}
	}
	return rulings
}

// Result returns how every seat came out of the latest round, or of the match once that is over.
func (r *Referee) Result() (result seat.Result) {
	for i := range r.seats {
		if result.Places[i] = uint8(r.seats[i].place); r.Won(i) {
			result.Winners |= 1 << i
		}
	}
	return result
}

// Standing returns the place of a seat whose side is out of the round being played, or 0 while that is in.
// Once the round is decided, it is the same as Place.
func (b *Battle) Standing(seat int) int {
	if b.InBreak() || b.Over() {
		return b.Place(seat)
	}
	r := &b.referee
	side := r.seats[seat].side
	if r.best(side, func(s *standing) int { return s.outAt }) == never {
		return 0
	}
	return r.placeOf(side, func(s *standing) int { return s.roundScore(b.now) })
}
