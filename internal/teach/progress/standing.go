package progress

import (
	"slices"
	"time"

	"minofall/internal/game/seat"
)

// TrendDays is how far back a trend looks.
const TrendDays = 30

// DayOf returns the local date of a moment. A day ends at four in the morning, so that midnight cuts no evening short.
func DayOf(t time.Time) seat.Day {
	_, offset := t.Zone()
	return seat.DayOf(t.Add(time.Duration(offset)*time.Second - 4*time.Hour))
}

// Standing is where a player stands in one skill.
type Standing struct {
	Skill Skill
	// Rating may be wrong by about Deviation.
	Rating, Deviation int
	// Played is the recent games together. It is empty if they are too few to say anything.
	Played Tally
	// Drilled counts the attempts that were solved, of all that were made.
	Drilled Tally
}

// Known reports whether there is enough evidence to show the rating.
func (s Standing) Known() bool { return s.Deviation <= knownDeviation }

func (p *Profile) played(skill Skill) (sum Tally) {
	for _, s := range p.Played[skill] {
		sum = sum.plus(s.Tally)
	}
	return sum
}

// Standing weighs a skill's drills against its games.
func (p *Profile) Standing(skill Skill) Standing {
	// The drills always weigh as if this certain. Were it to change, a solved exercise could lower the rating.
	const drillsDeviation = 110
	d, played, scale := p.drilledOf(skill), p.played(skill), scaleOf(skill)
	s := Standing{Skill: skill, Drilled: Tally{d.Solved, d.Attempts}}
	ofGames := scale.deviation(played)
	share := 1 / (1 + ofGames*ofGames/(drillsDeviation*drillsDeviation))
	s.Rating = round(share*scale.rating(played) + (1-share)*d.Rating)
	s.Deviation = round(min(d.Deviation, ofGames))
	if ofGames <= knownDeviation {
		s.Played = played
	}
	return s
}

// Rating returns a skill's rating, however little is known of it.
func (p *Profile) Rating(skill Skill) int { return p.Standing(skill).Rating }

// known returns the standings that can be shown, the lowest first.
func (p *Profile) known() (known []Standing) {
	for _, skill := range Skills() {
		if s := p.Standing(skill); s.Known() {
			known = append(known, s)
		}
	}
	slices.SortStableFunc(known, func(a, b Standing) int { return a.Rating - b.Rating })
	return known
}

// Ratings returns the ratings that are known.
func (p *Profile) Ratings() map[Skill]int {
	ratings := map[Skill]int{}
	for _, s := range p.known() {
		ratings[s.Skill] = s.Rating
	}
	return ratings
}

// Weakest returns the lowest skill, if it is clearly below the middle of the others.
func (p *Profile) Weakest() (Skill, bool) {
	// leastGap is over twice the deviation of any known rating, and allows for the scales not being quite level.
	// The others need not be known as well as the lowest, since their errors partly cancel.
	const leastGap, leastOthers, roughDeviation = 400, 2, 260
	known := p.known()
	if len(known) == 0 {
		return "", false
	}
	var others []int
	for _, skill := range Skills() {
		if s := p.Standing(skill); skill != known[0].Skill && s.Deviation <= roughDeviation {
			others = append(others, s.Rating)
		}
	}
	slices.Sort(others)
	n := len(others)
	if n < leastOthers || (others[(n-1)/2]+others[n/2])/2-known[0].Rating < leastGap {
		return "", false
	}
	return known[0].Skill, true
}

// dayRatings is the known ratings at the end of a day. The map is replaced, and never changed.
type dayRatings struct {
	Day     seat.Day      `json:"day"`
	Ratings map[Skill]int `json:"ratings"`
}

// noteRatings brings the history up to date with evidence from a day.
func (p *Profile) noteRatings(day seat.Day) {
	at, found := slices.BinarySearchFunc(p.History, day, func(h dayRatings, d seat.Day) int { return int(h.Day - d) })
	if !found {
		p.History = slices.Insert(p.History, at, dayRatings{day, p.gamesUpTo(day).Ratings()})
	}
	p.History[len(p.History)-1].Ratings = p.Ratings()
	p.History = latest(p.History, TrendDays+1)
}

// gamesUpTo returns a profile of only the games up to the end of a day. It gives old replays their place in a trend.
func (p *Profile) gamesUpTo(day seat.Day) *Profile {
	played := cloneLists(p.Played)
	for skill, samples := range played {
		played[skill] = slices.DeleteFunc(samples, func(s sample) bool { return DayOf(s.Started) > day })
	}
	return &Profile{Played: played}
}

// Trend returns a skill's rating as it stood TrendDays ago, and then on each day of play since. It leaves out
// the days on which the rating was not known.
func (p *Profile) Trend(skill Skill, today seat.Day) (ratings []int) {
	for _, h := range p.History {
		if h.Day <= today-TrendDays {
			ratings = ratings[:0]
		}
		if rating, ok := h.Ratings[skill]; ok {
			ratings = append(ratings, rating)
		}
	}
	return ratings
}

// Improvement is a skill that one game showed to be better than in the games before it.
type Improvement struct {
	Skill       Skill
	Before, Now Tally
}

// Improvement returns the skill that has gained most in the game that began at a time, if any has gained clearly.
func (p *Profile) Improvement(started time.Time) (best Improvement, found bool) {
	most := 0.0
	for _, skill := range Skills() {
		gain, scale := Improvement{Skill: skill}, scaleOf(skill)
		for _, s := range p.Played[skill] {
			if s.Started.Equal(started) {
				gain.Now = s.Tally
			} else if s.Started.Before(started) {
				gain.Before = gain.Before.plus(s.Tally)
			}
		}
		// Speed varies far less from game to game than the rest, which count rare things.
		chance := scale.deviation(gain.Now)
		if skill == Speed {
			chance /= 4
		}
		clarity := (scale.rating(gain.Now) - scale.rating(gain.Before)) / chance
		if gain.Before.Of >= scale.unit && clarity > max(most, 1) {
			best, most, found = gain, clarity, true
		}
	}
	return best, found
}
