package job_test

import (
	"context"
	"testing"

	"minofall/internal/base/job"
)

func TestAResultIsTakenOnceAndNeverWaitedFor(t *testing.T) {
	gate, wakes := make(chan int), 0
	j := job.Start(func() { wakes++ }, func(context.Context) (int, error) { return <-gate, nil })
	if _, ok := j.Take(); ok {
		t.Fatal("there is a result before the work has ended")
	}
	gate <- 7
	j.Wait()
	if got, ok := j.Take(); !ok || got != 7 || wakes != 1 {
		t.Errorf("got %d, %t, after %d wakes", got, ok, wakes)
	}
	if _, ok := j.Take(); ok {
		t.Error("the result came twice")
	}
}

func TestCancelledWorkHasNoResult(t *testing.T) {
	running := job.Start(func() { t.Error("it woke the screen") }, func(ctx context.Context) (int, error) {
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
