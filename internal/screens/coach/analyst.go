package coach

import (
	"context"
	"runtime/debug"
	"time"

	"minofall/internal/base/job"
	"minofall/internal/files/store"
	"minofall/internal/teach/progress"
	"minofall/internal/teach/review"
	"minofall/internal/view/ui"
)

const (
	// batch is how many replays are measured between two writes of the profile.
	batch = 5
	// reviewDelay is how many milliseconds the player must stay in the menus before a review takes a core.
	reviewDelay = 3000
)

// Analyst goes through the player's games in the background. It measures each, which is quick, and then reviews
// the latest few for their mistakes. It reads nothing until it is first told that there may be new games.
type Analyst struct {
	Env   *ui.Env
	Store *store.Store
	// Enabled is the player's setting.
	Enabled *bool
	Clock   func() time.Time

	stage stage
	// unseen is the replays still to measure, and earlier what is to be adopted after them.
	unseen  []string
	earlier []progress.Attempt
	// work gives a function that takes its result in. It is nil between jobs.
	work *job.Job[func()]
	// reviewAt is when reviews may begin, or zero while the analyst is stopped.
	reviewAt int
}

type stage uint8

const (
	idle stage = iota
	listing
	measuring
	reviewing
)

// LookAgain says that there may be new games.
func (a *Analyst) LookAgain() {
	a.Stop()
	a.stage = listing
}

// Stop cancels the work in hand. The next Update begins it again.
func (a *Analyst) Stop() {
	a.work.Cancel()
	a.work, a.reviewAt = nil, 0
}

// Update takes in a finished job, and starts the next. Call it only while a busy core would spoil nothing.
func (a *Analyst) Update() {
	if a.stage == idle {
		return
	}
	if a.reviewAt == 0 {
		a.reviewAt = a.Env.Now + reviewDelay
	}
	if result, done := a.work.Take(); done {
		a.work = nil
		result.Value()
	}
	if a.work != nil || !a.Store.Skills().Ready() || !a.Store.Learning().Ready() {
		return
	}
	if a.stage == measuring && len(a.unseen) == 0 {
		a.adopt()
		a.stage = reviewing
	}
	switch a.stage {
	case listing:
		a.list()
	case measuring:
		a.measure()
	default:
		a.review()
	}
}

// Schedule asks for the frame at which reviews may begin.
func (a *Analyst) Schedule(c *ui.Canvas) {
	if a.stage == reviewing && a.reviewAt > a.Env.Now {
		c.WakeIn(a.reviewAt - a.Env.Now)
	}
}

// measures reports whether the ratings may yet change.
func (a *Analyst) measures() bool { return a.stage == listing || a.stage == measuring }

func (a *Analyst) start(work func(context.Context) (takeIn func())) {
	a.work = job.Start(a.Env.Jobs, func(ctx context.Context) (func(), error) { return work(ctx), nil })
}

func (a *Analyst) list() {
	skills, files, enabled := a.Store.Skills(), a.Store, *a.Enabled
	profile := skills.Profile().Clone()
	if !profile.Adopted && a.earlier == nil {
		// This is read before the games are measured, since they change the finesse drill's figures.
		a.earlier, _ = progress.Earlier(files.Learning(), a.Clock()) // Learn reports its own faults
	}
	a.start(func(context.Context) func() {
		var unseen []string
		if enabled {
			files.AwaitWrites() // the game that has just ended may be on its way
			profile.Rename(store.OwnName(files.Dirs()))
			unseen = store.Unseen(files.Dirs(), profile)
		}
		return func() {
			if profile.Name != skills.Profile().Name {
				skills.Change(func(p *progress.Profile) { p.Rename(profile.Name) })
			}
			a.unseen, a.stage = unseen, measuring
		}
	})
}

func (a *Analyst) measure() {
	if !*a.Enabled {
		a.LookAgain()
		return
	}
	files, dirs, name := a.unseen[:min(batch, len(a.unseen))], a.Store.Dirs(), a.Store.Skills().Profile().Name
	a.start(func(ctx context.Context) func() {
		var games []store.Measured
		for i := 0; i < len(files) && ctx.Err() == nil; i++ {
			games = append(games, store.Measure(ctx, dirs, files[i], name))
		}
		return func() {
			a.unseen = a.unseen[len(files):]
			a.Store.KeepMeasured(games)
		}
	})
}

func (a *Analyst) adopt() {
	if earlier := a.earlier; !a.Store.Skills().Profile().Adopted {
		a.Store.Skills().Change(func(p *progress.Profile) { p.Adopt(earlier) })
	}
	a.earlier = nil
}

// review takes the latest game first.
func (a *Analyst) review() {
	skills, dirs := a.Store.Skills(), a.Store.Dirs()
	waiting, name := skills.Profile().Unreviewed, skills.Profile().Name
	if len(waiting) == 0 || !*a.Enabled {
		a.stage = idle
		return
	}
	if a.Env.Now < a.reviewAt || a.Store.Reviews() == nil {
		return
	}
	file, reviewed := waiting[len(waiting)-1], a.Store.Reviews()
	passOver := func() { skills.Change(func(p *progress.Profile) { p.Reviewed(file) }) }
	a.start(func(ctx context.Context) func() {
		viewer, err := store.OpenUnreviewed(ctx, dirs, file, name)
		if err != nil {
			return passOver
		}
		journal, seat := viewer.Journal(), viewer.Header().OwnSeat()
		if reviewed.Of(store.IDOf(journal, seat)) != nil {
			return passOver
		}
		defer debug.FreeOSMemory() // or the next game would be played with the search's memory still held
		report, err := review.Run(ctx, viewer, seat, review.Options{Workers: 1})
		if err != nil {
			return passOver
		}
		summary := report.Summary()
		return func() {
			a.Store.KeepReview(journal, seat, summary)
			passOver()
		}
	})
}
