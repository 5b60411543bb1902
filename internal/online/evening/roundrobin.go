package evening

import (
	"slices"

	"minofall/internal/online/protocol"
)

// drawRoundRobin pairs everyone with everyone by the circle method: one stays put, and the others
// move round one place each round. The rounds only order the pairings, and no pair waits for one to end.
func (n *Night) drawRoundRobin() {
	circle := slices.Clone(n.entrants)
	if len(circle)%2 == 1 {
		circle = slices.Insert(circle, 0, 0) // whoever faces it has no match in that round
	}
	last := len(circle) - 1
	for round := 1; round <= last; round++ {
		for i := range len(circle) / 2 {
			if p := (protocol.Pairing{Round: round, Members: [2]int{circle[i], circle[last-i]}}); playable(p) {
				n.pairings = append(n.pairings, p)
			}
		}
		circle = slices.Concat(circle[:1], circle[last:], circle[1:last])
	}
}

// joinRoundRobin pairs a latecomer with each entrant whom they have not met, in the first round that both have free.
func (n *Night) joinRoundRobin(member int) {
	for _, other := range n.entrants {
		if slices.ContainsFunc(n.pairings, func(p protocol.Pairing) bool { return p.Has(member) && p.Has(other) }) {
			continue
		}
		next := protocol.Pairing{Round: 1, Members: [2]int{other, member}}
		clashes := func(p protocol.Pairing) bool { return p.Round == next.Round && (p.Has(member) || p.Has(other)) }
		for slices.ContainsFunc(n.pairings, clashes) {
			next.Round++
		}
		n.pairings = append(n.pairings, next)
	}
	slices.SortStableFunc(n.pairings, func(a, b protocol.Pairing) int { return a.Round - b.Round })
}

// mostPairingsWon returns the winner of the round robin, or zero if no pairing had one. The table breaks a tie.
func (n *Night) mostPairingsWon() (champion int) {
	won, most := map[int]int{}, 0
	for _, p := range n.pairings {
		won[p.Winner]++
	}
	for _, e := range n.table.ranked() {
		if won[e.member] > most {
			champion, most = e.member, won[e.member]
		}
	}
	return champion
}
