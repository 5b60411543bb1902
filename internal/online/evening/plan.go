package evening

import (
	"slices"

	"minofall/internal/online/protocol"
)

// Bots is what becomes of a pairing of two computers.
type Bots int

// The choices.
const (
	// SkipBots gives it to the stronger at once. Between equals it goes to the first.
	SkipBots Bots = iota
	PlayBots
	HoldBots
)

// Plan moves a running format on to a time. It returns the pairs whose matches must start now, up to most of them.
func (n *Night) Plan(now int, bots Bots, most int) (starts [][2]int) {
	if !n.running {
		return nil
	}
	n.withdraw()
	n.admit()
	// A result that needs no match may make another pairing possible.
	for decided := true; decided; {
		decided = n.walkOver() || n.call(now, bots) || n.forfeitAbsent(now)
	}
	for i := range n.pairings {
		if p := &n.pairings[i]; p.Stage == protocol.PairCalled && len(starts) < most && n.canStart(p, now) {
			p.Stage, p.StartsAt = protocol.PairPlaying, 0
			starts = append(starts, p.Members)
		}
	}
	n.endIfComplete()
	return starts
}

// DueBetween reports whether a wait runs out after one time and by another, so that Plan is due.
func (n *Night) DueBetween(from, to int) bool {
	due := func(at int) bool { return from < at && at <= to }
	return due(n.forfeitsAt) || slices.ContainsFunc(n.pairings, func(p protocol.Pairing) bool { return due(p.StartsAt) })
}

func (n *Night) canStart(p *protocol.Pairing, now int) bool {
	a, b := n.seated(p.Members[0]), n.seated(p.Members[1])
	// One who is warming up gets the whole call, however long ago they said Ready.
	eager := func(p *Player) bool { return p.Ready && p.Meanwhile != protocol.WarmingUp }
	return !a.Cut && !b.Cut && ((eager(a) && eager(b)) || now >= p.StartsAt)
}

// withdraw cancels the calls of those who are no longer present, and takes out those who have given up their seats.
// In a bracket they stay, and forfeit when their turn comes.
func (n *Night) withdraw() {
	for i := range n.pairings {
		if p := &n.pairings[i]; p.Stage == protocol.PairCalled && (!n.present(p.Members[0]) || !n.present(p.Members[1])) {
			p.Stage, p.StartsAt = protocol.PairPending, 0
		}
	}
	if n.format == protocol.Bracket {
		return
	}
	unseated := func(member int) bool { return n.seated(member) == nil }
	n.entrants = slices.DeleteFunc(n.entrants, unseated)
	n.pairings = slices.DeleteFunc(n.pairings, func(p protocol.Pairing) bool {
		if p.Stage == protocol.PairPending {
			return slices.ContainsFunc(p.Members[:], unseated)
		}
		return p.Decided() && (!n.table.has(p.Members[0]) || !n.table.has(p.Members[1]))
	})
}

// admit enters those who have said Ready since the format began.
func (n *Night) admit() {
	for _, p := range n.players {
		if !p.Ready || !n.present(p.ID) || slices.Contains(n.entrants, p.ID) {
			continue
		}
		if n.format == protocol.RoundRobin {
			n.joinRoundRobin(p.ID)
		}
		if n.format != protocol.Bracket || n.takeBye(p.ID) {
			n.entrants = append(n.entrants, p.ID)
		}
	}
}

// call calls every pair that can play. It stops, and returns true, once it has decided one without a match.
func (n *Night) call(now int, bots Bots) (decided bool) {
	if n.format == protocol.WinnerStays {
		return n.callFromQueue(now, bots)
	}
	for i := range n.pairings {
		if p := &n.pairings[i]; playable(*p) && n.callPair(p, now, bots) {
			return true
		}
	}
	return false
}

// callPair calls a pair if both are free, or decides it if it is two computers that are not to play.
func (n *Night) callPair(p *protocol.Pairing, now int, bots Bots) (decided bool) {
	a, b := n.seated(p.Members[0]), n.seated(p.Members[1])
	switch both := a.isBot() && b.isBot(); {
	case both && bots == SkipBots && b.Strength > a.Strength:
		n.award(p, protocol.PairSkipped, b.ID)
	case both && bots == SkipBots:
		n.award(p, protocol.PairSkipped, a.ID)
	case (!both || bots == PlayBots) && n.free(a.ID) && n.free(b.ID):
		p.Stage, p.StartsAt = protocol.PairCalled, now+protocol.CallTime
	}
	return p.Decided()
}

// walkOver decides one pairing of someone who has given up their seat, and reports whether there was any.
func (n *Night) walkOver() bool {
	for i := range n.pairings {
		if p := &n.pairings[i]; playable(*p) && (n.seated(p.Members[0]) == nil || n.seated(p.Members[1]) == nil) {
			n.forfeit(p, func(member int) bool { return n.seated(member) != nil })
			return true
		}
	}
	return false
}

// forfeit gives a pairing to whichever of the two has come, if either has.
func (n *Night) forfeit(p *protocol.Pairing, came func(member int) bool) {
	winner := 0
	if at := slices.IndexFunc(p.Members[:], came); at >= 0 {
		winner = p.Members[at]
	}
	n.award(p, protocol.PairForfeited, winner)
}

// forfeitAbsent times the wait for absent players, and reports whether it has now forfeited their pairings.
func (n *Night) forfeitAbsent(now int) bool {
	blocked := n.blocked()
	switch {
	case len(blocked) == 0:
		n.forfeitsAt = 0
	case n.forfeitsAt == 0:
		n.forfeitsAt = now + protocol.ForfeitTime
	case now >= n.forfeitsAt:
		n.forfeitsAt = 0
		for _, p := range blocked {
			n.forfeit(p, n.present)
		}
		return true
	}
	return false
}

// blocked returns the pairings that wait for an absent player, once they are all that is left of the round robin, or
// of the bracket's round. While every person is absent the whole room is taking a break, and nothing is blocked.
func (n *Night) blocked() (blocked []*protocol.Pairing) {
	if !slices.ContainsFunc(n.players, func(p Player) bool { return !p.isBot() && n.present(p.ID) }) {
		return nil
	}
	for i := range n.pairings {
		switch p := &n.pairings[i]; {
		case p.Decided():
		case n.format == protocol.Bracket && len(blocked) > 0 && p.Round > blocked[0].Round:
			return blocked
		case !playable(*p) || (n.present(p.Members[0]) && n.present(p.Members[1])):
			return nil
		default:
			blocked = append(blocked, p)
		}
	}
	return blocked
}

func (n *Night) endIfComplete() {
	if slices.ContainsFunc(n.pairings, func(p protocol.Pairing) bool { return !p.Decided() }) {
		return
	}
	switch n.format {
	case protocol.RoundRobin:
		n.running, n.champion = false, n.mostPairingsWon()
	case protocol.Bracket:
		n.running, n.champion = false, n.pairings[len(n.pairings)-1].Winner
	default:
		n.running = len(n.entrants) >= 2
	}
}
