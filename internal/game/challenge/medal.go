package challenge

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
)

// Medal is how well a challenge was played. As a number, it counts the medals won.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Name returns what the medal is called.
func (m Medal) Name() i18n.Msg { return [...]i18n.Msg{"No medal", "Bronze", "Silver", "Gold"}[m] }

// Mark returns the result that wins a medal, in the unit of [records.Summary.Result].
func (c *Challenge) Mark(m Medal) int64 { return c.marks[m-Bronze] }

// MedalFor returns the best medal that a result reaches.
func (c *Challenge) MedalFor(result int64) Medal {
	for m := Gold; m > NoMedal; m-- {
		if result == c.Mark(m) || (result < c.Mark(m)) == c.Key.Mode.IsRace() {
			return m
		}
	}
	return NoMedal
}

// MedalOf returns the medal that a game won. The game may be nil, and an unranked one wins none.
func (c *Challenge) MedalOf(game *records.Summary) Medal {
	if game == nil || !game.Ranked {
		return NoMedal
	}
	return c.MedalFor(game.Result())
}

// Won returns the player's best medal. The records may be nil.
func (c *Challenge) Won(r *records.Records) Medal { return c.MedalOf(r.Best(c.Key)) }

// Suggested returns the index of the challenge to try next: the first of those with the lowest medal.
// One that has been passed over, for a medal in the next, is left until the rest have caught up.
func Suggested(path []*Challenge, r *records.Records) int {
	rank := func(i int) int {
		won := path[i].Won(r)
		if i+1 < len(path) && path[i+1].Won(r) > won {
			return 2*int(won) + 1
		}
		return 2 * int(won)
	}
	first := 0
	for i := range path {
		if rank(i) < rank(first) {
			first = i
		}
	}
	return first
}
