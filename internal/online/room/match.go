package room

import (
	"errors"
	"fmt"
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

const (
	// A seat's clock starts after the server's, so only drift can put it ahead. It may lead by aheadSlack
	// milliseconds, plus one for every driftShare played.
	aheadSlack, driftShare = 250, 1000
	// A seat's journal may have freeBytes, and one more for each millisecond: about ten times what mashing keys makes.
	// Each ruling adds rulingBytes, since others decide how many there are.
	freeBytes, rulingBytes = 16 << 10, 32
	// maxWait is how long a client may lag or be silent. It learns of a cut from the pings
	// that stop, so its time is counted from the first that it missed.
	maxWait = protocol.MaxLag + protocol.PingEvery
	// cutAfter is how long a client may be silent before the others are told that it is cut off.
	// Most cuts close no socket.
	cutAfter = 3 * protocol.PingEvery
)

// match is one match on the server. It plays each seat's journal as it arrives, and so
// learns every attack and top-out for itself, without taking a client's word for them.
type match struct {
	number  int
	zero    int // the room's clock at the first piece
	members []int
	header  []byte // the journal's file before any records
	journal *replay.Journal
	// needsNewer says that older clients cannot read the journal. That is slow to work out.
	needsNewer bool

	seats   []seatState
	referee battle.Referee
	pause   pause
	tally

	events  []core.Event // scratch
	decided []battle.Ruling
}

// seatState is a seat, and what the server has told it and heard from it.
type seatState struct {
	seat.Seat
	// rulings is all that the seat has been told. The first obeyed of them are in its journal.
	rulings []ruling
	obeyed  int
	// breakEnd is when, by its own clock, the seat starts its next round.
	breakEnd int
	// reported is the latest time of which the referee has been told, and attacks counts the attacks sent.
	reported int
	attacks  int
	aiming
	absence
}

func newMatch(number, zero int, header replay.Header, members []int) (*match, error) {
	m := &match{number: number, zero: zero, members: members, journal: &replay.Journal{Header: header}}
	for i := range members {
		s, err := seat.New(header.Setup, i)
		if err != nil {
			return nil, fmt.Errorf("seat %d: %w", i, err)
		}
		aim := aiming{told: s.Aim(), toldAt: -protocol.Countdown - recountEvery}
		m.seats = append(m.seats, seatState{Seat: s, reported: -1, aiming: aim})
	}
	m.needsNewer = m.journal.Simulation() > replay.SharedSimulation
	m.referee = battle.RefereeFor(&header.Setup)
	m.spreadTargets(-protocol.Countdown)
	m.retarget(-protocol.Countdown)
	var err error
	m.header, err = replay.Encode(m.journal)
	return m, err
}

// over reports whether every seat's journal has ended.
func (m *match) over() bool {
	for i := range m.seats {
		if !m.seats[i].Over() {
			return false
		}
	}
	return true
}

func refusal(reason protocol.Reason) error { return &protocol.Refusal{Reason: reason} }

// receive plays the next part of a seat's journal.
// now is the match's clock. An error means that the seat must be dropped.
func (m *match) receive(i int, records *protocol.Records, now int) error {
	if records.Offset != len(m.journal.Encoded(i)) {
		return errors.New("records came out of order")
	}
	if records.Offset+len(records.Bytes) > freeBytes+max(now, 0)+rulingBytes*len(m.seats[i].rulings) {
		return refusal(protocol.TooFast)
	}
	m.seats[i].catchingUp = false
	err := m.journal.Extend(i, records.Bytes, func(r *replay.Record) error { return m.play(i, r, now) })
	// More commands may follow in the seat's latest millisecond.
	m.report(i, m.seats[i].Now()-1, battle.Playing)
	m.decide(now)
	return err
}

func (m *match) play(i int, r *replay.Record, now int) error {
	s := &m.seats[i]
	switch pending := s.pending(); {
	case r.At > max(now+now/driftShare+aheadSlack, 0):
		return refusal(protocol.Ahead)
	case len(pending) > 0 && r.At > max(pending[0].at+maxWait, maxWait, s.breakEnd) && !s.Over():
		return refusal(protocol.Behind)
	}
	if err := r.CheckEnd(&s.Seat); err != nil {
		return err
	}
	if r.Kind == replay.Commanded && !r.Command.Verb.OnlinePlayers() {
		if err := s.obey(r); err != nil {
			return err
		}
	}
	if r.Is(seat.Press) {
		m.livelyAt = now
	}
	m.advance(i, r.At, now)
	err := r.Play(&s.Seat, func(command seat.Command) {
		m.events = s.Apply(command, m.events[:0])
		m.observe(i, now)
	})
	if err != nil {
		// The record is refused, but its time has been played, so the journal must have that.
		m.journal.Append(replay.Record{Seat: i, At: r.At, Kind: replay.Heartbeat})
	}
	return err
}

// observe passes on the attacks among a seat's newest events, and reports its going out.
func (m *match) observe(i, now int) {
	s := &m.seats[i]
	current := s.Round() == m.referee.Rounds() && m.referee.Outcome() == seat.Playing
	for k := range m.events {
		if e := &m.events[k]; e.Type == core.Locked && e.Clear.Sent > 0 && current {
			m.attack(i, e.Clear.Attacks(), now)
		}
	}
	status := battle.StatusOf(&s.Seat)
	if status == battle.Forfeited || (status != battle.Playing && current && m.referee.IsIn(i)) {
		m.report(i, max(s.Now(), s.reported+1), status)
	}
}

func (m *match) report(i, at int, status battle.Status) {
	s := &m.seats[i]
	s.reported = max(s.reported, at)
	m.referee.Report(battle.Report{Seat: i, Round: s.Round(), At: at, Status: status})
}

// attack sends rows to the target that the seat's own journal names.
// It waits for no other seat, however far behind that is.
func (m *match) attack(from int, attacks [4]int, now int) {
	s := &m.seats[from]
	target := s.Aim().Target
	for _, rows := range attacks {
		if rows > 0 {
			s.attacks++
			garbage := seat.Garbage{Rows: rows, From: from, Number: s.attacks, Seen: s.Seen(target)}
			m.rule(target, seat.Command{Verb: seat.ReceiveAttack, Garbage: garbage}, now)
		}
	}
	m.rotateTarget(from)
}

// decide asks the referee for any new rulings, and gives them to their seats.
func (m *match) decide(now int) {
	rounds := m.referee.Rounds()
	m.decided = m.referee.Decide(m.decided[:0])
	for _, r := range m.decided {
		m.rule(r.Seat, r.Command, now)
	}
	if m.referee.Outcome() != seat.Playing {
		m.pause.end()
		return
	}
	if m.referee.Rounds() > rounds {
		m.pause.on, m.pause.since = true, now
	}
	if m.pause.on {
		m.reviewPause(now)
	}
	m.retarget(now)
}

// end closes the journal of a seat whose client has gone.
// One that has been told the result keeps it, and any other forfeits.
func (m *match) end(i, now int) {
	s := &m.seats[i]
	if s.Over() {
		return
	}
	last := []ruling{{command: seat.Command{Verb: seat.Forfeit}}}
	if m.referee.Outcome() != seat.Playing {
		last = slices.Concat(s.pending(), last)
	}
	for _, r := range last {
		if !s.Over() {
			m.write(i, r.command, now)
		}
	}
	m.decide(now)
}

// overdue says why a seat must be dropped at a time, if it must.
func (m *match) overdue(i, now int) (reason protocol.Reason, must bool) {
	if s := &m.seats[i]; s.Over() || now <= protocol.MaxMatch {
		return protocol.Behind, !s.Over() && now-s.Now() > maxWait
	}
	return protocol.TooLong, true
}
