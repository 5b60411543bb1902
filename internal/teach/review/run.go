package review

import (
	"context"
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
	// game that is done, from 0 to 1. It is called on the caller's goroutine.
	Graded func(move Move, done float32)
	// Workers is how many moves are graded at once. Zero leaves one core free, for drawing.
	Workers int
}

// Run is [Game.Review] for one seat of a replay. It plays a copy of the viewer, which may be used meanwhile.
func Run(ctx context.Context, viewer *play.Viewer, seat int, options Options) (*Report, error) {
	game, err := GameOf(ctx, viewer, seat)
	if err != nil {
		return nil, err
	}
	return game.Review(ctx, options)
}

// Review grades the game's placements. It returns the context's error soon after that is cancelled.
func (g Game) Review(ctx context.Context, options Options) (*Report, error) {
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
	running.Go(func() {
		defer close(toGrade)
		defer close(inOrder)
		g.EachMove(ctx, func(m Move) {
			j := &job{m, make(chan struct{})}
			inOrder <- j
			toGrade <- j
		})
	})
	for range workers {
		running.Go(func() {
			var worker grader
			for j := range toGrade {
				if ctx.Err() == nil {
					worker.grade(&j.Move)
				}
				close(j.graded)
			}
		})
	}
	report := new(Report)
	for j := range inOrder {
		<-j.graded
		if ctx.Err() != nil {
			continue
		}
		report.Add(j.Move)
		if options.Graded != nil {
			options.Graded(j.Move, float32(j.LockedAt-g.Start)/float32(max(g.Duration, 1)))
		}
	}
	running.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	report.holes.end(report.Moves)
	standing := slices.DeleteFunc(slices.Clone(report.Moves), func(m Move) bool { return m.Standing != Stands })
	report.Costs = costsOf(g.Setup, standing)
	return report, nil
}

func (g *grader) grade(m *Move) {
	if m.Opener == nil {
		m.Verdict = g.judge(m.Decision, m.Played, m.continuation)
		return
	}
	state := m.Decision.State()
	m.Verdict = Verdict{Better: m.Played, Value: g.health(&state, m.Played)}
}
