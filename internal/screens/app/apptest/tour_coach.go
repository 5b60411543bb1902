package apptest

import (
	"fmt"

	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
)

// plantMonth gives the player a month of games, in which all but their digging has improved.
func (r *Rig) plantMonth() {
	now := r.now
	r.Store.Skills().Change(func(p *progress.Profile) {
		for day := range 28 {
			gain, name := day+day%3*4, fmt.Sprint(day)
			p.Add(seat.Ultra, progress.Replay{File: name, Digest: name}, &progress.Game{
				Started: now.AddDate(0, 0, day-28), Tallies: map[progress.Skill]progress.Tally{
					progress.Speed:    {Count: 200 * (900 - 6*gain), Of: 200},
					progress.Finesse:  {Count: 50 - gain, Of: 200},
					progress.Stacking: {Count: 6 - gain/10, Of: 200}, progress.Digging: {Count: 9 - gain/16, Of: 70},
					progress.Spins: {Count: 7 + gain/6, Of: 28}, progress.Attack: {Count: 85 + gain, Of: 200},
				},
			})
			p.Reviewed(name)
		}
	})
}

// tourCoach starts and ends on the title screen.
func (r *Rig) tourCoach(see func(screen, state string)) {
	r.Tap("G")
	see("coach", "new")
	r.plantMonth()
	see("coach", "")
	r.Open("Warm up")
	r.HitTarget(false)
	r.Tap("Esc")
	see("coach", "begun")
	r.Tap("Enter")
	for range r.Store.Skills().Profile().Today.Steps[0].Left() {
		r.HitTarget(false)
	}
	see("drill", "done")
	r.Tap("Esc")
	r.Open(r.Store.Skills().Profile().Today.Mode().Spec().Name)
	r.Wait(Countdown)
	for range 12 {
		r.Place()
		r.Wait(150)
	}
	r.TopOut()
	r.AwaitResults()
	see("results", "today")
	r.Open("Back to Today")
	now := r.now
	r.Store.Skills().Change(func(p *progress.Profile) {
		for _, step := range p.Today.Steps {
			p.Advance(step.Activity, step.Count)
		}
		for i := range 5 * len(progress.Skills()) {
			p.Record(progress.Attempt{Skill: progress.Skills()[i/5], Rating: 1200, Solved: i%4 > 0, At: now})
		}
	})
	see("coach", "done")
	r.Tap("Esc")
}
