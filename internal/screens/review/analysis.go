package review

import (
	"context"
	"slices"
	"sort"
	"sync"

	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/teach/match"
	"minofall/internal/teach/review"
)

// part is what is graded at once: a seat's round of a match, or the whole of a solo game.
type part struct{ seat, round int }

// findings is what is known once a part is graded.
type findings struct {
	report  *review.Report
	moments []match.Moment
}

// analysis is one part's review as it fills in. The goroutine that grades only adds to arrived.
type analysis struct {
	report review.Report
	// values has each move's value for the chart, and flagged the indexes of the inaccuracies and worse.
	values  []float32
	flagged []int
	// moments are those that decided a round, once it is graded.
	moments []match.Moment
	// tried has the indexes of the moves that the player has made again.
	tried map[int]bool
	// done is the share of the part that is graded.
	done     float32
	complete bool
	err      error

	grading *job.Job[findings]
	mu      sync.Mutex
	arrived []review.Move // guarded by mu
}

// analyse starts grading a seat's game or, unless it is nil, one round. workers is as in [review.Options].
func analyse(jobs *job.Runner, viewer *play.Viewer, seat int, round *match.Round, workers int) *analysis {
	a := &analysis{tried: map[int]bool{}}
	rules := viewer.Battle().Seat(seat).Game().Rules()
	a.grading = job.Start(jobs, func(ctx context.Context) (found findings, err error) {
		options := review.Options{Workers: workers, Graded: func(m review.Move, done float32) {
			a.mu.Lock()
			a.arrived = append(a.arrived, m)
			a.mu.Unlock()
			job.Report(ctx, done)
		}}
		if round == nil {
			found.report, err = review.Run(ctx, viewer, seat, options)
			return found, err
		}
		found.report, err = round.Game(ctx, viewer, seat).Review(ctx, options)
		if err == nil {
			found.moments = round.Moments(rules, seat, found.report.Moves)
		}
		return found, err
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
			a.flagged = append(a.flagged, len(a.values))
		}
		a.report.Add(m)
		a.values = append(a.values, float32(m.Value))
	}
	a.done = a.grading.Progress()
	if completed {
		a.done, a.complete, a.err = 1, true, result.Err
	}
	if found := result.Value; found.report != nil {
		a.report, a.moments = *found.report, found.moments // that report also has what is known only at the end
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

// momentOf returns the index of the moment that begins at a move, or -1.
func (a *analysis) momentOf(move int) int {
	return slices.IndexFunc(a.moments, func(m match.Moment) bool { return m.Move == move })
}

// opening returns the move to show first, or false while a better one may yet be found: the weightiest
// moment of a round, or else the first mistake.
func (a *analysis) opening(isRound bool) (move int, ok bool) {
	moves := a.report.Moves
	mistake := slices.IndexFunc(a.flagged, func(i int) bool { return moves[i].Grade.IsMistake() })
	switch {
	case len(a.moments) > 0:
		return a.moments[0].Move, true
	case mistake >= 0 && !isRound:
		return a.flagged[mistake], true
	case !a.complete:
		return 0, false
	case len(a.flagged) > 0:
		return a.flagged[0], true
	default:
		return max(slices.IndexFunc(moves, func(m review.Move) bool { return m.Standing == review.Stands }), 0), true
	}
}
