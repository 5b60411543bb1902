package battle

import (
	"math"

	"minofall/internal/game/seat"
)

// MaxSeats is the most seats that a battle has.
const MaxSeats = seat.MaxPlayers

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

// Report says that a seat has played to the end of a millisecond of its own clock.
// A seat need not report a millisecond in which it neither attacked nor changed status.
type Report struct {
	Seat, Round, At int
	// Attack is the rows of garbage sent in that millisecond.
	Attack int
	// Surge is the part of Attack that goes first, as three attacks of their own.
	Surge  [3]int
	Status Status
}

// Ruling is a command from the referee to a seat.
type Ruling struct {
	Seat    int
	Command seat.Command
}

// Referee decides who is attacked, and who wins. It has no games, clock or I/O: reports
// go in and rulings come out. Each seat's reports must come in order, but the seats may be
// at different times, and how their reports are interleaved changes no ruling.
type Referee struct {
	goal        int
	crossCancel bool
	// online says that the seats report at their own pace, so one that is already out is not waited for.
	online  bool
	seats   []standing
	attacks []attack // that have no target yet, in order of arrival

	rounds  int
	draws   int // of the latest rounds, in a row
	winner  int // the first seat of the side that won
	outcome seat.Outcome
}

// standing is what the referee knows of one seat. Times are by that seat's clock.
type standing struct {
	side      int // the first seat of its team, or itself
	reported  int // everything up to this millisecond is known
	outAt     int // when it left the current round
	completed bool
	forfeitAt int

	wins, place     int
	attacks, target int // how many it has made, and the seat that got the latest
}

// NewReferee returns a referee for 1 to MaxSeats seats, of which the first to win goal rounds
// wins the match. A seat that plays alone plays one round, and wins it only by completing it.
func NewReferee(seats, goal int) Referee {
	r := Referee{goal: goal, seats: make([]standing, seats), attacks: make([]attack, 0, seats), winner: Nobody}
	for i := range r.seats {
		r.seats[i] = standing{side: i, reported: -1, outAt: never, forfeitAt: never, target: i}
	}
	return r
}

// RefereeFor returns the referee of a match.
func RefereeFor(setup *seat.Setup) Referee {
	r := NewReferee(len(setup.Players), setup.Goal)
	r.online = setup.Online
	for i := range r.seats {
		r.seats[i].side = setup.Side(i)
	}
	return r
}

// CancelCrossingAttacks has attacks that two seats aim at each other in the same millisecond cancel each other.
func (r *Referee) CancelCrossingAttacks() { r.crossCancel = true }

// CopyFrom makes r an independent copy of another referee, reusing r's memory.
func (r *Referee) CopyFrom(other *Referee) {
	seats, attacks := r.seats[:0], r.attacks[:0]
	if cap(attacks) < len(other.seats) {
		attacks = make([]attack, 0, len(other.seats))
	}
	seats, attacks = append(seats, other.seats...), append(attacks, other.attacks...)
	*r = *other
	r.seats, r.attacks = seats, attacks
}

// Rounds returns how many rounds have been decided.
func (r *Referee) Rounds() int { return r.rounds }

// Wins returns how many rounds a seat has won.
func (r *Referee) Wins(seat int) int { return r.seats[seat].wins }

// Place returns a seat's place in the latest round, or in the match once that is over.
// Places count from 1 and can be shared. It is 0 until something has been decided.
func (r *Referee) Place(seat int) int { return r.seats[seat].place }

// Winner returns the seat that won the latest round or the match, the first seat of a team that did, or Nobody.
func (r *Referee) Winner() int { return r.winner }

// Won reports whether a seat, or its team, won the latest round or the match.
func (r *Referee) Won(seat int) bool { return r.seats[seat].side == r.winner }

// IsIn reports whether a seat is still playing the round, as far as is known.
func (r *Referee) IsIn(seat int) bool { return r.seats[seat].outAt == never }

// Outcome returns how the match ended, or match.Playing.
func (r *Referee) Outcome() seat.Outcome { return r.outcome }

// Report takes a report. It ignores one that is not later than the seat's last, and of one
// about a round that has been decided it keeps only the time and a forfeit.
func (r *Referee) Report(report Report) {
	if report.Seat < 0 || report.Seat >= len(r.seats) {
		return
	}
	s := &r.seats[report.Seat]
	if report.At <= s.reported {
		return
	}
	s.reported = report.At
	switch {
	case report.Status == Forfeited:
		// No more will come from this seat, so nothing waits for it.
		s.reported, s.forfeitAt, s.outAt = never, report.At, min(s.outAt, report.At)
	case report.Round == r.rounds && s.outAt == never:
		if report.Attack > 0 {
			rows := volley{report.Surge[0], report.Surge[1], report.Surge[2]}
			rows[3] = report.Attack - rows.total()
			r.attacks = append(r.attacks, attack{report.Seat, report.At, rows})
		}
		if report.Status != Playing {
			s.outAt, s.completed = report.At, report.Status == Completed
		}
	}
}

// Decide appends every ruling that the reports so far make certain. After an EndRound it
// is for the caller to send StartRound, when the break has been long enough.
func (r *Referee) Decide(rulings []Ruling) []Ruling {
	for decided := true; decided && r.outcome == seat.Playing; {
		rulings, decided = r.decideRound(r.sendAttacks(rulings))
	}
	return rulings
}
