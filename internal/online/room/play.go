package room

import (
	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// waitsForBots reports whether the next match is held up only by one in which no person is left.
// A host who is not ready may be watching it.
func (r *Room) waitsForBots() bool {
	if !r.Playing() || !r.host.Ready || r.night.Running() {
		return false
	}
	ready, all := r.readyPlayers()
	return all && r.enough(ready) && r.find(func(m *member) bool {
		return isPerson(m) && m.inMatch() && !m.own.seats[m.seat()].Over()
	}) == nil
}

// startMatch seats some members in a new match, which they then follow. It returns nil if the rules allow none.
func (r *Room) startMatch(players []*member) *match {
	header := replay.Header{
		Setup: seat.Setup{
			Mode: seat.Versus, Rules: r.sharedRules(), Goal: r.settings.Rounds, Seed: r.Seed(),
			CarryIn: true, Online: true,
		},
		RulesID: r.settings.Rules, Started: r.Clock(),
	}
	var ids []int
	for _, m := range players {
		p := seat.Player{Handling: m.handling, Rubble: m.Rubble, Strength: m.Strength, Name: m.Name, Key: m.Key}
		p.Attack = m.Attack
		if r.settings.Teams {
			p.Team = m.Team
		}
		header.Players, ids = append(header.Players, p), append(ids, m.ID)
	}
	next, err := newMatch(r.lastMatch+1, r.now+protocol.Countdown, header, ids)
	if err != nil {
		r.Log.Warn("match not started", "cause", err)
		r.broadcast(&protocol.Notice{Reason: protocol.BadRules})
		return nil
	}
	r.matches, r.lastMatch, r.changed = append(r.matches, next), next.number, true
	for _, m := range players {
		m.own, m.following, m.wanted = next, next, 0
		m.Ready, m.meanwhile = m.bot != nil, protocol.Waiting
	}
	r.Log.Info("match started", "match", next.number, "players", len(players), "rules", header.RulesID)
	return next
}

// sharedRules returns the room's rules in a form that every member can play or watch.
// A room that an older client opened keeps that form for life.
func (r *Room) sharedRules() *core.Rules {
	if r.openedByOlder || r.hasOlderMember() {
		return r.rules.Essential()
	}
	return r.rules
}

func (r *Room) receiveRecords(m *member, records *protocol.Records) error {
	switch own := m.own; {
	case own != nil && records.Match < own.number:
		return nil // sent again after a cut, during which another match has begun
	case own == nil || records.Match > own.number || records.Seat != m.seat():
		return refusal(protocol.WrongSeat)
	default:
		return own.receive(records.Seat, records, r.now-own.zero)
	}
}
