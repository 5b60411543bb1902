package friends

import (
	"cmp"
	"math"
	"slices"

	"minofall/internal/game/glicko"
)

const (
	// FirstRating is where everyone starts.
	FirstRating = 1500
	// doubledAttack is the rating that twice the attack is worth. It was measured between bots.
	doubledAttack = 600
	// EnoughMatches is how many rated matches a person needs before a handicap rests on their rating.
	EnoughMatches = 3
	// settledDeviation is the most that a rating can have without being provisional.
	settledDeviation = 120
)

func firstSkill() glicko.Player {
	return glicko.Player{Rating: FirstRating, Deviation: glicko.MostDeviation, Volatility: glicko.FirstVolatility}
}

// worth returns the rating that a percent of attack adds. Zero means 100, as it does in a seat.
func worth(attack int) float64 {
	const least, most = 25, 400 // whatever a file says
	return doubledAttack * math.Log2(float64(min(max(cmp.Or(attack, 100), least), most))/100)
}

// rate takes a match as one rating period. It leaves out a pair in teams or with rows of garbage to start on,
// because nothing says how much of their result is due to that.
func (c *Circle) rate(m *Match) {
	seats := slices.DeleteFunc(m.people(), func(p *Player) bool { return p.Team != 0 || p.Rubble != 0 || m.Stopped() })
	skills := make([]glicko.Player, len(seats))
	for i, p := range seats {
		skills[i] = c.people[p.Key].skillBefore(m)
	}
	for i, p := range seats {
		var outcomes []glicko.Outcome
		for j, other := range seats {
			against := glicko.Outcome{
				Rating: skills[j].Rating + worth(other.Attack) - worth(p.Attack), Deviation: skills[j].Deviation,
			}
			outcomes = append(outcomes, slices.Repeat([]glicko.Outcome{against}, m.points(other, p))...)
			against.Score = 1
			outcomes = append(outcomes, slices.Repeat([]glicko.Outcome{against}, m.points(p, other))...)
		}
		if len(outcomes) > 0 {
			c.people[p.Key].learn(m, skills[i].After(outcomes...))
		}
	}
}

// points returns how often one seat counts as having beaten another. Between two players each round counts, so
// that a gap in rating means the same in long matches as in short ones, and a forfeit is one more. Among more
// players, only the places count.
func (m *Match) points(winner, loser *Player) (points int) {
	const mostRounds = 100 // more than any match has, whatever a file says
	duel := len(m.Players) == 2
	if duel && winner != loser {
		points = min(max(winner.Rounds, 0), mostRounds)
	}
	if winner.Place < loser.Place && (!duel || loser.Forfeited) {
		points++
	}
	return points
}

// skillBefore makes the rating less certain for each day since the person's last rated match.
func (p *Person) skillBefore(m *Match) glicko.Player {
	if len(p.Course) == 0 {
		return p.skill
	}
	return p.skill.Idle(m.Started.Sub(p.Course[len(p.Course)-1].Match.Started).Hours() / 24)
}

func (p *Person) learn(m *Match, skill glicko.Player) {
	const leastRating, mostRating = 100, 3000
	skill.Rating = min(max(skill.Rating, leastRating), mostRating)
	skill.Volatility = min(skill.Volatility, 2*glicko.FirstVolatility)
	p.Course = append(p.Course, Step{
		Match: m, Before: int(math.Round(p.skill.Rating)), After: int(math.Round(skill.Rating)),
		Provisional: skill.Deviation > settledDeviation,
	})
	p.skill = skill
}

// Opponent is someone whom a handicap is to be fair against, with the percent of attack that they have now.
type Opponent struct {
	Key    string
	Attack int
}

// Suggestion is a handicap that should give a person an even chance in each round.
type Suggestion struct {
	// Attack is in percent, to the nearest ten. It may be more or less than a room allows.
	Attack int
	// Rating and Matches are the person's, and Against is the mean rating of the opponents who were counted.
	Rating, Matches, Against int
}

// Suggest returns a handicap for a person, unless they, or all their opponents, have too few rated matches.
func (c *Circle) Suggest(key string, opponents []Opponent) (s Suggestion, enough bool) {
	known := func(p *Person) bool { return p != nil && len(p.Course) >= EnoughMatches }
	p := c.Person(key)
	if !known(p) {
		return s, false
	}
	var needed, ratings, counted float64
	for _, o := range opponents {
		if other := c.Person(o.Key); known(other) && other != p {
			// Uncertain ratings predict a closer match than their gap would.
			trust := glicko.Weight(math.Hypot(p.skill.Deviation, other.skill.Deviation))
			needed += trust*(other.skill.Rating-p.skill.Rating) + worth(o.Attack)
			ratings += other.skill.Rating
			counted++
		}
	}
	if counted == 0 {
		return s, false
	}
	s.Attack = 10 * int(math.Round(10*math.Exp2(needed/counted/doubledAttack)))
	s.Rating, _ = p.Rating()
	s.Matches, s.Against = len(p.Course), int(math.Round(ratings/counted))
	return s, true
}
