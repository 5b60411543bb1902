package friends

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"minofall/internal/game/glicko"
)

// Person is someone who has been met.
type Person struct {
	Key, Name string
	// EarlierNames has the latest first.
	EarlierNames []string
	// Matches is those that they played, oldest first.
	Matches []*Match
	// Course is their rating after each match that was rated.
	Course []Step

	skill glicko.Player
}

// Step is what one match did to a rating.
type Step struct {
	Match         *Match
	Before, After int
	// Provisional says that After rests on so little play that it may be far out.
	Provisional bool
}

// LastMet returns the start of the person's latest match.
func (p *Person) LastMet() time.Time { return p.Matches[len(p.Matches)-1].Started }

// Rating returns the person's rating, unless none of their matches was rated. p may be nil.
func (p *Person) Rating() (rating int, rated bool) {
	if p == nil || len(p.Course) == 0 {
		return 0, false
	}
	return p.Course[len(p.Course)-1].After, true
}

// Provisional reports whether the person has a rating that rests on little play. p may be nil.
func (p *Person) Provisional() bool {
	return p != nil && len(p.Course) > 0 && p.Course[len(p.Course)-1].Provisional
}

// StepOf returns what the match with an ID did to the person's rating, if it was rated. p may be nil.
func (p *Person) StepOf(id string) (step Step, rated bool) {
	if p != nil {
		for _, step := range slices.Backward(p.Course) {
			if step.Match.ID == id {
				return step, true
			}
		}
	}
	return Step{}, false
}

func (p *Person) rename(name string) {
	const mostNames = 5
	if name != p.Name && len(p.Matches) > 0 {
		others := slices.DeleteFunc(p.EarlierNames, func(earlier string) bool { return earlier == name })
		p.EarlierNames = slices.Insert(others[:min(len(others), mostNames-1)], 0, p.Name)
	}
	p.Name = name
}

// Circle is the people in a log, the player among them. It never changes. A nil Circle knows nobody.
type Circle struct {
	people map[string]*Person
	// The latest evening runs from the start of its first match to that of its last.
	eveningFrom, eveningTo time.Time
}

// longestBreak is the most time from one match to the next of the same evening.
const longestBreak = 4 * time.Hour

// NewCircle works through a tidy log, which must not change afterwards.
func NewCircle(l *Log) *Circle {
	c := &Circle{people: map[string]*Person{}}
	for i := range l.Matches {
		m := &l.Matches[i]
		if m.Started.Sub(c.eveningTo) > longestBreak {
			c.eveningFrom = m.Started
		}
		c.eveningTo = m.Started
		for _, player := range m.people() {
			p := c.people[player.Key]
			if p == nil {
				p = &Person{Key: player.Key, skill: firstSkill()}
				c.people[p.Key] = p
			}
			p.rename(player.Name)
			p.Matches = append(p.Matches, m)
		}
		c.rate(m)
	}
	return c
}

// people returns the seats of people with keys. One who played from two windows counts by the first.
func (m *Match) people() (seats []*Player) {
	for i := range m.Players {
		if p := &m.Players[i]; m.Player(p.Key) == p {
			seats = append(seats, p)
		}
	}
	return seats
}

// Person returns the person with a key, or nil.
func (c *Circle) Person(key string) *Person {
	if c == nil {
		return nil
	}
	return c.people[key]
}

// People returns everyone, by rating. Those with none come last.
func (c *Circle) People() []*Person {
	if c == nil {
		return nil
	}
	return slices.SortedFunc(maps.Values(c.people), func(a, b *Person) int {
		first, _ := a.Rating()
		second, _ := b.Rating()
		return cmp.Or(second-first, b.LastMet().Compare(a.LastMet()), cmp.Compare(a.Key, b.Key))
	})
}

// Tonight returns a person's rating, and its change in the evening that is going on now. It suits every frame.
func (c *Circle) Tonight(key string, now time.Time) (rating, change int, rated bool) {
	p := c.Person(key)
	rating, rated = p.Rating()
	if !rated || now.Sub(c.eveningTo) > longestBreak {
		return rating, 0, rated
	}
	for _, step := range slices.Backward(p.Course) {
		if step.Match.Started.Before(c.eveningFrom) {
			break
		}
		change = rating - step.Before
	}
	return rating, change, true
}

// Score is what one of a pair has done against the other.
type Score struct {
	// Matches counts those in which they placed higher, and ByForfeit those of them that the other forfeited.
	Matches, ByForfeit int
	// Rounds counts the rounds that they won in all the matches between the two.
	Rounds int
}

// HeadToHead returns how two people stand. Stopped matches, and those in which they were teammates, do not count.
func (c *Circle) HeadToHead(key, otherKey string) (own, other Score) {
	p := c.Person(otherKey)
	if p == nil {
		return own, other
	}
	for _, m := range p.Matches {
		if a, b := m.Player(key), m.Player(otherKey); a != nil && a.Against(b) && !m.Stopped() {
			own.add(a, b)
			other.add(b, a)
		}
	}
	return own, other
}

func (s *Score) add(own, other *Player) {
	s.Rounds += own.Rounds
	if own.Place < other.Place {
		s.Matches++
		if other.Forfeited {
			s.ByForfeit++
		}
	}
}
