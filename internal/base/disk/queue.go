package disk

import "sync"

// queue runs tasks one at a time, in order. Unlike a channel it has no limit, so
// adding a task never blocks a frame, even if the disk hangs.
type queue struct {
	mu      sync.Mutex
	tasks   []func()
	pending chan struct{}
}

func newQueue() *queue {
	q := &queue{pending: make(chan struct{}, 1)}
	go q.run()
	return q
}

func (q *queue) add(task func()) {
	q.mu.Lock()
	q.tasks = append(q.tasks, task)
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
		batch, q.tasks = q.tasks, batch[:0]
		q.mu.Unlock()
		for _, task := range batch {
			task()
		}
		clear(batch)
	}
}

// reached returns a channel that is closed when every task added so far is done.
func (q *queue) reached() <-chan struct{} {
	done := make(chan struct{})
	q.add(func() { close(done) })
	return done
}

func (q *queue) close() { close(q.pending) }
