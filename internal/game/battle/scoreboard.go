package battle

import (
	"math"
	"math/bits"

	"minofall/internal/game/seat"
)

// Nobody is the winner of a draw, and of anything not yet decided.
const Nobody = -1

// never is the time of something that has not happened.
const never = math.MaxInt

// Status is how a seat stands in its round.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	// ToppedOut seats place behind everyone who lasted longer.
	ToppedOut
	// Completed seats have passed the rules' last level, and place ahead of everyone who had not.
	Completed
	// Forfeited seats are out of this round and of every later one.
	Forfeited
)

// StatusOf returns the status to report for a seat.
func StatusOf(s *seat.Seat) Status {
	switch game := s.Game(); {
	case s.Outcome() == seat.Forfeited:
		return Forfeited
	case !s.Out():
		return Playing
	case game.Status().Completed:
		return Completed
	default:
		return ToppedOut
	}
}

// Report says that a seat has played to the end of a millisecond of its own clock.
// A seat need not report a millisecond in which its status did not change.
type Report struct {
	Seat, Round, At int
	Status          Status
}

// scoreboard turns the seats' reports into places and wins. It has no games, clock or I/O.
// A side is a team, or a seat that has none. Its seats share a place and their wins.
type scoreboard struct {
	goal  int // the wins that take the match
	seats []standing

	rounds  int
	draws   int // of the latest rounds, in a row
	winner  int // the first seat of the side that won
	outcome seat.Outcome
}

// standing is what is known of one seat. Times are by that seat's clock.
type standing struct {
	side      int // the first seat of its team, or itself
	reported  int // everything up to this millisecond is known
	outAt     int // when it left the current round
	completed bool
	forfeitAt int

	wins, place int
}

func newScoreboard(setup *seat.Setup) scoreboard {
	b := scoreboard{goal: setup.Goal, seats: make([]standing, len(setup.Players)), winner: Nobody}
	for i := range b.seats {
		b.seats[i] = standing{side: setup.Side(i), reported: -1, outAt: never, forfeitAt: never}
	}
	return b
}

// Rounds returns how many rounds have been decided.
func (b *scoreboard) Rounds() int { return b.rounds }

// Winner returns the seat that won the latest round or the match, the first seat of a team that did, or Nobody.
func (b *scoreboard) Winner() int { return b.winner }

// Won reports whether a seat, or its team, won the latest round or the match.
func (b *scoreboard) Won(seat int) bool { return b.seats[seat].side == b.winner }

// IsIn reports whether a seat is still playing the round, as far as is known.
func (b *scoreboard) IsIn(seat int) bool { return b.seats[seat].outAt == never }

// Outcome returns how the match ended, or seat.Playing.
func (b *scoreboard) Outcome() seat.Outcome { return b.outcome }

// Report takes a report, and says whether the seat was playing the current round in that millisecond.
// It ignores a report that is not later than the seat's last. Of one about a round that has been
// decided, it keeps only the time and a forfeit.
func (b *scoreboard) Report(report Report) (wasPlaying bool) {
	if report.Seat < 0 || report.Seat >= len(b.seats) || report.At <= b.seats[report.Seat].reported {
		return false
	}
	s := &b.seats[report.Seat]
	s.reported = report.At
	if report.Status == Forfeited {
		// No more will come from this seat, so nothing waits for it.
		s.reported, s.forfeitAt, s.outAt = never, report.At, min(s.outAt, report.At)
		return false
	}
	wasPlaying = report.Round == b.rounds && s.outAt == never
	if wasPlaying && report.Status != Playing {
		s.outAt, s.completed = report.At, report.Status == Completed
	}
	return wasPlaying
}

// roundEnd returns when the last side but one went out. It returns false until that has
// happened, and every seat that is still in has reported as far.
func (b *scoreboard) roundEnd() (end int, known bool) {
	last, lastButOne := -1, -1
	for i := range b.seats {
		if b.seats[i].side == i {
			outAt := b.best(i, func(s *standing) int { return s.outAt })
			last, lastButOne = max(last, outAt), max(lastButOne, min(last, outAt))
		}
	}
	for i := range b.seats {
		if s := &b.seats[i]; s.reported < lastButOne && s.outAt == never {
			return never, false
		}
	}
	return lastButOne, lastButOne != never
}

// deserted reports whether forfeits had left fewer than two sides by a time.
func (b *scoreboard) deserted(at int) bool {
	var staying uint // a bit for each side
	for i := range b.seats {
		if s := &b.seats[i]; s.forfeitAt > at {
			staying |= 1 << s.side
		}
	}
	return bits.OnesCount(staying) < 2
}

// placeRound places the sides in a round that ended at a time, and counts it.
func (b *scoreboard) placeRound(end int) {
	b.rank(func(s *standing) int { return s.roundScore(end) })
	b.countRound()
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

func (b *scoreboard) countRound() {
	b.rounds++
	b.draws++
	if b.winner != Nobody {
		b.draws = 0
	}
	for i := range b.seats {
		if b.Won(i) {
			b.seats[i].wins++
		}
	}
}

func (b *scoreboard) goalReached() bool {
	return b.winner != Nobody && b.seats[b.winner].wins >= b.goal
}

func (b *scoreboard) beginRound() {
	for i := range b.seats {
		s := &b.seats[i]
		s.outAt, s.completed = s.forfeitAt, false
	}
}

// placeMatch places the sides by their wins, with those that forfeited last. The places in tieBreak,
// if it has any, order sides that have the same wins.
func (b *scoreboard) placeMatch(outcome seat.Outcome, end int, tieBreak seat.Result) {
	b.outcome = outcome
	score := func(s *standing) int {
		if s.forfeitAt <= end && s.wins < b.goal {
			return s.forfeitAt - never
		}
		return (s.wins+1)*(MaxSeats+1) - int(tieBreak.Places[s.side])
	}
	b.rank(score)
	if b.winner != Nobody && b.best(b.winner, score) < 0 {
		b.winner = Nobody // every side has forfeited
	}
}

// rank sets the places, highest score first, and the winner unless first place is shared.
func (b *scoreboard) rank(score func(*standing) int) {
	firsts := 0
	for i := range b.seats {
		s := &b.seats[i]
		s.place = b.placeOf(s.side, score)
		if s.place == 1 && s.side == i {
			b.winner, firsts = i, firsts+1
		}
	}
	if firsts > 1 {
		b.winner = Nobody
	}
}

func (b *scoreboard) placeOf(side int, score func(*standing) int) int {
	place, own := 1, b.best(side, score)
	for other := range b.seats {
		if b.seats[other].side == other && b.best(other, score) > own {
			place++
		}
	}
	return place
}

// best returns the highest score among the seats of a side.
func (b *scoreboard) best(side int, score func(*standing) int) int {
	best := score(&b.seats[side])
	for i := side + 1; i < len(b.seats); i++ {
		if b.seats[i].side == side {
			best = max(best, score(&b.seats[i]))
		}
	}
	return best
}

// announce tells each seat its place in a round or a match, unless it had forfeited by the end.
func (b *scoreboard) announce(verb seat.Verb, end int, tell func(index int, c seat.Command)) {
	for i := range b.seats {
		if s := &b.seats[i]; s.forfeitAt > end {
			tell(i, seat.Command{Verb: verb, Place: s.place, Won: b.Won(i)})
		}
	}
}
