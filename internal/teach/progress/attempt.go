package progress

import (
	"math"
	"time"

	"minofall/internal/game/glicko"
)

const (
	// exerciseDeviation is how uncertain an exercise's rating is. It is estimated, and not measured on people.
	exerciseDeviation = 80
	// wantedOdds is three exercises solved for each one missed.
	wantedOdds = 3
	// PlacementRating is that of one placement in the finesse drill.
	PlacementRating = 1100
)

// Attempt is the first try at one rated exercise.
type Attempt struct {
	Skill Skill
	// Rating is the exercise's.
	Rating int
	Solved bool
	At     time.Time
}

// drilled is what the attempts at one skill have shown.
type drilled struct {
	glicko.Player
	Attempts int       `json:"attempts"`
	Solved   int       `json:"solved"`
	Latest   time.Time `json:"latest"`
}

// drilledOf returns a skill's attempts, or where they start from if there are none: what the games show.
func (p *Profile) drilledOf(skill Skill) drilled {
	if d, ok := p.Drilled[skill]; ok {
		return d
	}
	if played := p.played(skill); played.Of > 0 {
		s := scaleOf(skill)
		deviation := min(math.Hypot(s.deviation(played), knownDeviation), glicko.MostDeviation)
		return firstDrilled(s.rating(played), deviation)
	}
	return firstDrilled(FirstRating, glicko.MostDeviation)
}

func firstDrilled(rating, deviation float64) drilled {
	return drilled{Player: glicko.Player{Rating: rating, Deviation: deviation, Volatility: glicko.FirstVolatility}}
}

// Record counts an attempt. Each is a rating period of its own, and so is each day without one.
func (p *Profile) Record(a Attempt) {
	d := p.drilledOf(a.Skill)
	against := glicko.Outcome{Rating: clampRating(float64(a.Rating)), Deviation: exerciseDeviation}
	if a.Solved {
		against.Score = 1
		d.Solved++
	}
	d.Player = d.Idle(daysBetween(d.Latest, a.At)).After(against)
	d.Rating, d.Attempts, d.Latest = clampRating(d.Rating), d.Attempts+1, a.At
	p.Drilled[a.Skill] = d
	p.noteRatings(DayOf(a.At))
}

// ExerciseRating returns the rating of the exercises that the player should solve three times in four.
func (p *Profile) ExerciseRating(skill Skill) int {
	margin := glicko.Scale * math.Log(wantedOdds) / glicko.Weight(exerciseDeviation)
	return round(clampRating(p.drilledOf(skill).Rating - margin))
}

// daysBetween is zero if the clock has gone back.
func daysBetween(from, to time.Time) float64 { return max(to.Sub(from).Hours()/24, 0) }

func round(x float64) int { return int(math.Round(x)) }
