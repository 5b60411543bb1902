package room

import (
	"slices"

	"minofall/internal/online/protocol"
)

// owner returns the ID of the member on whose computer the room runs, or zero. Only that computer can open the room.
func (r *Room) owner() int {
	if r.KeepsHost {
		return 1
	}
	return 0
}

// handOver makes another person the host. The room's owner may also take it back.
func (r *Room) handOver(asker, next *member) {
	if next == nil || !isPerson(next) || next.Cut || (asker != r.host && asker.ID != r.owner()) {
		return
	}
	r.host, r.changed = next, true
	next.actedAt = r.now // or they might at once be replaced as idle
}

// fillVacancies replaces a host who has gone, and gives free seats to those who wait for one.
func (r *Room) fillVacancies() {
	if !slices.Contains(r.members, r.host) {
		r.host = r.nextHost()
	}
	for _, m := range r.members {
		if m.wantsSeat && len(r.players()) < r.settings.Seats {
			m.Team = r.smallerTeam()
			m.Watching, m.wantsSeat, m.Ready = false, false, false
		}
	}
}

// nextHost prefers a player to one who waits for a seat, and either to a spectator.
// Among equals it takes one who is connected, and then the one who has been there longest.
func (r *Room) nextHost() *member {
	for _, suits := range []func(*member) bool{
		func(m *member) bool { return !m.Watching && !m.Cut },
		func(m *member) bool { return !m.Watching },
		func(m *member) bool { return m.wantsSeat && !m.Cut },
		func(m *member) bool { return m.wantsSeat },
		func(m *member) bool { return !m.Cut },
		isPerson,
	} {
		if next := r.find(func(m *member) bool { return isPerson(m) && !m.Away && suits(m) }); next != nil {
			return next
		}
	}
	return r.find(isPerson)
}

// replaceIdleHost hands the room to a player who has long been ready, while its host has done nothing.
func (r *Room) replaceIdleHost() {
	underWay := r.Playing() || r.night.Running() || r.startsAt != 0
	if r.KeepsHost || underWay || r.Empty() || r.host.Ready || r.now < r.host.actedAt+hostIdleLimit {
		return
	}
	next := r.find(func(m *member) bool {
		return isPerson(m) && m.Ready && !m.Cut && !m.Watching && r.now >= m.readyAt+hostIdleLimit
	})
	if next == nil {
		return
	}
	r.host.Watching = r.host.Watching || r.spectators() < protocol.MaxSpectators
	r.host, r.changed = next, true
}
