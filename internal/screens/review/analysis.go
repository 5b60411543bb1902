package review

import (
	"context"
	"sort"
	"sync"

	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/teach/review"
)

// analysis is one seat's review as it fills in. The goroutine that grades only adds to arrived.
type analysis struct {
	report review.Report
	// values has each move's value for the chart, and flagged the indexes of the inaccuracies and worse.
	values  []float32
	flagged []int
	marks   []review.Mark // of the flagged moves
	// done is the share of the replay that is graded.
	done     float32
	complete bool
	err      error

	grading *job.Job[*review.Report]
	mu      sync.Mutex
	arrived []review.Move // guarded by mu
}

// analyse starts grading a seat.
func analyse(jobs *job.Runner, viewer *play.Viewer, seat int) *analysis {
	a := new(analysis)
	a.grading = job.Start(jobs, func(ctx context.Context) (*review.Report, error) {
		return review.Run(ctx, viewer, seat, review.Options{Graded: func(m review.Move, done float32) {
			a.mu.Lock()
			a.arrived = append(a.arrived, m)
			a.mu.Unlock()
			job.Report(ctx, done)
		}})
	})
	return a
}

// update takes in the moves that have been graded, and reports whether that completed the review.
func (a *analysis) update() (completed bool) {
	if a.complete {
		return false
	}
	result, completed := a.grading.Take()
	a.mu.Lock()
	moves := a.arrived
	a.arrived = nil
	a.mu.Unlock()
	for _, m := range moves {
		if m.Flagged() {
			a.flagged, a.marks = append(a.flagged, len(a.values)), append(a.marks, m.Mark())
		}
		a.report.Add(m)
		a.values = append(a.values, float32(m.Value))
	}
	a.done = a.grading.Progress()
	if completed {
		a.done, a.complete, a.err = 1, true, result.Err
	}
	if result.Value != nil {
		a.report = *result.Value // which also has what is known only at the end
	}
	return completed
}

// flaggedFrom returns the next flagged move after one, or the last before it. It goes round at
// the ends only once the review is complete, since until then the next may be on its way.
func (a *analysis) flaggedFrom(move int, forward bool) (found int, ok bool) {
	i := sort.SearchInts(a.flagged, move) - 1
	if forward {
		i = sort.SearchInts(a.flagged, move+1)
	}
	count := len(a.flagged)
	if count == 0 || (!a.complete && (i < 0 || i == count)) {
		return 0, false
	}
	return a.flagged[(i+count)%count], true
}

// moveAt returns the move that was being made at a moment, or the last that is graded.
func (a *analysis) moveAt(ms int) int {
	moves := a.report.Moves
	return min(sort.Search(len(moves), func(i int) bool { return moves[i].LockedAt > ms }), len(moves)-1)
}

// Game holds the reviews of one game's seats, so that none is made twice. Its zero value has none.
type Game struct {
	seats map[int]*analysis
}

// stop cancels the reviews that are not complete, and forgets them.
func (g *Game) stop() {
	for seat, a := range g.seats {
		if !a.complete {
			a.grading.Cancel()
			delete(g.seats, seat)
		}
	}
}
