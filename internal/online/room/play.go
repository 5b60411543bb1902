package room

import (
	"slices"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// seatOf returns a member's seat in the latest match, or -1.
func (r *Room) seatOf(m *member) int {
	if r.match == nil {
		return -1
	}
	return slices.Index(r.match.members, m.ID)
}

// allReady reports whether every player has said Ready. If only bots play, the host must say so.
func (r *Room) allReady() bool {
	players := r.players()
	return len(players) >= 2 && !slices.ContainsFunc(players, func(m *member) bool { return !m.Ready || m.Cut }) &&
		(slices.ContainsFunc(players, isPerson) || r.host.Ready)
}

// waitsForBots reports whether the next match is held up only by one in which no person is left.
// A host who is not ready may be watching it.
func (r *Room) waitsForBots() bool {
	return r.playing && r.host.Ready && r.allReady() && r.find(func(m *member) bool {
		seat := r.seatOf(m)
		return isPerson(m) && seat >= 0 && !r.match.seats[seat].Over()
	}) == nil
}

func (r *Room) startMatchIfReady() {
	if r.playing || !r.allReady() {
		return
	}
	players := r.players()
	if r.settings.Teams && !slices.ContainsFunc(players, func(m *member) bool { return m.Team != players[0].Team }) {
		return // one team is empty, which the room's screen shows
	}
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
		if r.settings.Teams {
			p.Team = m.Team
		}
		header.Players, ids = append(header.Players, p), append(ids, m.ID)
	}
	number := 1
	if r.match != nil {
		number = r.match.number + 1
	}
	next, err := newMatch(number, r.now+protocol.Countdown, header, ids)
	if err != nil {
		r.Log.Warn("match not started", "cause", err)
		r.broadcast(&protocol.Notice{Reason: protocol.BadRules})
		r.unready()
		return
	}
	r.match, r.playing = next, true
	r.unready()
	r.Log.Info("match started", "match", number, "players", len(players), "rules", header.RulesID)
}

// sharedRules returns the room's rules in a form that every member can play or watch.
// A room that an older client opened keeps that form for life.
func (r *Room) sharedRules() *core.Rules {
	if r.openedByOlder || r.find(func(m *member) bool { return m.older }) != nil {
		return r.rules.WithExtraRows(0)
	}
	return r.rules
}

func (r *Room) finishMatch() {
	for _, m := range r.members {
		if seat := r.seatOf(m); seat >= 0 && r.match.won(seat) {
			m.Wins++
		}
		m.actedAt, m.readyAt = r.now, r.now
	}
	r.playing, r.changed = false, true
	r.Log.Info("match ended", "match", r.match.number,
		"winner", r.match.referee.Winner(), "ms", r.now-r.match.zero)
}

func (r *Room) receiveRecords(m *member, records *protocol.Records) error {
	switch current := r.match; {
	case current != nil && records.Match < current.number:
		return nil // sent again after a cut, during which another match has begun
	case current == nil || records.Match > current.number || records.Seat != r.seatOf(m):
		return refusal(protocol.WrongSeat)
	default:
		return current.receive(records.Seat, records, r.now-current.zero)
	}
}

// relay sends each member the part of the match that it lacks.
func (r *Room) relay() {
	current := r.match
	for _, m := range r.members {
		if current == nil || m.conn == nil || (m.sent.Match != current.number && !r.playing) {
			continue
		}
		if m.older && current.journal.Header.Simulation() > replay.SharedSimulation {
			continue // it arrived during a match that it cannot read, and waits for the next
		}
		if m.sent.Match != current.number {
			m.sent = protocol.Progress{Match: current.number}
			m.send(&protocol.Start{
				Match: current.number, Members: current.members, Journal: current.header,
				Stamp: r.now, Zero: current.zero,
			})
		}
		own := r.seatOf(m)
		for seat := range current.seats {
			sent, known := &m.sent.Bytes[seat], len(current.journal.Encoded(seat))
			for seat != own && *sent >= 0 && *sent < known && !m.conn.Busy() {
				records := protocol.NextRecords(current.number, current.journal, seat, *sent)
				m.send(records)
				*sent += len(records.Bytes)
			}
		}
		for ; own >= 0 && m.sent.Rulings >= 0 && m.sent.Rulings < len(current.seats[own].rulings); m.sent.Rulings++ {
			m.send(&protocol.Ruling{Command: current.seats[own].rulings[m.sent.Rulings].command})
		}
	}
}
