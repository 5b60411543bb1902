package disk

import "sync"

// queue runs jobs one at a time, in order. Unlike a channel it has no limit, so
// adding a job never blocks a frame, even if the disk hangs.
type queue struct {
	mu      sync.Mutex
	jobs    []func()
	pending chan struct{}
}

func newQueue() *queue {
	q := &queue{pending: make(chan struct{}, 1)}
	go q.run()
	return q
}

func (q *queue) add(job func()) {
	q.mu.Lock()
	q.jobs = append(q.jobs, job)
	q.mu.Unlock()
	select {
	case q.pending <- struct{}{}:
	default:
	}
}

func (q *queue) run() {
	var batch []func()
	for range q.pending {
		q.mu.Lock()
		batch, q.jobs = q.jobs, batch[:0]
		q.mu.Unlock()
		for _, job := range batch {
			job()
		}
		clear(batch)
	}
}

// wait returns when every job added so far is done.
func (q *queue) wait() {
	done := make(chan struct{})
	q.add(func() { close(done) })
	<-done
}

func (q *queue) close() { close(q.pending) }
