package progress

// Target is the next thing to aim for: a time in a Sprint of 40 lines, or a rating.
type Target struct {
	// Skill is empty for a Sprint, whose figures are milliseconds. Goal is zero until a Sprint has been finished.
	Skill Skill
	// Goal is one step on from From, and Now is between them.
	From, Now, Goal int
}

// Share returns how much of the way to the goal has been covered, from 0 to 1.
func (t Target) Share() float32 {
	if t.Goal == t.From {
		return 0
	}
	return float32(t.Now-t.From) / float32(t.Goal-t.From)
}

// NextTarget returns whichever is nearer: a round time below the best Sprint, which is zero if there is none,
// or a round rating above the lowest skill.
func (p *Profile) NextTarget(bestSprint int) Target {
	const ratingStep = 50
	target := sprintTarget(bestSprint)
	if known := p.known(); len(known) > 0 && known[0].Rating < MostRating {
		from := known[0].Rating / ratingStep * ratingStep
		rated := Target{Skill: known[0].Skill, From: from, Now: known[0].Rating, Goal: from + ratingStep}
		if rated.Share() >= target.Share() {
			return rated
		}
	}
	return target
}

// sprintTarget steps by no more than a tenth of the time.
func sprintTarget(best int) Target {
	const second = 1000
	if best <= second {
		return Target{}
	}
	step := second
	for _, seconds := range [...]int{2, 5, 10, 15, 30} {
		if 10*seconds*second <= best {
			step = seconds * second
		}
	}
	goal := best / step * step
	return Target{From: goal + step, Now: best, Goal: goal}
}
