package review

import (
	"context"
	"sort"
	"sync"
	"time"

	"minofall/internal/game/play"
	"minofall/internal/teach/review"
)

// wakeEvery limits how often new grades redraw the screen, so that drawing leaves the cores to grading.
const wakeEvery = 100 * time.Millisecond

// analysis is one seat's review as it fills in. Only update joins it to the goroutine that grades.
type analysis struct {
	report review.Report
	// values has each move's value for the chart, and flagged the indexes of the inaccuracies and worse.
	values  []float32
	flagged []int
	progress

	cancel context.CancelFunc
	mu     sync.Mutex
	// These are guarded by mu.
	arrived []review.Move
	latest  progress
}

// progress is how far grading has got, and what it has found once it has ended.
type progress struct {
	// done is the share of the replay that is graded.
	done     float32
	complete bool
	err      error
	// final also has what is known only at the end.
	final *review.Report
}

// analyse starts grading a seat on other goroutines.
func analyse(viewer *play.Viewer, seat int, wake func()) *analysis {
	ctx, cancel := context.WithCancel(context.Background())
	a := &analysis{cancel: cancel}
	go func() {
		defer cancel()
		var woken time.Time
		report, err := review.Run(ctx, viewer, seat, review.Options{Graded: func(m review.Move, done float32) {
			a.mu.Lock()
			a.arrived, a.latest.done = append(a.arrived, m), done
			a.mu.Unlock()
			if time.Since(woken) > wakeEvery {
				woken = time.Now()
				wake()
			}
		}})
		if ctx.Err() == nil {
			a.mu.Lock()
			a.latest = progress{done: 1, complete: true, err: err, final: report}
			a.mu.Unlock()
			wake()
		}
	}()
	return a
}

// update takes in the moves that have been graded, and reports whether that completed the review.
func (a *analysis) update() (completed bool) {
	a.mu.Lock()
	moves, latest := a.arrived, a.latest
	a.arrived = nil
	a.mu.Unlock()
	for _, m := range moves {
		if m.Flagged() {
			a.flagged = append(a.flagged, len(a.values))
		}
		a.report.Add(m)
		a.values = append(a.values, float32(m.Value))
	}
	completed = latest.complete && !a.complete
	if a.progress = latest; completed && a.final != nil {
		a.report = *a.final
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
			a.cancel()
			delete(g.seats, seat)
		}
	}
}
