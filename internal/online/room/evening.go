package room

import (
	"slices"

	"minofall/internal/game/seat"
	"minofall/internal/online/evening"
	"minofall/internal/online/protocol"
)

// maxMatches is how many matches a room may have under way.
const maxMatches = seat.MaxPlayers / 2

// schedule is who plays whom in a room, and when.
type schedule struct {
	night evening.Night
	// startsAt is when the host's timer runs out, or zero. plannedAt is when startMatches last ran.
	startsAt, plannedAt int
}

// player returns the member as the night needs to know it.
func (m *member) player() *evening.Player {
	return &evening.Player{Member: m.Member, InMatch: m.inMatch(), Meanwhile: m.meanwhile}
}

func isAbsent(m *member) bool { return m.player().Absent() }

func (r *Room) describeEvening() *protocol.Evening {
	described := r.night.Describe()
	described.Stamp, described.StartsAt, described.Stopped = r.now, r.startsAt, r.stopCauses()
	for _, m := range r.matches {
		live := protocol.LiveMatch{Match: m.number, Members: m.members}
		for seat := range m.seats {
			wins, _ := m.referee.Score(seat)
			live.Score = append(live.Score, wins)
		}
		described.Matches = append(described.Matches, live)
	}
	return described
}

// runEvening does what is due by the clock.
func (r *Room) runEvening() {
	for _, m := range r.matches {
		if r.skipsBots(m) {
			m.endRoundOfBots(r.now - m.zero)
		}
		if r.night.Running() {
			r.stopIfStill(m)
		}
		if m.referee.Rounds() != m.describedRounds {
			m.describedRounds, r.changed = m.referee.Rounds(), true
		}
	}
	if r.timerRanOut() || r.night.DueBetween(r.plannedAt, r.now) {
		r.changed = true
	}
}

func (r *Room) timerRanOut() bool { return r.startsAt != 0 && r.now >= r.startsAt }

// startMatches starts every match that is due. It runs after any change.
func (r *Room) startMatches() {
	r.plannedAt = r.now
	r.updateNight()
	if !r.night.Running() && !r.Playing() {
		r.beginIfReady()
	}
	if r.night.Running() && !r.draining {
		r.startPairs()
	}
	r.updateNight()
	for _, m := range r.members {
		m.Wins = r.night.Won(m.ID)
	}
}

func (r *Room) updateNight() {
	players := make([]evening.Player, len(r.members))
	for i, m := range r.members {
		players[i] = *m.player()
	}
	r.night.SetPlayers(players)
}

// readyPlayers returns the players who are ready, and whether that is all of those who are not absent.
func (r *Room) readyPlayers() (ready []*member, all bool) {
	present := slices.DeleteFunc(r.players(), isAbsent)
	ready = slices.DeleteFunc(slices.Clone(present), func(m *member) bool { return !m.Ready || m.Cut })
	return ready, len(ready) == len(present)
}

// enough reports whether some players make a match. If they are all bots, the host must have said Ready.
func (r *Room) enough(players []*member) bool {
	opposed := func(m *member) bool { return !r.settings.Teams || m.Team != players[0].Team }
	return len(players) >= 2 && slices.ContainsFunc(players, opposed) &&
		(slices.ContainsFunc(players, isPerson) || r.host.Ready)
}

// beginIfReady begins the room's format once everyone is ready, or the host's timer has run out.
func (r *Room) beginIfReady() {
	ready, all := r.readyPlayers()
	if !all && !r.timerRanOut() {
		return
	}
	if !r.enough(ready) {
		if r.timerRanOut() {
			r.startsAt = 0
			r.host.notify(protocol.TooFewReady)
		}
		return
	}
	r.startsAt = 0
	for _, m := range r.players() {
		if !m.Ready && !m.Cut {
			m.meanwhile = protocol.Resting // so that the next match need not wait for them either
		}
	}
	if r.settings.Format == protocol.AllAtOnce {
		r.startMatch(ready)
		r.unready()
		return
	}
	var ids []int
	for _, m := range ready {
		ids = append(ids, m.ID)
	}
	r.night.Begin(r.settings.Format, ids)
}

func (r *Room) startPairs() {
	for _, pair := range r.night.Plan(r.now, r.forBotPairs(), maxMatches-len(r.matches)) {
		if r.startMatch([]*member{r.withID(pair[0]), r.withID(pair[1])}) == nil {
			r.night.Halt()
			break
		}
	}
	if !r.night.Running() {
		r.unready() // so that the result stays on show until they ask for more
	}
}

// forBotPairs says what becomes of a pairing of two computers. They play only for someone who is there to watch.
func (r *Room) forBotPairs() evening.Bots {
	people := slices.DeleteFunc(r.players(), func(m *member) bool { return !isPerson(m) })
	switch {
	case len(people) > 0 && !r.settings.WatchBots:
		return evening.SkipBots
	case len(people) == 0 && r.host.Ready && !r.host.Away, len(slices.DeleteFunc(people, isAbsent)) > 0:
		return evening.PlayBots
	}
	return evening.HoldBots
}

// skipsBots reports whether a match's rounds end once only computers are left. A room in which only they have seats
// is there to watch them.
func (r *Room) skipsBots(m *match) bool {
	return !r.settings.WatchBots && (slices.ContainsFunc(m.journal.Header.Players, isPersonsSeat) ||
		r.find(func(m *member) bool { return isPerson(m) && !m.Watching }) != nil)
}

// setReady takes a member's Ready. To take it back while pairs are being called is to ask for a rest.
func (r *Room) setReady(m *member, ready bool) {
	switch {
	case ready && m.meanwhile == protocol.Resting:
		m.meanwhile = protocol.Waiting
	case !ready && m.Ready && r.night.Running():
		m.meanwhile = protocol.Resting
	}
	m.Ready, m.readyAt, r.changed = ready, r.now, true
}

func (r *Room) setMeanwhile(m *member, doing protocol.Doing) {
	known := doing == protocol.Waiting || doing == protocol.WarmingUp || doing == protocol.Resting
	if known && doing != m.meanwhile {
		m.meanwhile, m.Ready, r.changed = doing, m.Ready && doing != protocol.Resting, true
	}
}

// directEvening acts on the host's requests about the evening.
func (r *Room) directEvening(message protocol.Message) {
	switch message := message.(type) {
	case *protocol.StartTimer:
		r.startsAt, r.changed = 0, true
		if message.Seconds > 0 && !r.Playing() && !r.night.Running() {
			r.startsAt = r.now + 1000*message.Seconds
		}
	case *protocol.Stop:
		if m := r.numbered(message.Match); m != nil {
			r.stop(m, protocol.HostAsked)
			r.host.Ready, r.changed = r.host.Ready && !r.host.Watching, true // or bots would start again
		}
	case *protocol.NewNight:
		for _, m := range r.matches {
			r.stop(m, protocol.HostAsked)
			m.void = true // even if it has just been decided
		}
		for _, m := range r.members {
			if m.meanwhile == protocol.Resting {
				m.meanwhile = protocol.Waiting // a new night waits for everyone
			}
		}
		r.schedule, r.changed = schedule{}, true
		r.unready()
	}
}

// changeFormat drops the pairings of the old format. The matches under way go on, and count.
func (r *Room) changeFormat() {
	r.night.Halt()
	r.unready()
}
