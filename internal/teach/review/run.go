package review

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"minofall/internal/game/play"
)

// ahead is how many moves may wait to be graded or handed over.
const ahead = 32

// Options changes how a review is run. None of them changes its result.
type Options struct {
	// Graded, if not nil, is given each move in order, with its Decision, and the share of the
	// replay that is done, from 0 to 1. It is called on the goroutine that called [Run].
	Graded func(move Move, done float32)
	// Workers is how many moves are graded at once. Zero leaves one core free, for drawing.
	Workers int
}

// Run grades one seat's placements. It plays a copy of the viewer, which may be used meanwhile.
// It returns the context's error soon after that is cancelled.
func Run(ctx context.Context, viewer *play.Viewer, seat int, options Options) (*Report, error) {
	if seats := len(viewer.Header().Players); seat < 0 || seat >= seats {
		return nil, fmt.Errorf("there is no seat %d among %d", seat+1, seats)
	}
	keyings, err := keyingsOf(ctx, viewer.Journal(), seat)
	if err != nil {
		return nil, err
	}
	workers := options.Workers
	if workers <= 0 {
		workers = max(runtime.GOMAXPROCS(0)-1, 1)
	}
	type job struct {
		Move
		graded chan struct{}
	}
	// Each job goes into both channels: the workers take it from one, and the other keeps the order.
	toGrade, inOrder := make(chan *job, ahead), make(chan *job, ahead)
	var running sync.WaitGroup
	running.Add(1 + workers)
	go func() {
		defer running.Done()
		defer close(toGrade)
		defer close(inOrder)
		eachMove(ctx, viewer, seat, func(m Move) {
			if m.Piece <= len(keyings) {
				m.Standing = keyings[m.Piece-1].standing
			}
			j := &job{m, make(chan struct{})}
			inOrder <- j
			toGrade <- j
		})
	}()
	for range workers {
		go func() {
			defer running.Done()
			var g grader
			for j := range toGrade {
				if ctx.Err() == nil {
					g.grade(&j.Move)
				}
				close(j.graded)
			}
		}()
	}
	report := new(Report)
	for j := range inOrder {
		if <-j.graded; ctx.Err() != nil {
			continue
		}
		report.Add(j.Move)
		if options.Graded != nil {
			options.Graded(j.Move, float32(j.LockedAt)/float32(max(viewer.Duration(), 1)))
		}
	}
	running.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	report.holes.end(report.Moves)
	report.Costs = costsOf(&viewer.Header().Setup,
		slices.DeleteFunc(slices.Clone(report.Moves), func(m Move) bool { return m.Standing != Stands }),
		slices.DeleteFunc(keyings, func(k keying) bool { return k.standing != Stands }))
	return report, nil
}

func (g *grader) grade(m *Move) {
	if m.Opener == nil {
		m.Verdict = g.judge(m.Decision, m.Played, m.leadsToPerfect)
		return
	}
	state := m.Decision.State()
	m.Verdict = Verdict{Better: m.Played, Value: g.health(&state, m.Played)}
}
