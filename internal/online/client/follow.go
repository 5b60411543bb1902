package client

import (
	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

const (
	// maxBehind is how far, in milliseconds, a seat is shown behind what is known of it. It
	// covers the time between two of its messages, so that the seat moves smoothly.
	maxBehind = 2*sendEvery + 50
	// maxAtOnce bounds the milliseconds of a seat that one call plays, so that arriving late does not stall a frame.
	maxAtOnce = 20_000
	// followEvery is how often, in milliseconds, the other seats are moved on while they are busy.
	followEvery = 33
	// maxRecordsAtOnce bounds the records that one call plays. It is more than the fastest player makes in maxAtOnce.
	maxRecordsAtOnce = 4096
)

// followOthers plays the other seats on by some milliseconds, as far as their journals have come.
func (m *Match) followOthers(ms int) error {
	for seat := range m.battle.Seats() {
		if seat == m.Seat {
			continue
		}
		shown, known := m.battle.Seat(seat).Now(), m.journal.Reached(seat)
		to := min(max(shown+ms, known-maxBehind), shown+maxAtOnce, known)
		if !m.battle.Over() {
			to = min(to, m.now)
		}
		if err := m.follow(seat, to); err != nil {
			return err
		}
		if to-shown > ms+2*maxBehind {
			m.log[seat] = m.log[seat][:0] // too long ago to be shown
		}
	}
	return nil
}

// othersIdle returns the milliseconds until another seat does more than let its piece fall.
func (m *Match) othersIdle() int {
	idle := sendEvery
	for i := range m.battle.Seats() {
		s := m.battle.Seat(i)
		if i == m.Seat || s.Over() {
			continue
		}
		keyDown := s.Pressed(core.Left) || s.Pressed(core.Right) || s.Pressed(core.SoftDrop)
		if keyDown || m.journal.Reached(i) > s.Now()+2*maxBehind {
			return followEvery
		}
		for r := range m.journal.RecordsOf(i, m.followed[i]) {
			if r.At >= s.Now()+idle {
				break
			}
			if r.Kind == replay.Commanded {
				idle = r.At - s.Now()
			}
		}
	}
	return max(idle, followEvery)
}

// follow plays a seat's journal up to a time. Once the seat has ended, only its hash may be left,
// and that is checked at once.
func (m *Match) follow(index, to int) error {
	s, played := m.battle.Seat(index), 0
	apply := func(c seat.Command) {
		m.battle.PlayBack(index, c, &m.log)
		m.log.Trim(index)
	}
	for r, after := range m.journal.RecordsOf(index, m.followed[index]) {
		if r.At > to && !s.Over() {
			break
		}
		if err := r.CheckEnd(s); err != nil {
			return err
		}
		m.battle.AdvanceSeat(index, r.At, &m.log)
		if err := r.Play(s, apply); err != nil {
			return err
		}
		m.followed[index] = after
		played++
		if played >= maxRecordsAtOnce && !s.Over() {
			return nil
		}
	}
	m.battle.AdvanceSeat(index, to, &m.log)
	return nil
}
