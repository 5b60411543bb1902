package room

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"

	"minofall/internal/online/protocol"
)

// This file is about members who are away: silent for longer than a cut may last. Their place is kept
// if they have a key, and nothing waits for them but their own match (absence.go).

// holder is who may take a member's place.
type holder struct {
	// key is empty for a client of the second release. alias is as in the Hello that it joined with.
	key, alias string
	token      string
}

// admits reports whether a Hello comes from the holder of the key. A proof that
// another server may have passed on counts only where the member joined with just such a one.
func (h *holder) admits(hello *protocol.Hello) bool {
	return h.key == hello.Key && (hello.Alias == "" || hello.Alias == h.alias)
}

// admit finds the member whose place a Hello asks for, or adds one.
func (r *Room) admit(conn Conn, hello *protocol.Hello) (*member, error) {
	m := r.find(func(m *member) bool {
		return subtle.ConstantTimeCompare([]byte(m.token), []byte(hello.Token)) == 1 && m.admits(hello)
	})
	if hello.Token == "" {
		m = r.vacatedBy(hello)
		if m == nil {
			return r.admitNew(conn.Address(), hello)
		}
		m.token = rand.Text() // or the copy of the game that had the place could take it back
	}
	if m == nil {
		return nil, refusal(protocol.SeatLost)
	}
	m.hangUp(protocol.Replaced)
	return m, nil
}

// vacatedBy returns the place that a key alone may take, or nil. Two copies of the game
// on one computer share a key, so a place whose connection works is never taken.
func (r *Room) vacatedBy(hello *protocol.Hello) (best *member) {
	for _, m := range r.members {
		if hello.Key == "" || !m.Cut || !m.admits(hello) {
			continue
		}
		if best == nil || m.heardAt > best.heardAt {
			best = m
		}
	}
	return best
}

// lose acts on a fault of a member's. One who has only been silent or slow keeps their place, if they have a key.
func (r *Room) lose(m *member, reason protocol.Reason) {
	if m.key == "" || m.Away || (reason != protocol.SeatLost && reason != protocol.Behind) {
		r.drop(m, reason)
		return
	}
	r.Log.Info("away", "member", m.ID, "reason", reason)
	m.hangUp("")
	m.Cut, m.Away, m.Ready, r.changed = true, true, false, true
	switch {
	case !m.inMatch():
	case r.allowsAbsence(m.own):
		m.own.leave(m.seat(), r.now-m.own.zero)
	default:
		m.own.endUnseen(m.seat(), r.now-m.own.zero)
	}
}

// allowsAbsence reports whether everyone who is sent a match could read a journal that has an absent seat.
func (r *Room) allowsAbsence(current *match) bool {
	return r.find(func(m *member) bool { return m.older && m.sent.Match == current.number }) == nil
}

// hasExpired reports whether a member has been away for too long. A room that is deserted counts from the last to go.
func (r *Room) hasExpired(m *member) bool {
	recent := func(other *member) bool { return isPerson(other) && r.now-other.heardAt <= protocol.DesertedKept }
	return r.now-m.heardAt > protocol.PlaceKept || r.find(recent) == nil
}

func (r *Room) deserted() bool {
	return r.find(func(m *member) bool { return isPerson(m) && !m.Away }) == nil
}

// makeRoomToWatch reports whether one more can watch. If it must, it gives up the place of a spectator who is away.
func (r *Room) makeRoomToWatch() bool {
	away := r.find(func(m *member) bool { return m.Watching && m.Away })
	if away != nil && r.spectators() >= protocol.MaxSpectators {
		r.drop(away, protocol.SeatLost)
	}
	return r.spectators() < protocol.MaxSpectators
}

// lendStar makes someone else the host for as long as the host is away.
func (r *Room) lendStar() {
	switch {
	case r.lender != nil && !slices.Contains(r.members, r.lender):
		r.lender = nil
	case r.lender != nil && !r.lender.Away:
		r.host, r.lender = r.lender, nil
	}
	if r.host.Away && !r.deserted() {
		if r.lender == nil {
			r.lender = r.host
		}
		r.host = r.nextHost()
		r.host.actedAt = r.now
	}
}

// restoreIfNeeded arranges for a member who has come back to be sent their own journal, if the one
// that they have is not the server's. It reports whether that is so.
func (r *Room) restoreIfNeeded(m *member, have protocol.Progress) bool {
	own, i := m.own, m.seat()
	if own == nil || m.older || len(own.journal.Encoded(i)) == 0 {
		return false
	}
	s, hasMatch := &own.seats[i], have.Match == own.number
	switch {
	case hasMatch && have.Absences == s.absences, !hasMatch && own.finished && !s.unseen:
		return false
	case r.allowsAbsence(own):
		own.leave(i, r.now-own.zero) // a game that was restarted has lost its round too
	}
	own.comeBack(i, r.now-own.zero)
	m.following, m.sent, m.restoring = own, protocol.Progress{}, true
	return true
}

// welcomeBack fills in the part of a Welcome that is about the member's match.
func (r *Room) welcomeBack(m *member, have protocol.Progress, welcome *protocol.Welcome) {
	m.restoring, m.ownBytes, m.toldWait = false, 0, 0
	switch {
	case have.Whole && m.own != nil && m.own.finished && have.Match == m.own.number:
		// Its own ending differs from the server's at most in a few milliseconds, and it has been filed.
		m.sent, m.following, welcome.Outdated = protocol.Progress{}, nil, true
		m.own.seats[m.seat()].unseen = false
	case r.restoreIfNeeded(m, have):
		welcome.Restores = have.Match == m.own.number
		welcome.Outdated = have.Match > 0 && !welcome.Restores
	default:
		m.resume(have, welcome)
	}
}

// Woke says that the server has slept, for a time that now leaves out, so that it counts against nobody.
// The clients have played on unheard or given up, so each must connect again. The round is void, except that the
// host whose computer slept loses it like anyone who is away. Otherwise sleep would be a way out of a lost round.
func (r *Room) Woke(now int) {
	r.now = now
	r.Log.Info("woke")
	for _, m := range slices.Clone(r.members) {
		switch {
		case m.bot != nil || m.Away:
		case m.key == "" && r.Playing():
			r.drop(m, protocol.SeatLost)
		default:
			m.hangUp("")
			m.Cut, m.heardAt, r.changed = true, now, true
		}
	}
	for _, current := range r.matches {
		current.voidRound(slices.Index(current.members, r.owner()), now)
	}
	for _, m := range r.members {
		if m.bot != nil && m.inMatch() {
			m.bot.restart()
			r.connect(m, m.bot, protocol.Progress{})
		}
	}
	r.settle()
}
