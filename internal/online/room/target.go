package room

import (
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

const (
	// retargetEvery is the least time, in milliseconds, between two looks at who is highest or ahead.
	retargetEvery = 1000
	// recountEvery is the least time between two counts of a seat's attackers, so that no opponent can flood it with rulings.
	recountEvery = 200
)

// aiming is how a seat's target is picked.
type aiming struct {
	choice protocol.Aim
	// next is the seat from which the search for a target begins. It was last moved at pickedAt.
	next, pickedAt int
	told           seat.Aim
	toldAt         int
}

// aim takes a player's choice of target.
func (c *contest) aim(i int, choice protocol.Aim, now int) {
	c.seats[i].choice, c.seats[i].pickedAt = choice, now-retargetEvery
	if c.referee.Outcome() == seat.Playing {
		c.retarget(now)
	}
}

// moveOn follows an attack: among targets that are equally good, the next one's turn has come.
func (c *contest) moveOn(i int) { c.seats[i].next = c.seats[i].told.Target + 1 }

// retarget tells each seat of any change in its target, or in how many attack it.
func (c *contest) retarget(now int) {
	var aims [seat.MaxPlayers]seat.Aim
	for i := range c.seats {
		if aims[i].Target = c.targetOf(i, now); c.referee.IsIn(i) {
			aims[aims[i].Target].Attackers++
		}
	}
	for i := range c.seats {
		// Only a second attacker earns a bonus, so one is counted as none.
		s, aim := &c.seats[i], aims[i]
		if aim.Attackers == 1 {
			aim.Attackers = 0
		}
		if c.referee.IsIn(i) && (aim.Target != s.told.Target || (aim != s.told && now >= s.toldAt+recountEvery)) {
			s.told, s.toldAt = aim, now
			c.rule(i, seat.Command{Verb: seat.Retarget, Aim: aim}, now)
		}
	}
}

func (c *contest) targetOf(i, now int) int {
	s := &c.seats[i]
	if s.next == s.told.Target && c.referee.IsIn(s.next) && now < s.pickedAt+retargetEvery {
		return s.next
	}
	target, best := s.told.Target, -1
	for step := range c.seats {
		other := (s.next + step) % len(c.seats)
		if merit := c.merit(i, other); merit > best && c.referee.IsIn(other) && !s.Setup().Allies(i, other) {
			target, best = other, merit
		}
	}
	s.next, s.pickedAt = target, now
	return target
}

// merit is how well another seat suits a seat's strategy, from zero up.
func (c *contest) merit(i, other int) int {
	choice, o := c.seats[i].choice, &c.seats[other]
	switch {
	case choice.Strategy == protocol.Chosen && choice.Seat == other, choice.Strategy == protocol.Payback && o.told.Target == i:
		return 1
	case choice.Strategy == protocol.Knockout:
		waiting, _ := o.Game().Incoming()
		return o.Game().StackHeight() + waiting
	case choice.Strategy == protocol.Leader:
		return o.Wins()<<20 + o.Sent()
	}
	return 0
}
