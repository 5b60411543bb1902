package disk

import (
	"sync"
	"sync/atomic"
)

// Writer runs the game's writes in order on a goroutine of its own, so that no frame
// waits for the disk. It also collects the faults that the player should see.
type Writer struct {
	wake    func()
	queue   *queue
	failing atomic.Bool

	mu sync.Mutex
	// background has a channel for each call of Background since the last Flush, which closes when its work is done.
	background []chan struct{}
	faults     []Fault
	// silenced holds the faults that are not to be reported again.
	silenced map[Fault]bool
}

// NewWriter starts a writer. wake is called, from any goroutine, when there is something new to show.
func NewWriter(wake func()) *Writer {
	return &Writer{wake: wake, queue: newQueue(), silenced: map[Fault]bool{}}
}

// Enqueue adds a job to the write queue and returns at once. Jobs run one at a time,
// so state that only jobs use needs no lock.
func (w *Writer) Enqueue(job func()) { w.queue.add(job) }

// Do adds a job to the write queue, and waits until it is done.
func (w *Writer) Do(job func()) {
	w.queue.add(job)
	w.queue.wait()
}

// Background runs slow work, such as reading every replay, on a new goroutine, so
// that it cannot delay the queue. The work may end by enqueuing a job.
func (w *Writer) Background(work func()) {
	done := make(chan struct{})
	w.mu.Lock()
	w.background = append(w.background, done)
	w.mu.Unlock()
	go func() {
		defer close(done)
		work()
	}()
}

// Wake tells the game that there is something new to show.
func (w *Writer) Wake() { w.wake() }

// Flush waits for the queued jobs, for the background work, and for whatever those start in turn.
func (w *Writer) Flush() {
	for {
		w.queue.wait()
		w.mu.Lock()
		begun := w.background
		w.background = nil
		w.mu.Unlock()
		if len(begun) == 0 {
			return
		}
		for _, done := range begun {
			<-done
		}
	}
}

// Close flushes the writer and stops its goroutine. Close everything that uses the writer first.
func (w *Writer) Close() {
	w.Flush()
	w.queue.close()
}
