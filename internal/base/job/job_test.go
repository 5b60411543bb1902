package job_test

import (
	"context"
	"errors"
	"testing"

	"minofall/internal/base/job"
)

func TestAResultIsTakenOnceAndNeverWaitedFor(t *testing.T) {
	gate, wakes := make(chan int), 0
	jobs := job.NewRunner(func() { wakes++ })
	j := job.Start(jobs, func(context.Context) (int, error) { return <-gate, nil })
	if _, ok := j.Take(); ok {
		t.Fatal("there is a result before the work has ended")
	}
	gate <- 7
	jobs.Wait()
	if got, ok := j.Take(); !ok || got.Value != 7 || wakes != 1 {
		t.Errorf("got %v, %t, after %d wakes", got, ok, wakes)
	}
	if _, ok := j.Take(); ok {
		t.Error("the result came twice")
	}
}

func TestAFailedJobWakesTheLoopWithItsError(t *testing.T) {
	failure, wakes := errors.New("no room"), 0
	j := job.Start(job.NewRunner(func() { wakes++ }), func(context.Context) (int, error) { return 0, failure })
	j.Wait()
	if got, ok := j.Take(); !ok || !errors.Is(got.Err, failure) || wakes != 1 {
		t.Errorf("got %v, %t, after %d wakes", got, ok, wakes)
	}
}

func TestProgressWakesTheLoopBeforeTheEnd(t *testing.T) {
	woken, gate := make(chan struct{}, 2), make(chan int)
	j := job.Start(job.NewRunner(func() { woken <- struct{}{} }), func(ctx context.Context) (int, error) {
		job.Report(ctx, 0.25)
		return <-gate, nil
	})
	<-woken
	if got := j.Progress(); got != 0.25 {
		t.Errorf("the progress is %v", got)
	}
	close(gate)
}

func TestCancelledWorkHasNoResult(t *testing.T) {
	jobs := job.NewRunner(func() { t.Error("it woke the loop") })
	running := job.Start(jobs, func(ctx context.Context) (int, error) {
		<-ctx.Done()
		return 7, ctx.Err()
	})
	for _, j := range []*job.Job[int]{running, nil} {
		j.Cancel()
		j.Wait()
		if _, ok := j.Take(); ok {
			t.Error("there is a result")
		}
	}
}
