package client

import (
	"errors"

	"minofall/core"
	"minofall/internal/game/replay"
)

const (
	// mostBehind is how far, in milliseconds, a seat is shown behind what is known of it. It
	// covers the time between two of its messages, so that the seat moves smoothly.
	mostBehind = 2*sendEvery + 50
	// mostAtOnce bounds the milliseconds of a seat that one call plays, so that arriving late does not stall a frame.
	mostAtOnce = 20_000
	// followEvery is how often, in milliseconds, the other seats are moved on while they are busy.
	followEvery = 33
	// mostRecordsAtOnce bounds the records that one call plays. It is more than the fastest player makes in mostAtOnce.
	mostRecordsAtOnce = 4096
)

// followOthers plays the other seats on by some milliseconds, as far as their journals have come.
func (m *Match) followOthers(ms int) error {
	for seat := range m.battle.Seats() {
		if seat == m.Seat {
			continue
		}
		shown, known := m.battle.Seat(seat).Now(), m.journal.Reached(seat)
		to := min(max(shown+ms, known-mostBehind), shown+mostAtOnce, known)
		if !m.battle.Over() {
			to = min(to, m.now)
		}
		if err := m.follow(seat, to); err != nil {
			return err
		}
		if to-shown > ms+2*mostBehind {
			m.log[seat] = m.log[seat][:0] // too long ago to be shown
		}
	}
	return nil
}

// othersIdle returns the milliseconds until another seat does more than let its piece fall.
func (m *Match) othersIdle() int {
	idle := sendEvery
	var r replay.Record
	for seat := range m.battle.Seats() {
		s := m.battle.Seat(seat)
		if seat == m.Seat || s.Over() {
			continue
		}
		if s.Pressed(core.Left) || s.Pressed(core.Right) || s.Pressed(core.SoftDrop) || m.journal.Reached(seat) > s.Now()+2*mostBehind {
			return followEvery
		}
		for at, ok := m.journal.NextOf(seat, m.followed[seat], &r); ok && r.At < s.Now()+idle; at, ok = m.journal.NextOf(seat, at, &r) {
			if r.Kind == replay.Commanded {
				idle = r.At - s.Now()
			}
		}
	}
	return max(idle, followEvery)
}

// follow plays a seat's journal up to a time. Once the seat has ended, only its hash may be left, and that is checked at once.
func (m *Match) follow(seat, to int) error {
	var r replay.Record
	s := m.battle.Seat(seat)
	for played := 0; played < mostRecordsAtOnce || s.Over(); played++ {
		after, ok := m.journal.NextOf(seat, m.followed[seat], &r)
		if !ok || (r.At > to && !s.Over()) {
			m.battle.AdvanceSeat(seat, to, &m.log)
			return nil
		}
		m.battle.AdvanceSeat(seat, r.At, &m.log)
		switch {
		case s.Over() && (r.Kind != replay.Hashed || r.At != s.Now()):
			return errors.New("a journal goes on after its end")
		case r.Kind == replay.Commanded:
			m.battle.PlayBack(seat, r.Command, &m.log)
			m.log.Trim(seat)
		case r.Kind == replay.Hashed && r.Hash != s.Hash():
			return replay.Diverged(r.At)
		}
		m.followed[seat] = after
	}
	return nil
}
