package evening

import (
	"slices"

	"minofall/internal/online/protocol"
)

// Describe returns the table and the pairings. The matches and the host's timer are for the room to add.
func (n *Night) Describe() *protocol.Evening {
	described := &protocol.Evening{
		Pairings: slices.Clone(n.pairings), Running: n.running, Champion: n.champion, ForfeitsAt: n.forfeitsAt,
	}
	if n.running && n.format == protocol.WinnerStays {
		described.Queue = n.entrantsWho(func(member int) bool { return !n.engaged(member) })
	}
	for _, e := range n.table.ranked() {
		row := protocol.Row{Member: e.member, Place: e.place, Points: e.points, Won: e.won, Lost: e.lost}
		if at := slices.IndexFunc(n.players, func(p Player) bool { return p.ID == e.member }); at >= 0 {
			row.Doing = n.doing(&n.players[at])
		} else {
			row.Doing, row.Name, row.Strength = protocol.Left, e.name, e.strength
		}
		described.Table = append(described.Table, row)
	}
	return described
}

func (n *Night) doing(p *Player) protocol.Doing {
	switch {
	case p.Away:
		return protocol.Away
	case p.InMatch:
		return protocol.Playing
	case p.Watching:
		return protocol.Spectating
	case !n.running:
		return p.Meanwhile
	case n.engaged(p.ID):
		return protocol.Called
	case n.out(p.ID):
		return protocol.Out
	case p.Absent() || !slices.Contains(n.entrants, p.ID):
		return protocol.Resting
	case n.playsTheWinner(p.ID):
		return protocol.NextUp
	}
	return p.Meanwhile
}

// out reports whether a member has nothing more to play, and cannot enter.
func (n *Night) out(member int) bool {
	if !slices.Contains(n.entrants, member) {
		return n.format == protocol.Bracket && n.openBye() < 0
	}
	return n.format != protocol.WinnerStays &&
		!slices.ContainsFunc(n.pairings, func(p protocol.Pairing) bool { return !p.Decided() && p.Has(member) })
}

func (n *Night) playsTheWinner(member int) bool {
	if n.format == protocol.WinnerStays {
		return len(n.pairings) > 0 && slices.Index(n.entrantsWho(n.free), member) == 0
	}
	for i, p := range n.pairings {
		if n.format == protocol.Bracket && underWay(p) && n.after(i) != nil && n.after(i).Has(member) {
			return true
		}
	}
	return false
}
