// Package match plays games towards a goal. Solo is a match of one.
package match

import "minofall/core"

// Outcome is how a match ended.
type Outcome string

// The outcomes. They are stored with the records.
const (
	Playing   Outcome = ""
	Reached   Outcome = "reached" // the goal
	ToppedOut Outcome = "topped-out"
	Stopped   Outcome = "stopped"
	Forfeited Outcome = "forfeited"
)

// Match is the players' games, the clock and the goal. Assigning it makes an
// independent copy: what it points to is never changed.
type Match struct {
	setup   *Setup
	seats   [MaxSeats]seat
	now     int
	outcome Outcome
	rounds  rounds
	history history
}

type seat struct {
	game     core.Game
	stats    Stats
	handling core.Handling
	down     uint8 // bit b is set while button b is held, even between rounds
	sending  int   // rows that reach the opponent when this millisecond ends
}

// Log collects each seat's events. The caller owns it, so that a Match stays a plain value.
type Log [MaxSeats][]core.Event

// Reset empties the log and keeps its memory.
func (l *Log) Reset() {
	for i := range l {
		l[i] = l[i][:0]
	}
}

// New starts a match.
func New(setup Setup) (Match, error) {
	if err := setup.check(); err != nil {
		return Match{}, err
	}
	m := Match{setup: &setup, rounds: rounds{winner: Nobody}}
	for i, player := range setup.Players {
		m.seats[i].handling = player.Handling
	}
	if err := m.deal(); err != nil {
		return Match{}, err
	}
	switch first := &m.seats[0]; {
	case setup.Mode == Zen:
		m.history.remember(first)
	case setup.Mode != Versus && first.game.Over():
		m.outcome = ToppedOut // the starting board left no room
	}
	return m, nil
}

// deal starts each seat's game for the current round.
func (m *Match) deal() error {
	for i := range m.Seats() {
		s := &m.seats[i]
		game, err := core.New(m.setup.game(i, m.rounds.played, s.handling))
		if err != nil {
			return err
		}
		s.game = game
		first, _ := game.Piece()
		s.stats.finesse = finesse{entered: first}
	}
	return nil
}

// Setup returns what the match started from. The caller must not change it.
func (m *Match) Setup() *Setup { return m.setup }

// Seats returns the number of players.
func (m *Match) Seats() int { return len(m.setup.Players) }

// Game returns a seat's game, for reading.
func (m *Match) Game(seat int) *core.Game { return &m.seats[seat].game }

// Stats returns a seat's figures for the whole match.
func (m *Match) Stats(seat int) *Stats { return &m.seats[seat].stats }

// Handling returns the timing that a seat plays with now.
func (m *Match) Handling(seat int) core.Handling { return m.seats[seat].handling }

// Pressed reports whether a seat holds a button down.
func (m *Match) Pressed(seat int, b core.Button) bool { return m.seats[seat].down>>b&1 != 0 }

// Now returns the milliseconds played.
func (m *Match) Now() int { return m.now }

// Outcome returns how the match ended, or Playing.
func (m *Match) Outcome() Outcome { return m.outcome }

// Over reports whether the match has ended. Its clock stops there.
func (m *Match) Over() bool { return m.outcome != Playing }

// AdvanceTo lets time pass until the clock reads ms. It goes a millisecond at a
// time, so that a goal is met, and an attack lands, at an exact moment.
func (m *Match) AdvanceTo(ms int, log *Log) {
	versus, deadline := m.setup.Mode == Versus, m.Deadline()
	for m.now < ms && m.outcome == Playing {
		if versus && !m.referee(log) {
			continue
		}
		m.now++
		for i := range m.setup.Players {
			from := len(log[i])
			log[i] = m.seats[i].game.Advance(1, log[i])
			if len(log[i]) > from {
				m.observe(i, log[i][from:])
			}
		}
		if m.now == deadline && m.outcome == Playing {
			m.outcome = Reached
		}
	}
}

// Deadline returns the time at which the match ends, or zero if the clock does not end it.
func (m *Match) Deadline() int {
	if m.setup.Mode == Ultra {
		return m.setup.Goal * 60_000
	}
	return 0
}

// observe books a seat's newest events and judges the goal.
func (m *Match) observe(i int, events []core.Event) {
	s := &m.seats[i]
	locked := false
	for k := range events {
		e := &events[k]
		s.stats.observe(e, events[k+1:], &s.game, m.now)
		if e.Type == core.Locked {
			locked = true
			s.sending += e.Clear.Sent
		}
	}
	switch {
	case m.setup.Mode == Versus:
		// The referee judges when the millisecond is over.
	case locked && m.goalMet(&s.game):
		m.outcome = Reached
	case s.game.Over():
		m.outcome = ToppedOut
	case m.setup.Mode == Zen:
		m.history.follow(s)
	}
}

func (m *Match) goalMet(game *core.Game) bool {
	status := game.Status()
	switch m.setup.Mode {
	case Dig:
		return game.GarbageLeft() == 0
	case Sprint:
		return status.Lines >= m.setup.Goal
	case Marathon:
		return status.Completed || (m.setup.Goal > 0 && status.Lines >= m.setup.Goal)
	default:
		return status.Completed
	}
}
