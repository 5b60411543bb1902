package evening

import (
	"slices"

	"minofall/internal/online/protocol"
)

// drawBracket seeds the entrants by the table, so that the best meet last and have the byes.
func (n *Night) drawBracket() {
	var seeded []int
	for _, e := range n.table.ranked() {
		if slices.Contains(n.entrants, e.member) {
			seeded, e.tookPart = append(seeded, e.member), true
		}
	}
	n.entrants = seeded
	seeds := seedOrder(len(seeded))
	for round, size := 1, len(seeds)/2; size > 0; round, size = round+1, size/2 {
		n.pairings = append(n.pairings, slices.Repeat([]protocol.Pairing{{Round: round}}, size)...)
	}
	for slot, seed := range seeds {
		if seed < len(seeded) {
			n.pairings[slot/2].Members[slot%2] = seeded[seed]
		}
	}
	for i := range len(seeds) / 2 {
		if p := &n.pairings[i]; p.Has(0) {
			n.decide(p, protocol.PairBye, p.Members[0])
		}
	}
}

// seedOrder returns the seed, from 0, in each slot of the smallest bracket that holds some players.
func seedOrder(players int) []int {
	seeds := []int{0}
	for len(seeds) < players {
		var doubled []int
		for _, seed := range seeds {
			doubled = append(doubled, seed, 2*len(seeds)-1-seed)
		}
		seeds = doubled
	}
	return seeds
}

// after returns the pairing to which another's winner goes, or nil after the final.
func (n *Night) after(index int) *protocol.Pairing {
	next := (len(n.pairings)+1)/2 + index/2
	if next >= len(n.pairings) {
		return nil
	}
	return &n.pairings[next]
}

// advance moves a decided pairing's winner on. If it has none, the higher seed goes.
func (n *Night) advance(decided *protocol.Pairing) {
	if decided.Winner == 0 {
		decided.Winner = n.entrants[slices.IndexFunc(n.entrants, decided.Has)]
	}
	for i := range n.pairings {
		switch p, next := &n.pairings[i], n.after(i); {
		case p == decided && next != nil:
			next.Members[i%2] = p.Winner
		case p.Stage == protocol.PairBye && next == decided:
			// Only now is it certain that no latecomer takes the bye.
			n.table.of(p.Winner).points += byePoints
		}
	}
}

// openBye returns the index of the lowest seed's bye whose holder has not yet been called, or -1.
func (n *Night) openBye() int {
	for _, holder := range slices.Backward(n.entrants) {
		for i, p := range n.pairings {
			if p.Stage == protocol.PairBye && p.Winner == holder && n.after(i).Stage == protocol.PairPending {
				return i
			}
		}
	}
	return -1
}

// takeBye gives a latecomer a match against the holder of a bye, and reports whether one was open.
func (n *Night) takeBye(member int) bool {
	at := n.openBye()
	if at >= 0 {
		n.pairings[at] = protocol.Pairing{Round: 1, Members: [2]int{n.pairings[at].Winner, member}}
		n.after(at).Members[at%2] = 0
		n.table.of(member).tookPart = true
	}
	return at >= 0
}
