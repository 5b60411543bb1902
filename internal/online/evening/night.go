// Package evening decides who plays whom in a room, and keeps the table for the night. It has no I/O and no
// clock, and knows nothing of games: the members, the time and results go in, and pairs to start come out.
package evening

import (
	"slices"

	"minofall/internal/online/protocol"
)

// Player is a member, as the room knows it.
type Player struct {
	protocol.Member
	// InMatch says that it has a seat in a match under way.
	InMatch bool
	// Meanwhile is Waiting, WarmingUp or Resting.
	Meanwhile protocol.Doing
}

// Absent reports whether the player is to be passed over.
func (p *Player) Absent() bool { return p.Away || p.Meanwhile == protocol.Resting }

func (p *Player) isBot() bool { return p.Strength > 0 }

// Night is one room's evening. Its zero value has an empty table, and no format begun.
type Night struct {
	players []Player
	table   table

	// format is that of the pairings. running is set from Begin until they are all decided.
	format   protocol.Format
	running  bool
	pairings []protocol.Pairing
	// entrants are those who take part: in winner stays as a queue, and in a bracket by seed.
	entrants   []int
	champion   int
	forfeitsAt int
}

// Running reports whether a format in pairs has begun and not ended.
func (n *Night) Running() bool { return n.running }

// Won returns how many matches a member has won tonight.
func (n *Night) Won(member int) int { return n.table.of(member).won }

// SetPlayers gives the room's members, in the order of their arrival. It is due after any change to them.
func (n *Night) SetPlayers(players []Player) {
	n.players = players
	for _, p := range players {
		at := slices.IndexFunc(n.table, func(e *entry) bool { return e.left && e.key == p.Key })
		if at >= 0 && p.Key != "" && !n.table.has(p.ID) {
			n.renumber(n.table[at], p.ID)
		}
	}
	n.table.update(players)
}

// renumber gives the row and the pairings of someone who left to the member as whom they have come again.
func (n *Night) renumber(e *entry, member int) {
	old := e.member
	ids := []*int{&e.member, &n.champion}
	for i := range n.entrants {
		ids = append(ids, &n.entrants[i])
	}
	for i := range n.pairings {
		p := &n.pairings[i]
		ids = append(ids, &p.Members[0], &p.Members[1], &p.Winner)
	}
	for _, id := range ids {
		if *id == old {
			*id = member
		}
	}
	for _, other := range n.table {
		other.lead[member] = other.lead[old]
		delete(other.lead, old)
	}
}

// Begin starts a format in pairs among two members or more. Others enter later, by saying Ready.
func (n *Night) Begin(format protocol.Format, members []int) {
	n.Halt()
	n.format, n.running, n.entrants = format, true, slices.Clone(members)
	switch format {
	case protocol.RoundRobin:
		n.drawRoundRobin()
	case protocol.Bracket:
		n.drawBracket()
	default:
	}
}

// Halt drops the pairings, and keeps the table. A match under way still counts for that.
func (n *Night) Halt() { *n = Night{players: n.players, table: n.table} }

// Record counts a match's result, and decides its pairing if it has one.
func (n *Night) Record(result []Finish) {
	result = slices.Clone(result)
	for i := range result {
		result[i].Member = n.table.nowKnownAs(result[i].Member)
	}
	n.table.count(result)
	p := n.playedBy(result[0].Member)
	if p == nil {
		return
	}
	stage, winner := protocol.PairPlayed, 0
	for _, f := range result {
		p.Score[slices.Index(p.Members[:], f.Member)] = f.Rounds
		if f.Won {
			winner = f.Member
		} else if f.Forfeited {
			stage = protocol.PairForfeited
		}
	}
	n.decide(p, stage, winner)
}

// Void says that a member's match counts for nobody. It reports whether that was a pairing, which is then played again.
func (n *Night) Void(member int) bool {
	p := n.playedBy(n.table.nowKnownAs(member))
	if p != nil {
		p.Stage = protocol.PairPending
	}
	return p != nil
}

func (n *Night) playedBy(member int) *protocol.Pairing {
	at := slices.IndexFunc(n.pairings, func(p protocol.Pairing) bool {
		return p.Stage == protocol.PairPlaying && p.Has(member)
	})
	if at < 0 {
		return nil
	}
	return &n.pairings[at]
}

// decide closes a pairing. winner is zero if it has none.
func (n *Night) decide(p *protocol.Pairing, stage protocol.Stage, winner int) {
	p.Stage, p.Winner, p.StartsAt = stage, winner, 0
	switch n.format {
	case protocol.WinnerStays:
		n.requeue(p)
	case protocol.Bracket:
		n.advance(p)
	default:
	}
}

// award decides a pairing that is not played. If winner is zero, both lose.
func (n *Night) award(p *protocol.Pairing, stage protocol.Stage, winner int) {
	result := make([]Finish, len(p.Members))
	for side, member := range p.Members {
		result[side] = Finish{Member: member, Side: side, Place: 2, Forfeited: stage == protocol.PairForfeited}
		if member == winner {
			result[side].Place, result[side].Won = 1, true
		}
	}
	n.table.count(result)
	n.decide(p, stage, winner)
}

// seated returns a member who has a seat in the room, or nil.
func (n *Night) seated(member int) *Player {
	at := slices.IndexFunc(n.players, func(p Player) bool { return p.ID == member && !p.Watching })
	if at < 0 {
		return nil
	}
	return &n.players[at]
}

// present reports whether a member has a seat, and is not to be passed over.
func (n *Night) present(member int) bool {
	p := n.seated(member)
	return p != nil && !p.Absent()
}

// free reports whether a member can be called.
func (n *Night) free(member int) bool {
	return n.present(member) && !n.seated(member).InMatch && !n.engaged(member)
}

func (n *Night) engaged(member int) bool {
	return slices.ContainsFunc(n.pairings, func(p protocol.Pairing) bool { return underWay(p) && p.Has(member) })
}

func underWay(p protocol.Pairing) bool {
	return p.Stage == protocol.PairCalled || p.Stage == protocol.PairPlaying
}

// playable reports whether a pairing has both its members, and has yet to be called.
func playable(p protocol.Pairing) bool { return p.Stage == protocol.PairPending && !p.Has(0) }
