// Package battle runs the seats of a game in step, and keeps the score; a solo game is a battle of one.
// On one machine a Battle also routes attacks and decides the rounds. Online, the server's Referee decides them.
package battle

import (
	"minofall/core"
	"minofall/internal/game/seat"
)

// MaxSeats is the most seats that a battle has.
const MaxSeats = seat.MaxPlayers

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

// Battle is every seat of a game. Copy it with CopyFrom, not by assignment.
type Battle struct {
	driver driver
	seats  []contestant
	score  scoreboard

	now      int // only if there are rounds; otherwise the one seat's clock counts
	breakEnd int // zero while a round is on
	stopped  bool

	record func(seat int, c seat.Command)
}

// contestant is a seat, and what the drivers keep about it.
type contestant struct {
	seat.Seat
	sender sender // on one machine
}

// New starts a battle with a seat for each of the setup's players.
func New(setup seat.Setup) (*Battle, error) {
	// A setup without players still gets a first seat, for seat.New to refuse.
	b := &Battle{seats: make([]contestant, min(max(len(setup.Players), 1), MaxSeats))}
	for i := range b.seats {
		s, err := seat.New(setup, i)
		if err != nil {
			return nil, err
		}
		b.seats[i] = contestant{Seat: s, sender: sender{target: i}}
	}
	b.score = newScoreboard(&setup)
	switch {
	case setup.Online:
		b.driver = online{}
	case b.hasRounds():
		b.driver = local{}
	default:
		b.driver = solo{}
	}
	return b, nil
}

// CopyFrom makes b an independent copy of another battle, except that b keeps its own recorder.
// Once b has that many seats it allocates nothing, and pointers from Seat stay good.
func (b *Battle) CopyFrom(other *Battle) {
	seats, standings, record := b.seats[:0], b.score.seats[:0], b.record
	*b = *other
	seats, standings = append(seats, other.seats...), append(standings, other.score.seats...)
	b.seats, b.score.seats, b.record = seats, standings, record
}

// ForgetHistory frees every seat's undo history. See [seat.Seat.ForgetHistory].
func (b *Battle) ForgetHistory() {
	for i := range b.seats {
		b.seats[i].ForgetHistory()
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

// Outcome returns how the battle ended, or seat.Playing.
func (b *Battle) Outcome() seat.Outcome {
	switch {
	case !b.hasRounds():
		return b.seats[0].Outcome()
	case b.stopped:
		return seat.Stopped
	default:
		return b.score.outcome
	}
}

// Over reports whether the battle has ended. Its clock stops there.
func (b *Battle) Over() bool { return b.Outcome() != seat.Playing }

// Running reports whether time can still pass. An online battle that has been decided
// runs on until every seat has heard.
func (b *Battle) Running() bool { return b.driver.running(b) }

// Rounds returns how many rounds have been decided.
func (b *Battle) Rounds() int { return b.score.Rounds() }

// Wins returns how many rounds a seat has won.
func (b *Battle) Wins(seat int) int { return b.score.seats[seat].wins }

// Place returns a seat's place in the latest round or the match, from 1, or 0 before there is one.
// Places can be shared.
func (b *Battle) Place(seat int) int { return b.score.seats[seat].place }

// Standing returns the place of a seat whose side is out of the round being played, or 0 while that is in.
// Once the round is decided, it is the same as Place.
func (b *Battle) Standing(seat int) int {
	if b.InBreak() || b.Over() {
		return b.Place(seat)
	}
	side := b.score.seats[seat].side
	if b.score.best(side, func(s *standing) int { return s.outAt }) == never {
		return 0
	}
	return b.score.placeOf(side, func(s *standing) int { return s.roundScore(b.now) })
}

// Winner returns the seat that won the latest round or the match, or Nobody.
func (b *Battle) Winner() int {
	if b.stopped {
		return Nobody
	}
	return b.score.Winner()
}

// Won reports whether a seat, or its team, won the latest round or the match.
func (b *Battle) Won(seat int) bool { return !b.stopped && b.score.Won(seat) }

// InBreak reports whether the battle is between two rounds.
func (b *Battle) InBreak() bool { return b.breakEnd > 0 }

// BreakLeft returns the milliseconds until the next round.
func (b *Battle) BreakLeft() int { return max(b.breakEnd-b.now, 0) }

// RoundClock returns the milliseconds of the round being played or just ended.
// Online each seat has its own clock, so it is that of the one that has got furthest.
func (b *Battle) RoundClock() (ms int) {
	latest := 0
	for i := range b.seats {
		latest = max(latest, b.seats[i].Round())
	}
	for i := range b.seats {
		if s := &b.seats[i]; s.Round() == latest {
			ms = max(ms, s.ThisRound().Millis)
		}
	}
	return ms
}

// Target returns the seat that a seat's latest attack went to. It means nothing before the first.
// Online, it is the seat that the next one will go to.
func (b *Battle) Target(seat int) int { return b.driver.target(b, seat) }
