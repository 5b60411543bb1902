package evening

import (
	"slices"

	"minofall/internal/online/protocol"
)

// playersPerMatch is how many players winner stays has for each match under way: two who play, and two who wait.
const playersPerMatch = 4

// callFromQueue calls the first two who are free, for as long as the room is large enough for another match.
func (n *Night) callFromQueue(now int, bots Bots) (decided bool) {
	n.pairings = slices.DeleteFunc(n.pairings, func(p protocol.Pairing) bool { return !underWay(p) })
	present := n.entrantsWho(n.present)
	isPerson := func(member int) bool { return !n.seated(member).isBot() }
	for len(n.pairings) < max(len(present)/playersPerMatch, 1) {
		free := n.entrantsWho(n.free)
		// Computers give way to each other only to bring a person's turn nearer. They would otherwise never stop.
		if len(free) < 2 || (bots == SkipBots && !slices.ContainsFunc(free, isPerson)) {
			break
		}
		next := protocol.Pairing{Members: [2]int(free)}
		decided = n.callPair(&next, now, bots)
		if !underWay(next) {
			break
		}
		n.pairings = append(n.pairings, next)
	}
	return decided
}

func (n *Night) entrantsWho(are func(member int) bool) []int {
	return slices.DeleteFunc(slices.Clone(n.entrants), func(member int) bool { return !are(member) })
}

// requeue puts a pairing's winner at the front of the queue, and anyone else at the back.
func (n *Night) requeue(p *protocol.Pairing) {
	for _, member := range p.Members {
		at := slices.Index(n.entrants, member)
		if at < 0 {
			continue
		}
		n.entrants = slices.Delete(n.entrants, at, at+1)
		if member == p.Winner {
			n.entrants = slices.Insert(n.entrants, 0, member)
		} else {
			n.entrants = append(n.entrants, member)
		}
	}
}
