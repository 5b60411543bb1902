package progress

import (
	"maps"
	"slices"
	"time"

	"minofall/internal/game/glicko"
	"minofall/internal/game/seat"
)

// Profile is all that is known of a player's skills. Its size does not grow with use. Tidy makes the zero value ready.
type Profile struct {
	// Drilled and Played are the two kinds of evidence. A skill's samples are its latest, oldest first.
	Drilled map[Skill]drilled  `json:"drills"`
	Played  map[Skill][]sample `json:"played"`
	// History has the known ratings at the end of each of the latest days of play, oldest first.
	History []dayRatings `json:"history"`

	// Seen has the replays that were last looked at, for each mode.
	Seen map[seat.Mode][]Replay `json:"seen"`
	// Games counts all the games that were measured, and Imported those of them that were imported under Name.
	Games    int    `json:"games"`
	Imported int    `json:"imported"`
	Name     string `json:"name"`
	// Unreviewed names the latest of them that wait for a review, oldest first.
	Unreviewed []string `json:"unreviewed"`
	// Adopted says that what the player did in Learn before there was a coach has been counted.
	Adopted bool `json:"adopted"`

	// Today is the latest plan that was begun, and Streak counts the days in a row, up to its day, that had one.
	Today  Plan `json:"today"`
	Streak int  `json:"streak"`
}

// sample is what one game showed of one skill.
type sample struct {
	Tally
	Started  time.Time `json:"started"`
	Imported bool      `json:"imported,omitempty"`
}

// Clone returns a copy that shares nothing that changes in place.
func (p *Profile) Clone() *Profile {
	c := *p
	c.Drilled, c.Played, c.Seen = maps.Clone(p.Drilled), cloneLists(p.Played), cloneLists(p.Seen)
	c.History, c.Unreviewed = slices.Clone(p.History), slices.Clone(p.Unreviewed)
	c.Today.Steps = slices.Clone(p.Today.Steps)
	return &c
}

func cloneLists[K comparable, V any](lists map[K][]V) map[K][]V {
	clone := make(map[K][]V, len(lists))
	for key, list := range lists {
		clone[key] = slices.Clone(list)
	}
	return clone
}

func latest[T any](list []T, count int) []T { return list[max(len(list)-count, 0):] }

// Tidy brings a profile within its limits, whatever a file held.
func (p *Profile) Tidy() {
	drills, played := map[Skill]drilled{}, map[Skill][]sample{}
	for _, skill := range Skills() {
		if d, ok := p.Drilled[skill]; ok {
			d.Rating, d.Deviation = clampRating(d.Rating), min(max(d.Deviation, 1), glicko.MostDeviation)
			d.Volatility = min(max(d.Volatility, glicko.FirstVolatility/2), 2*glicko.FirstVolatility)
			drills[skill] = d
		}
		sound := slices.DeleteFunc(p.Played[skill], func(s sample) bool { return s.Of <= 0 || s.Count < 0 })
		played[skill] = scaleOf(skill).recent(sound)
	}
	p.Drilled, p.Played, p.Seen = drills, played, cloneLists(p.Seen)
	for mode, seen := range p.Seen {
		p.Seen[mode] = latest(seen, mostSeen)
	}
	p.History, p.Unreviewed = latest(p.History, TrendDays+1), latest(p.Unreviewed, mostUnreviewed)
	if !p.Today.sound() {
		p.Today = Plan{}
	}
}
