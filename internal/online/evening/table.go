package evening

import (
	"cmp"
	"slices"

	"minofall/internal/online/protocol"
)

// A match gives a point for playing it out, two for each side that finished behind, and one for each that tied.
// So a pair's winner has 3 and its loser 1. A bye is worth a win, or the best seeds would earn the least.
const playPoints, aheadPoints, tiePoints, byePoints = 1, 2, 1, playPoints + aheadPoints

// Finish is how one seat came out of a match.
type Finish struct {
	Member int
	// Side is the same for the seats of a team. Place is the side's, and Rounds is how many it won.
	Side, Place, Rounds int
	Won, Forfeited      bool
}

// entry is a member's results tonight.
type entry struct {
	member, strength int
	name, key        string
	// playedAs is the ID that it had in its latest match, which may outlast that ID.
	playedAs     int
	seated, left bool
	// tookPart keeps the row once the member has no seat.
	tookPart bool

	points, won, lost int
	// roundLead is the rounds won, less those of the best opponent in each match.
	roundLead int
	// lead is, for each opponent, the times finished ahead of them less the times behind.
	lead map[int]int
	// place and leadAmongTied are set by ranked.
	place, leadAmongTied int
}

// table has an entry for each member and for some who have left, in the order of their arrival.
type table []*entry

func (t table) has(member int) bool {
	return slices.ContainsFunc(t, func(e *entry) bool { return e.member == member })
}

// of returns a member's entry. For one that has been dropped, it returns a blank that is not kept.
func (t table) of(member int) *entry {
	if at := slices.IndexFunc(t, func(e *entry) bool { return e.member == member }); at >= 0 {
		return t[at]
	}
	return &entry{member: member, lead: map[int]int{}}
}

// nowKnownAs returns the present ID of one who has a seat in a match.
func (t table) nowKnownAs(member int) int {
	if at := slices.IndexFunc(t, func(e *entry) bool { return e.playedAs == member }); at >= 0 {
		return t[at].member
	}
	return member
}

// update adds those who have arrived. Of those who have left, it keeps the latest to have come and taken part.
func (t *table) update(players []Player) {
	for _, e := range *t {
		e.seated, e.left = false, true
	}
	for _, p := range players {
		e := t.of(p.ID)
		if !t.has(p.ID) {
			*t = append(*t, e)
		}
		e.name, e.key, e.strength, e.seated, e.left = p.Name, p.Key, p.Strength, !p.Watching, false
		if p.InMatch {
			e.tookPart, e.playedAs = true, p.ID
		}
	}
	t.drop(func(e *entry) bool { return e.left && !e.tookPart })
	for len(*t) > len(players)+protocol.MaxLeft {
		oldest := (*t)[slices.IndexFunc(*t, func(e *entry) bool { return e.left })]
		t.drop(func(e *entry) bool { return e == oldest })
	}
}

func (t *table) drop(unwanted func(*entry) bool) {
	for _, gone := range *t {
		if unwanted(gone) {
			for _, e := range *t {
				delete(e.lead, gone.member)
			}
		}
	}
	*t = slices.DeleteFunc(*t, unwanted)
}

func (t table) count(result []Finish) {
	hasWinner := slices.ContainsFunc(result, func(f Finish) bool { return f.Won })
	for _, f := range result {
		e, mostRounds := t.of(f.Member), 0
		for _, other := range result {
			if other.Side != f.Side {
				e.lead[other.Member] += cmp.Compare(other.Place, f.Place)
				mostRounds = max(mostRounds, other.Rounds)
			}
		}
		e.tookPart = true
		e.points += points(f, result)
		e.roundLead += f.Rounds - mostRounds
		if f.Won {
			e.won++
		} else if hasWinner || f.Forfeited {
			e.lost++
		}
	}
}

func points(f Finish, result []Finish) int {
	if f.Forfeited && !f.Won {
		return 0
	}
	total, counted := playPoints, map[int]bool{f.Side: true}
	for _, other := range result {
		switch {
		case counted[other.Side]:
		case other.Place > f.Place:
			total += aheadPoints
		case other.Place == f.Place:
			total += tiePoints
		}
		counted[other.Side] = true
	}
	return total
}

// ranked returns the entries that have a row, best first: by points, then matches won, then
// the results between those still tied, then rounds. Those tied in all of these share a place.
func (t table) ranked() []*entry {
	rows := slices.DeleteFunc(slices.Clone(t), func(e *entry) bool { return !e.seated && !e.tookPart })
	for _, e := range rows {
		e.leadAmongTied = 0
		for _, other := range rows {
			if other.points == e.points && other.won == e.won {
				e.leadAmongTied += e.lead[other.member]
			}
		}
	}
	order := func(a, b *entry) int {
		return cmp.Or(b.points-a.points, b.won-a.won, b.leadAmongTied-a.leadAmongTied, b.roundLead-a.roundLead)
	}
	slices.SortStableFunc(rows, order)
	for i, e := range rows {
		e.place = i + 1
		if i > 0 && order(rows[i-1], e) == 0 {
			e.place = rows[i-1].place
		}
	}
	return rows
}
