package client

import (
	"errors"
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

const (
	// sendEvery is how often, in milliseconds, the journal is sent. An attack, a top-out or a ruling goes at once.
	sendEvery = 100
	hashEvery = 5000
	// maxWaiting is more rulings than an honest server sends during a countdown.
	maxWaiting = 1024
)

// own is what a client keeps about the seat that it plays.
type own struct {
	// begun is set once the countdown has ended, and closed once the seat's last record is written.
	begun, closed bool
	skipped       int // milliseconds to add to the clock, to catch up with the server's

	// waiting holds the rulings that are not yet in the journal. The next round may start at breakEnd.
	waiting         []seat.Command
	rulingsReceived int
	breakEnd        int

	sentBytes, sentAt, hashedAt int
	sentAttack                  int
	sentOut                     bool
	// obeyed is set while a ruling in the journal has not been sent. It must go before the next Pong.
	obeyed bool

	// ownIdle plays a copy of the seat ahead in these, which are kept so that it does not allocate.
	ahead  seat.Seat
	events []core.Event
}

func (m *Match) seat() *seat.Seat { return m.battle.Seat(m.Seat) }

func (m *Match) playing() bool { return m.Seat != Watching && !m.seat().Over() && !m.Restoring() }

// Apply carries out the player's command at once. It does nothing during the countdown, or for another seat.
func (m *Match) Apply(index int, c seat.Command) {
	switch {
	case index != m.Seat || !m.playing() || !m.begun || !c.Valid() || !c.Verb.OnlinePlayers():
	case c.Verb == seat.Release && !m.seat().Pressed(c.Button):
	default:
		m.give(index, c)
		m.sendIfDue()
	}
}

// Forfeit gives the match up, even during the countdown. The client goes on watching it.
func (m *Match) Forfeit() {
	if m.playing() {
		m.give(m.Seat, seat.Command{Verb: seat.Forfeit})
		m.sendIfDue()
	}
}

// playTo lets time pass for the client's own seat.
func (m *Match) playTo(ms int) {
	if !m.begun {
		m.begun = true
		if m.OnGo != nil {
			m.OnGo()
		}
	}
	m.obey()
	for m.playing() && m.seat().Now() < ms {
		to := ms
		if m.Controller != nil {
			to = m.seat().Now() + 1
		} else if m.seat().Now() < m.breakEnd {
			to = min(ms, m.breakEnd)
		}
		m.battle.SetClock(to)
		m.battle.AdvanceSeat(m.Seat, to, &m.log)
		if m.Controller != nil && m.Controller.Act(m, m.Seat) != nil {
			m.Forfeit()
		}
		m.obey()
	}
	m.sendIfDue()
}

func (m *Match) receiveRuling(c seat.Command) error {
	if m.Seat == Watching || len(m.waiting) == maxWaiting || m.journal.Size() > maxBytes {
		return errors.New("a ruling came that the client cannot follow")
	}
	m.rulingsReceived++
	if !m.seat().Over() {
		m.waiting = append(m.waiting, c)
	}
	if (m.begun || c.Verb == seat.EndMatch) && !m.Restoring() {
		m.obey()
		m.sendIfDue()
	}
	return nil
}

// obey puts the waiting rulings into the journal, in order. A round starts only after the whole break, unless
// the match has been decided meanwhile. Then a round that has no result
// is skipped, so that the last boards stay on show.
func (m *Match) obey() {
	for len(m.waiting) > 0 && m.playing() {
		c := m.waiting[0]
		if c.Verb == seat.StartRound && m.seat().Now() < m.breakEnd {
			last := len(m.waiting) - 1
			if m.waiting[last].Verb != seat.EndMatch {
				return
			}
			if !slices.ContainsFunc(m.waiting, func(w seat.Command) bool { return w.Verb == seat.EndRound }) {
				c, m.waiting = m.waiting[last], m.waiting[last:]
			}
		}
		if c.Verb == seat.EndRound {
			m.breakEnd = m.seat().Now() + battle.RoundBreak
		}
		m.waiting, m.obeyed = slices.Delete(m.waiting, 0, 1), true
		m.give(m.Seat, c)
	}
}

// sendIfDue marks the present moment in the journal, and sends all that the server has not been sent.
func (m *Match) sendIfDue() {
	s := m.seat()
	out := s.Over() || s.Out()
	if s.Now() < m.sentAt+sendEvery && s.Stats().Attack == m.sentAttack && out == m.sentOut && !m.obeyed && !s.Over() {
		return
	}
	m.sentAt, m.sentAttack, m.sentOut, m.obeyed = s.Now(), s.Stats().Attack, out, false
	if !m.closed && !m.abandoned {
		mark := replay.Record{Seat: m.Seat, At: s.Now(), Kind: replay.Heartbeat}
		m.closed = s.Over()
		if m.closed || s.Now() >= m.hashedAt+hashEvery {
			mark.Kind, mark.Hash, m.hashedAt = replay.Hashed, s.Hash(), s.Now()
		}
		m.journal.Append(mark)
	}
	m.send()
}

func (m *Match) send() {
	for m.client.InRoom() && !m.abandoned && !m.stale && m.sentBytes < len(m.journal.Encoded(m.Seat)) {
		records := protocol.NextRecords(m.number, m.journal, m.Seat, m.sentBytes)
		m.client.Send(records)
		m.sentBytes += len(records.Bytes)
	}
}

func (m *Match) resendFrom(acknowledged int) error {
	if m.Seat == Watching {
		return nil
	}
	if acknowledged > m.sentBytes {
		return errors.New("more was acknowledged than was sent")
	}
	m.sentBytes = acknowledged
	m.send()
	return nil
}

// ownIdle returns the milliseconds, up to a limit, until something happens to the client's own seat.
func (m *Match) ownIdle(limit int) int {
	if left := m.breakEnd - m.seat().Now(); left > 0 {
		return min(limit, left)
	}
	m.ahead = *m.seat()
	for ms := 1; ms < limit; ms++ {
		m.events = m.ahead.Step(m.ahead.Now()+1, m.events[:0])
		if len(m.events) > 0 {
			return ms
		}
	}
	return limit
}
