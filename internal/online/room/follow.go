package room

import (
	"slices"

	"minofall/internal/online/protocol"
)

const (
	// lingerFor is how long, in milliseconds, a member stays with a match that has ended while others go on.
	lingerFor = 5000
	// Each Start costs a member switchCost milliseconds, and one more for each bytesPerMilli of journals. A switch
	// waits while more than switchCredit is owed, which keeps it well within what a client accepts.
	switchCost, switchCredit, bytesPerMilli = protocol.Countdown / 2, protocol.Countdown, 100
)

// viewer is which of the room's matches a member has, and how much of it.
type viewer struct {
	// own is the latest match in which the member has had a seat, and following is the one that it is sent.
	// They are the same while own is under way. Either may have ended, or be nil.
	own, following *match
	sent           protocol.Progress
	// wanted is the number of the match that the member has asked to watch, until it does.
	wanted int
	// paidAt is when the costs of its Starts so far, one after another, run out.
	paidAt int
	// restoring is set from the member's return until it has been sent all of its own match, its own seat included.
	restoring bool
	// ownBytes is how much of its own seat's journal it is to be sent.
	ownBytes int
	// toldWait is the edition of the match's pause that it has been sent.
	toldWait int
}

// seat returns the member's seat in its own match, or -1 if it has had none.
func (m *member) seat() int {
	if m.own == nil {
		return -1
	}
	return slices.Index(m.own.members, m.ID)
}

// inMatch reports whether the member has a seat in a match that is under way.
func (m *member) inMatch() bool { return m.own != nil && !m.own.finished }

// resume takes up the member's match from the progress that its Hello reports, and says in the Welcome how it stands.
func (m *member) resume(have protocol.Progress, welcome *protocol.Welcome) {
	m.sent = have
	if m.own != nil && have.Match == m.own.number {
		m.following = m.own // it may lack the end
		welcome.Acknowledged = len(m.own.journal.Encoded(m.seat()))
	}
	welcome.Outdated = have.Match > 0 && m.following != nil && have.Match != m.following.number
}

func (r *Room) numbered(number int) *match {
	if at := slices.IndexFunc(r.matches, func(m *match) bool { return m.number == number }); at >= 0 {
		return r.matches[at]
	}
	return nil
}

// teller paces the descriptions of the room, which a round robin makes large.
type teller struct {
	// untold says that the room has changed since the members were last told.
	untold bool
	// toldUntil is when the descriptions so far would have ended, if they were sent at bytesPerMilli.
	toldUntil int
}

// tellRoom describes the room if it has changed. Changes that come too fast are sent together, so
// that nobody can fill the others' connections by making them.
func (r *Room) tellRoom() {
	const credit = 1000
	if !r.untold || r.toldUntil > r.now+credit {
		return
	}
	size := r.broadcast(r.describe())
	r.untold, r.toldUntil = false, max(r.toldUntil, r.now)+size/bytesPerMilli
}

// relay sends each member the part of its match that it lacks.
func (r *Room) relay() {
	for _, m := range r.members {
		if m.conn == nil {
			continue
		}
		r.sendMatch(m)
		if next := r.nextToWatch(m); next != nil {
			m.following, m.wanted = next, 0
			r.sendMatch(m)
		}
	}
}

// nextToWatch returns the match to which a member is now due to switch, or nil.
func (r *Room) nextToWatch(m *member) *match {
	if len(r.matches) == 0 || m.bot != nil || m.inMatch() || m.Cut || m.restoring || m.paidAt > r.now+switchCredit {
		return nil
	}
	if wanted := r.numbered(m.wanted); wanted != nil {
		return wanted
	}
	newest := r.matches[len(r.matches)-1]
	if last := m.following; last != nil {
		lingers := r.settings.Format != protocol.AllAtOnce && (r.now < last.finishedAt+lingerFor || m.conn.Busy())
		if !last.finished || lingers {
			return nil
		}
	}
	return newest
}

func (r *Room) sendMatch(m *member) {
	current := m.following
	if current == nil || (m.sent.Match != current.number && current.finished && !m.restoring) {
		return
	}
	if m.older && current.needsNewer {
		return // it arrived during a match that it cannot read, and waits for the next
	}
	own := slices.Index(current.members, m.ID)
	if m.sent.Match != current.number {
		r.sendStart(m, current, own)
	}
	for seat := range current.seats {
		sent, known := &m.sent.Bytes[seat], len(current.journal.Encoded(seat))
		if seat == own {
			known = m.ownBytes
		}
		for *sent >= 0 && *sent < known && !m.conn.Busy() {
			records := protocol.NextRecords(current.number, current.journal, seat, *sent)
			m.send(records)
			*sent += len(records.Bytes)
		}
	}
	m.restoring = m.restoring && m.conn.Busy()
	r.tellWait(m, current)
	for ; own >= 0 && m.sent.Rulings >= 0 && m.sent.Rulings < len(current.seats[own].rulings); m.sent.Rulings++ {
		m.send(&protocol.Ruling{Command: current.seats[own].rulings[m.sent.Rulings].command})
	}
}

func (r *Room) sendStart(m *member, current *match, own int) {
	start := &protocol.Start{
		Match: current.number, Members: current.members, Journal: current.header, Stamp: r.now, Zero: current.zero,
	}
	if current.finished {
		// The player has come back to a match that is over, and needs time to read how it ended.
		start.Stamp, m.paidAt = current.finishedAt, max(m.paidAt, r.now+switchCredit+lingerFor)
	}
	m.sent, m.ownBytes, m.toldWait = protocol.Progress{Match: current.number}, 0, 0
	if own >= 0 && len(current.journal.Encoded(own)) > 0 {
		start.Restore = current.restoreFor(own)
		m.sent.Rulings, m.ownBytes = start.Restore.Rulings, start.Restore.Bytes
	}
	m.paidAt = max(m.paidAt, r.now) + switchCost + current.journal.Size()/bytesPerMilli
	m.send(start)
}
