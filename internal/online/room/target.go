package room

import (
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

const (
	// retargetEvery is the least time, in milliseconds, between two looks at who is highest or ahead.
	retargetEvery = 1000
	// recountEvery is the least time between two counts of a seat's
	// attackers, so that no opponent can flood it with rulings.
	recountEvery = 200
)

// aiming is how a seat's target is picked.
type aiming struct {
	choice protocol.Aim
	// next is the seat from which the search for a target begins. It was last moved at pickedAt.
	next, pickedAt int
	// told is the aim that the seat was last given, at toldAt.
	told   seat.Aim
	toldAt int
}

// aim takes a player's choice of target.
func (m *match) aim(i int, choice protocol.Aim, now int) {
	m.seats[i].choice, m.seats[i].pickedAt = choice, now-retargetEvery
	if m.referee.Outcome() == seat.Playing {
		m.retarget(now)
	}
}

// rotateTarget runs after an attack, so that targets which are equally good are attacked in turn.
func (m *match) rotateTarget(i int) { m.seats[i].next = m.seats[i].told.Target + 1 }

// spreadTargets begins a round. Each seat's search for a target starts at the nearest of the opponents
// with the fewest attackers so far. Otherwise everyone would still aim at the last round's survivor.
func (m *match) spreadTargets(now int) {
	var attackers [seat.MaxPlayers]int
	for i := range m.seats {
		if !m.referee.IsIn(i) {
			continue
		}
		s, fewest := &m.seats[i], len(m.seats)
		for step := range m.seats {
			if other := (i + step) % len(m.seats); m.canAttack(i, other) && attackers[other] < fewest {
				s.next, fewest = other, attackers[other]
			}
		}
		attackers[s.next]++
		// The next look at the strategy is due at once, and so is a new count of attackers.
		s.pickedAt, s.toldAt = now-retargetEvery, now-recountEvery
	}
}

func (m *match) canAttack(i, other int) bool {
	return m.referee.IsIn(other) && !m.seats[i].Setup().Allies(i, other)
}

// retarget tells each seat of any change in its target, or in how many attack it.
func (m *match) retarget(now int) {
	var aims [seat.MaxPlayers]seat.Aim
	for i := range m.seats {
		aims[i].Target = m.targetOf(i, now)
		if m.referee.IsIn(i) {
			aims[aims[i].Target].Attackers++
		}
	}
	for i := range m.seats {
		// Only a second attacker earns a bonus, so one is counted as none.
		s, aim := &m.seats[i], aims[i]
		if aim.Attackers == 1 {
			aim.Attackers = 0
		}
		if m.referee.IsIn(i) && (aim.Target != s.told.Target || (aim != s.told && now >= s.toldAt+recountEvery)) {
			s.told, s.toldAt = aim, now
			m.rule(i, seat.Command{Verb: seat.Retarget, Aim: aim}, now)
		}
	}
}

func (m *match) targetOf(i, now int) int {
	s := &m.seats[i]
	if s.next == s.told.Target && m.referee.IsIn(s.next) && now < s.pickedAt+retargetEvery {
		return s.next
	}
	target, best := s.told.Target, -1
	for step := range m.seats {
		other := (s.next + step) % len(m.seats)
		if merit := m.merit(i, other); merit > best && m.canAttack(i, other) {
			target, best = other, merit
		}
	}
	s.next, s.pickedAt = target, now
	return target
}

// merit is how well another seat suits a seat's strategy, from zero up.
func (m *match) merit(i, other int) int {
	choice, o := m.seats[i].choice, &m.seats[other]
	switch {
	case choice.Strategy == protocol.Chosen && choice.Seat == other,
		choice.Strategy == protocol.Payback && o.told.Target == i:
		return 1
	case choice.Strategy == protocol.Knockout:
		return m.height(other)
	case choice.Strategy == protocol.Leader:
		return o.Wins()<<20 + o.Sent()
	}
	return 0
}
