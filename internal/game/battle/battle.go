// Package battle puts seats against each other. A Referee decides targets, placings and
// rounds from the seats' reports. A Battle runs the seats and their referee in step on
// one machine; a solo game is a battle of one.
package battle

import (
	"minofall/core"
	"minofall/internal/game/seat"
)

// RoundBreak is the pause between two rounds, in milliseconds.
const RoundBreak = 3000

// Log collects each seat's events. The caller owns it, so that copying a battle does not copy them.
type Log [MaxSeats][]core.Event

// Reset empties the log and keeps its memory.
func (l *Log) Reset() {
	for i := range l {
		l[i] = l[i][:0]
	}
}

// Count returns the number of events of the first so many seats.
func (l *Log) Count(seats int) (n int) {
	for _, events := range l[:seats] {
		n += len(events)
	}
	return n
}

// Trim drops a seat's older events if it has more than anyone could show.
func (l *Log) Trim(seat int) {
	const mostEvents = 4096
	if events := l[seat]; len(events) > mostEvents {
		l[seat] = append(events[:0], events[len(events)-mostEvents/2:]...)
	}
}

// Battle is every seat of a match, on one clock. Copy it with CopyFrom, not by assignment.
type Battle struct {
	seats   []s
	referee Referee

	now      int // only if there are rounds; otherwise the one seat's clock counts
	breakEnd int // zero while a round is on
	stopped  bool

	record  func(seat int, c seat.Command)
	rulings []Ruling // scratch
}

type s struct {
	seat.Seat
	// These are how much of Sent, and of its surges, the referee has been told of.
	reported       int
	reportedSurges [3]int
	// played is the milliseconds for which it has been in a round. It is counted only online.
	played int
}

// New starts a battle with a seat for each of the setup's players.
func New(setup seat.Setup) (*Battle, error) {
	// A setup without players still gets a first seat, for match.New to refuse.
	b := &Battle{seats: make([]s, min(max(len(setup.Players), 1), MaxSeats))}
	for i := range b.seats {
		m, err := seat.New(setup, i)
		if err != nil {
			return nil, err
		}
		b.seats[i].Seat = m
	}
	b.referee = RefereeFor(&setup)
	if b.hasRounds() && setup.Rules.Traits().CrossCancel {
		b.referee.CancelCrossingAttacks()
	}
	b.reserveRulings()
	return b, nil
}

// CopyFrom makes b an independent copy of another battle, except that b keeps its own recorder.
// Once b has that many seats it allocates nothing, and pointers from Seat stay good.
func (b *Battle) CopyFrom(other *Battle) {
	b.seats = append(b.seats[:0], other.seats...)
	b.referee.CopyFrom(&other.referee)
	b.now, b.breakEnd, b.stopped = other.now, other.breakEnd, other.stopped
	b.reserveRulings()
}

// ForgetHistory frees every seat's undo history. See match.Match.ForgetHistory.
func (b *Battle) ForgetHistory() {
	for i := range b.seats {
		b.seats[i].ForgetHistory()
	}
}

// reserveRulings makes room for the most that one millisecond can bring: a volley from
// each seat, and the end of the round and of the match for each.
func (b *Battle) reserveRulings() {
	if most := (len(volley{}) + 2) * len(b.seats); b.hasRounds() && cap(b.rulings) < most {
		b.rulings = make([]Ruling, 0, most)
	}
}

// RecordTo has record called just before a seat is given a command, by its player or by the referee.
func (b *Battle) RecordTo(record func(seat int, c seat.Command)) { b.record = record }

func (b *Battle) hasRounds() bool { return b.seats[0].HasRounds() }

// Setup returns what the battle started from. The caller must not change it.
func (b *Battle) Setup() *seat.Setup { return b.seats[0].Setup() }

// Seats returns the number of seats.
func (b *Battle) Seats() int { return len(b.seats) }

// Seat returns a seat, for reading.
func (b *Battle) Seat(i int) *seat.Seat { return &b.seats[i].Seat }

// Now returns the clock, in milliseconds.
func (b *Battle) Now() int {
	if b.hasRounds() {
		return b.now
	}
	return b.seats[0].Now()
}

// Outcome returns how the battle ended, or match.Playing.
func (b *Battle) Outcome() seat.Outcome {
	switch {
	case !b.hasRounds():
		return b.seats[0].Outcome()
	case b.stopped:
		return seat.Stopped
	default:
		return b.referee.outcome
	}
}

// Over reports whether the battle has ended. Its clock stops there.
func (b *Battle) Over() bool { return b.Outcome() != seat.Playing }

// Rounds returns how many rounds have been decided.
func (b *Battle) Rounds() int { return b.referee.Rounds() }

// Wins returns how many rounds a seat has won.
func (b *Battle) Wins(seat int) int { return b.referee.Wins(seat) }

// Place returns a seat's place in the latest round or the match, from 1, or 0 before there is one.
func (b *Battle) Place(seat int) int { return b.referee.Place(seat) }

// Winner returns the seat that won the latest round or the match, or Nobody.
func (b *Battle) Winner() int {
	if b.stopped {
		return Nobody
	}
	return b.referee.Winner()
}

// Won reports whether a seat, or its team, won the latest round or the match.
func (b *Battle) Won(seat int) bool { return !b.stopped && b.referee.Won(seat) }

// InBreak reports whether the battle is between two rounds.
func (b *Battle) InBreak() bool { return b.breakEnd > 0 }

// BreakLeft returns the milliseconds until the next round.
func (b *Battle) BreakLeft() int { return max(b.breakEnd-b.now, 0) }

// Played returns the milliseconds of the battle, less the breaks between rounds.
func (b *Battle) Played() int {
	breaks := b.Rounds()
	if b.Outcome() == seat.Reached && breaks > 0 {
		breaks-- // none follows the deciding round
	}
	return b.Now() - breaks*RoundBreak + b.BreakLeft()
}
