// Package progress is the coach: it rates a player's skills from their drills and games, and plans their day.
// It has no clock and does no I/O. docs/dev/engine.md explains the method.
package progress

// Skill is one thing that a player can be good at. Its value is stored, and printed by the progress command.
type Skill string

// The skills.
const (
	Speed         Skill = "speed"
	Finesse       Skill = "finesse"
	Stacking      Skill = "stacking"
	Digging       Skill = "digging"
	Spins         Skill = "spins"
	Attack        Skill = "attack"
	PerfectClears Skill = "perfect-clears"
)

// Skills returns every skill, in the order in which they are shown.
func Skills() []Skill {
	return []Skill{Speed, Finesse, Stacking, Digging, Spins, Attack, PerfectClears}
}

// Every rating is within these, and a player about whom nothing is known has FirstRating.
const (
	LeastRating = 400
	FirstRating = 1200
	MostRating  = 2800
)

func clampRating(rating float64) float64 { return min(max(rating, LeastRating), MostRating) }
