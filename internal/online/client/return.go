package client

import (
	"errors"
	"slices"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// This file is the client's side of coming back: it proves who the player is, and
// takes up their seat from the journal that the server wrote while they were away.

// Identify gives the client the player's key, and the name of the server that its next connection goes to.
// That must be the client's own knowledge, and never the server's word. See [protocol.Proof].
func (c *Client) Identify(identity *protocol.Identity, server string) {
	if identity != c.identity {
		c.identity, c.hello.Key = identity, identity.Key()
	}
	c.server = server
}

func (c *Client) answer(challenge *protocol.Challenge) error {
	if c.identity == nil || c.send == nil || c.welcomed || c.proved {
		return errors.New("a challenge came out of turn")
	}
	c.proved = true
	c.send(protocol.Encode(challenge.Answer(c.identity, c.server)))
	return nil
}

// StartAfresh reports whether an error says that the room is open, but no longer has the client's
// place, as when its host has opened it again. If so, the next connection asks for a new one.
func (c *Client) StartAfresh(err error) bool {
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	keepsPlaces := c.Welcome.Kept || c.Welcome.Token == ""
	if !refused || refusal.Reason != protocol.SeatLost || c.welcomed || c.hello.Token == "" || !keepsPlaces {
		return false
	}
	c.hello.Token, c.afresh = "", true
	if c.Match != nil {
		c.Match.Abandon()
		c.Match.number = 0 // the room may count its matches anew
	}
	return true
}

// restoration is what a match keeps about its player's absences.
type restoration struct {
	// absences is as in the Restore that the match began with.
	absences int
	// toRestore is how many bytes of the client's own journal are still to come. It is played only after that.
	toRestore int
	// stale says that the server has another journal of the client's seat, and replaced that it has come.
	stale, replaced bool
	// restoredAt is the match's clock when it was restored. What came before is played at once.
	restored   bool
	restoredAt int
	// givesUp says that the player gave up the match that this one replaces.
	givesUp bool

	wait protocol.Wait
}

// Restored reports whether the match was taken up again after the player had been away.
func (m *Match) Restored() bool { return m.restored }

// Restoring reports whether the journal still lacks a part of what the player did earlier.
func (m *Match) Restoring() bool { return m.toRestore > 0 }

// Replaced reports whether the client's next Match is this one again, as the server has it. Only that is to be kept.
func (m *Match) Replaced() bool { return m.replaced }

// Wait says what the next round waits for, and for how much longer. Left is zero if it waits for nothing.
func (m *Match) Wait() *protocol.Wait { return &m.wait }

// restore prepares a new match for the client's own journal. previous may be nil.
func (m *Match) restore(r *protocol.Restore, previous *Match) error {
	if m.Seat == Watching {
		return errors.New("a spectator has no journal to restore")
	}
	m.restored, m.restoredAt, m.absences, m.toRestore = true, m.now, r.Absences, r.Bytes
	m.battle.SetClock(max(m.now, 0)) // a match that is over is never advanced
	m.rulingsReceived, m.breakEnd, m.sentBytes = r.Rulings, r.BreakEnd, r.Bytes
	if previous != nil && previous.number == m.number && previous.Seat == m.Seat {
		previous.replaced = true
		m.givesUp = previous.givesUp || (previous.seat().Outcome() == seat.Forfeited && !previous.Restoring())
	}
	return nil
}

// takeRestored plays at once the records that have come for a seat of a restored match.
func (m *Match) takeRestored(index, bytes int) error {
	if index == m.Seat {
		m.toRestore -= bytes
	}
	to := min(m.journal.Reached(index), protocol.MaxMatch+2*protocol.MaxLag)
	for before := m.followed[index]; ; before = m.followed[index] {
		if err := m.follow(index, to); err != nil {
			return err
		}
		if m.followed[index] == before {
			break
		}
	}
	m.log[index] = m.log[index][:0] // too long ago to be shown
	if index == m.Seat && !m.Restoring() {
		m.goOn()
	}
	return nil
}

// goOn takes the client's own seat up from the end of its journal.
func (m *Match) goOn() {
	s := m.seat()
	m.closed = s.Over()
	for b := range core.Hold + 1 {
		if s.Pressed(b) && !s.Over() {
			m.give(m.Seat, seat.Command{Verb: seat.Release, Button: b})
		}
	}
	if m.givesUp {
		m.Forfeit()
	}
}

func (m *Match) receiveWait(wait *protocol.Wait) error {
	unknown := func(index int) bool { return index < 0 || index >= m.battle.Seats() }
	if wait.Match != m.number || slices.ContainsFunc(wait.Seats, unknown) {
		return errors.New("a wait came for another match")
	}
	m.wait = *wait
	return nil
}
