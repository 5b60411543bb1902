package progress

import (
	"slices"

	"minofall/internal/game/seat"
)

// Activity is a kind of step in a day's plan. Its value is stored.
type Activity string

// The activities.
const (
	WarmUp   Activity = "warm-up"
	Train    Activity = "train"
	Mistakes Activity = "mistakes"
	Lesson   Activity = "lesson"
	RealGame Activity = "game"
)

// Reason is why a plan trains the skill that it does. Its value is stored.
type Reason string

// The reasons.
const (
	IsWeakest Reason = "weakest"
	IsUnknown Reason = "unknown"
	InItsTurn Reason = "turn"
)

// Step is one part of a plan: Count placements, exercises, mistakes, lessons or games.
type Step struct {
	Activity Activity `json:"activity"`
	Minutes  int      `json:"minutes"`
	Count    int      `json:"count"`
	Done     int      `json:"done"`
}

// Left returns how many of Count are still to do.
func (s Step) Left() int { return s.Count - s.Done }

// Plan is about ten minutes of practice for one day.
type Plan struct {
	Day    seat.Day `json:"day"`
	Skill  Skill    `json:"skill"`
	Reason Reason   `json:"reason"`
	// Lesson is the ID of the one that a step of that activity opens.
	Lesson string `json:"lesson,omitempty"`
	Steps  []Step `json:"steps"`
	// Before has the ratings that were known when the plan was begun. It never changes.
	Before map[Skill]int `json:"before"`
}

// sound reports whether a plan from a file can be shown and played.
func (p *Plan) sound() bool {
	const mostSteps = 4
	activities := []Activity{WarmUp, Train, Mistakes, Lesson, RealGame}
	return slices.Contains(Skills(), p.Skill) && len(p.Steps) <= mostSteps &&
		!slices.ContainsFunc(p.Steps, func(s Step) bool {
			return !slices.Contains(activities, s.Activity) || s.Done < 0 || s.Left() < 0
		})
}

// Next returns the index of the first step that is not done, or -1.
func (p *Plan) Next() int {
	return slices.IndexFunc(p.Steps, func(s Step) bool { return s.Left() > 0 })
}

// Minutes returns about how long the whole plan takes.
func (p *Plan) Minutes() (minutes int) {
	for _, step := range p.Steps {
		minutes += step.Minutes
	}
	return minutes
}

// Mode returns the game that tests the plan's skill.
func (p *Plan) Mode() seat.Mode {
	switch p.Skill {
	case Digging:
		return seat.Dig
	case Spins, Attack, PerfectClears:
		return seat.Ultra
	default:
		return seat.Sprint
	}
}

// Waiting is what else a player has to do.
type Waiting struct {
	// Mistakes counts those that are due.
	Mistakes int
	// Lesson is the ID of the first that is not done, or "". CourseBegun says that one before it is done.
	Lesson      string
	CourseBegun bool
}

// Begun reports whether a day's plan has been begun.
func (p *Profile) Begun(day seat.Day) bool { return p.Today.Day == day && len(p.Today.Steps) > 0 }

// PlanFor returns a day's plan. Until that is begun, it follows what is learnt of the player.
// A beginner starts with a lesson, and a practised player is not sent to the first.
func (p *Profile) PlanFor(day seat.Day, waiting Waiting) Plan {
	const placements, exercises, mostMistakes, beginnersGames = 12, 6, 3, 10
	if p.Begun(day) {
		return p.Today
	}
	plan := Plan{Day: day, Lesson: waiting.Lesson, Before: p.Ratings()}
	plan.Skill, plan.Reason = p.skillToTrain()
	train := Step{Activity: Train, Minutes: 4, Count: exercises}
	if plan.Skill == Finesse {
		train.Count = 3 * placements
	}
	warmUp := Step{Activity: WarmUp, Minutes: 1, Count: placements}
	mistakes := Step{Activity: Mistakes, Minutes: 2, Count: min(waiting.Mistakes, mostMistakes)}
	lesson := Step{Activity: Lesson, Minutes: 2, Count: 1}
	game := Step{Activity: RealGame, Minutes: 3, Count: 1}
	beginner := waiting.Lesson != "" && p.Games < beginnersGames
	switch {
	case beginner && mistakes.Count > 0:
		plan.Steps = []Step{lesson, train, mistakes, game}
	case beginner:
		plan.Steps = []Step{lesson, warmUp, train, game}
	case mistakes.Count > 0:
		plan.Steps = []Step{warmUp, train, mistakes, game}
	case waiting.Lesson != "" && waiting.CourseBegun:
		plan.Steps = []Step{warmUp, train, lesson, game}
	default:
		train.Minutes, train.Count = 6, train.Count*3/2
		plan.Steps = []Step{warmUp, train, game}
	}
	return plan
}

// skillToTrain prefers a clear weakness, then a skill that has no rating, and then the one left longest undrilled.
func (p *Profile) skillToTrain() (Skill, Reason) {
	if skill, found := p.Weakest(); found {
		return skill, IsWeakest
	}
	// A newcomer meets them in this order. The warm-up sees to finesse.
	skills := []Skill{Stacking, Digging, Speed, Spins, Attack, PerfectClears}
	if i := slices.IndexFunc(skills, func(s Skill) bool { return !p.Standing(s).Known() }); i >= 0 {
		return skills[i], IsUnknown
	}
	byLatest := func(a, b Skill) int { return p.Drilled[a].Latest.Compare(p.Drilled[b].Latest) }
	return slices.MinFunc(skills, byLatest), InItsTurn
}

// Begin fixes a plan for its day, unless that has one.
func (p *Profile) Begin(plan Plan) {
	if p.Begun(plan.Day) {
		return
	}
	p.Streak = p.DaysInARow(plan.Day) + 1
	p.Today = plan
	p.Today.Steps = slices.Clone(plan.Steps)
}

// Advance counts so many more of an activity as done, in the plan that was last begun.
func (p *Profile) Advance(activity Activity, by int) {
	for i := range p.Today.Steps {
		if step := &p.Today.Steps[i]; step.Activity == activity {
			step.Done += min(by, step.Left())
		}
	}
}

// DaysInARow returns the streak, which lasts through the day after its last.
func (p *Profile) DaysInARow(today seat.Day) int {
	if p.Begun(today) || p.Begun(today-1) {
		return p.Streak
	}
	return 0
}
