package disk

import (
	"context"
	"sync"
	"sync/atomic"

	"minofall/internal/base/job"
)

// Writer runs the game's writes in order on a goroutine of its own, so that no frame
// waits for the disk. It also collects the faults that the player should see.
type Writer struct {
	wake    func()
	queue   *queue
	runner  *job.Runner
	failing atomic.Bool

	mu sync.Mutex
	// started holds the Done channel of each job begun since the last Flush.
	started []<-chan struct{}
	faults  []Fault
	// silenced holds the faults that are not to be reported again.
	silenced map[Fault]bool
}

// NewWriter starts a writer. wake is called, from any goroutine, when there is something new to show.
func NewWriter(wake func()) *Writer {
	return &Writer{wake: wake, queue: newQueue(), runner: job.NewRunner(wake), silenced: map[Fault]bool{}}
}

// Enqueue adds a task to the write queue and returns at once. Tasks run one at a time,
// so state that only tasks use needs no lock.
func (w *Writer) Enqueue(task func()) { w.queue.add(task) }

// Do adds a task to the write queue, and waits until it is done.
func (w *Writer) Do(task func()) {
	w.queue.add(task)
	<-w.queue.reached()
}

// StartJob runs slow work, such as reading every replay, outside the queue, so that it delays no write.
// The work begins once the tasks queued so far are done, and so sees what they wrote. It may queue more.
func StartJob[T any](w *Writer, work func(context.Context) (T, error)) *job.Job[T] {
	written := w.queue.reached()
	started := job.Start(w.runner, func(ctx context.Context) (T, error) {
		<-written
		return work(ctx)
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	w.started = append(w.started, started.Done())
	return started
}

// Wake tells the game that there is something new to show.
func (w *Writer) Wake() { w.wake() }

// Flush waits for the queued tasks, for the jobs, and for whatever those start in turn.
func (w *Writer) Flush() {
	for {
		<-w.queue.reached()
		w.mu.Lock()
		started := w.started
		w.started = nil
		w.mu.Unlock()
		if len(started) == 0 {
			return
		}
		for _, done := range started {
			<-done
		}
	}
}

// Close flushes the writer and stops its goroutine. Close everything that uses the writer first.
func (w *Writer) Close() {
	w.Flush()
	w.queue.close()
}
