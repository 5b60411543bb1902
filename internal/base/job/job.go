// Package job runs slow work on a goroutine of its own, for a screen that must keep drawing.
package job

import "context"

// Job is work that has been started. A nil Job has no result.
type Job[T any] struct {
	cancel context.CancelFunc
	result chan T
	done   chan struct{}
}

// Start runs work, and calls wake from its goroutine once there is a result. Work that returns an error has none.
func Start[T any](wake func(), work func(context.Context) (T, error)) *Job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job[T]{cancel, make(chan T, 1), make(chan struct{})}
	go func() {
		defer close(j.done)
		defer cancel()
		if result, err := work(ctx); err == nil {
			j.result <- result
			wake()
		}
	}()
	return j
}

// Take returns the result if it has come. It does so only once, and never waits.
func (j *Job[T]) Take() (result T, ok bool) {
	if j != nil {
		select {
		case result, ok = <-j.result:
		default:
		}
	}
	return result, ok
}

// Cancel stops the work, without waiting for it.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// Done returns a channel that is closed when the work has ended. The job must not be nil.
func (j *Job[T]) Done() <-chan struct{} { return j.done }

// Wait blocks until the work has ended.
func (j *Job[T]) Wait() {
	if j != nil {
		<-j.done
	}
}
