package progress

import "maps"

// Profile is all that is known of a player's skills. Its size does not grow with use. Tidy makes the zero value ready.
type Profile struct {
	Drilled map[Skill]drilled `json:"drills"`
}

// Clone returns a copy that shares nothing.
func (p *Profile) Clone() *Profile { return &Profile{Drilled: maps.Clone(p.Drilled)} }

// Tidy brings a profile within its limits, whatever a file held.
func (p *Profile) Tidy() {
	if p.Drilled == nil {
		p.Drilled = map[Skill]drilled{}
	}
	for skill, d := range p.Drilled {
		d.Rating, d.Deviation = clampRating(d.Rating), min(max(d.Deviation, 1), mostDeviation)
		d.Volatility = min(max(d.Volatility, firstVolatility/2), 2*firstVolatility)
		p.Drilled[skill] = d
	}
}

// Rating returns a skill's rating, however little is known of it.
func (p *Profile) Rating(skill Skill) int { return round(p.drilledOf(skill).Rating) }
