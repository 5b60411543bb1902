// Package job runs slow work on a goroutine of its own, so that the game keeps drawing.
package job

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// wakeEvery limits how often progress wakes the loop, so that drawing leaves the cores to the work.
const wakeEvery = 100 * time.Millisecond

// Runner starts jobs for one loop. Jobs of a nil Runner wake nobody.
type Runner struct {
	wake    func()
	running sync.WaitGroup
}

// NewRunner returns a runner that calls wake, from a job's goroutine, when the job has progressed or ended.
func NewRunner(wake func()) *Runner { return &Runner{wake: wake} }

// Wait blocks until every job has ended, including those that were cancelled.
func (r *Runner) Wait() { r.running.Wait() }

// Result is what a job's work returned.
type Result[T any] struct {
	Value T
	Err   error
}

// Job is work that has been started. A nil Job has no result.
type Job[T any] struct {
	cancel   context.CancelFunc
	progress atomic.Uint32 // the bits of a float32
	result   chan Result[T]
	done     chan struct{}
}

// Start runs work. Once that returns, with a value or an error, the job has a result and wakes the loop.
func Start[T any](r *Runner, work func(context.Context) (T, error)) *Job[T] {
	if r == nil {
		r = NewRunner(func() {})
	}
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job[T]{cancel: cancel, result: make(chan Result[T], 1), done: make(chan struct{})}
	var wokenAt time.Time
	ctx = WithProgress(ctx, func(share float32) {
		j.progress.Store(math.Float32bits(share))
		if time.Since(wokenAt) >= wakeEvery {
			wokenAt = time.Now()
			r.wake()
		}
	})
	r.running.Go(func() {
		defer close(j.done)
		defer cancel()
		value, err := work(ctx)
		if ctx.Err() == nil {
			j.result <- Result[T]{value, err}
			r.wake()
		}
	})
	return j
}

// Take returns the result if it has come. It does so only once, and never waits.
func (j *Job[T]) Take() (result Result[T], ok bool) {
	if j != nil {
		select {
		case result, ok = <-j.result:
		default:
		}
	}
	return result, ok
}

// Cancel stops the work without waiting for it. Work that is cancelled before it returns gives no result.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// Done returns a channel that is closed when the work has ended. The job must not be nil.
func (j *Job[T]) Done() <-chan struct{} { return j.done }

// Progress returns the share of the work that was last reported done, from 0 to 1. The job must not be nil.
func (j *Job[T]) Progress() float32 { return math.Float32frombits(j.progress.Load()) }

// Wait blocks until the work has ended.
func (j *Job[T]) Wait() {
	if j != nil {
		<-j.done
	}
}

type progressKey struct{}

// WithProgress returns a context for work that reports to a function. A job's context has one already.
func WithProgress(ctx context.Context, report func(share float32)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// Report says what share of the work is done, from 0 to 1, if anyone asked. One goroutine at a time may call it.
func Report(ctx context.Context, share float32) {
	if report, ok := ctx.Value(progressKey{}).(func(float32)); ok {
		report(share)
	}
}
