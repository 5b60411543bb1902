package store

import "maps"

const learningName = "learning.json"

func learningFormat() format[learningFile] { return jsonFormat[learningFile](1<<20, "\t") }

// learningFile is learning.json.
type learningFile struct {
	versioned
	Progress map[string]int `json:"progress"`
}

func (f *learningFile) tidy() {
	if f.Progress == nil {
		f.Progress = map[string]int{}
	}
}

// Learning is the player's progress in Learn, as numbers by key. A key starts with its area, as in
// "lesson.hold". Call its methods from one goroutine.
type Learning struct {
	file *document[learningFile]
	// loaded is closed once values has been read.
	loaded chan struct{}
	values map[string]int
}

// Learning returns the player's progress. The first call starts reading it.
func (s *Store) Learning() *Learning {
	if s.learning == nil {
		l := &Learning{file: s.progress, loaded: make(chan struct{})}
		s.learning = l
		s.writer.Enqueue(func() {
			l.file.sync()
			l.values = maps.Clone(l.file.latest.Load().Progress)
			close(l.loaded)
			s.writer.Wake()
		})
	}
	return s.learning
}

// Ready reports whether the file has been read. Until then, the other methods wait for it.
func (l *Learning) Ready() bool { return isClosed(l.loaded) }

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// Get returns a key's number, or zero if it has none.
func (l *Learning) Get(key string) int {
	<-l.loaded
	return l.values[key]
}

// Set changes a key's number, and saves it.
func (l *Learning) Set(key string, value int) { l.change(key, func(int) int { return value }) }

// Raise sets a key's number unless it is higher already. Use it for a best, so that
// a second copy of the game cannot replace the best with its own lower one.
func (l *Learning) Raise(key string, value int) {
	l.change(key, func(old int) int { return max(old, value) })
}

// batch makes many changes with one write. change is called now, and again on another goroutine for the file.
func (l *Learning) batch(change func(Numbers)) {
	<-l.loaded
	change(l.values)
	l.file.change(func(f *learningFile) { change(f.Progress) })
}

// Increment adds one to a key's number. Use it for a count, so that two copies of the game both add to it.
func (l *Learning) Increment(key string) { l.change(key, func(old int) int { return old + 1 }) }

func (l *Learning) change(key string, next func(old int) int) {
	old := l.Get(key)
	if value := next(old); value != old {
		l.values[key] = value
		l.file.change(func(f *learningFile) { f.Progress[key] = next(f.Progress[key]) })
	}
}

// Numbers is progress that is only in memory.
type Numbers map[string]int

// Get returns a key's number, or zero if it has none.
func (n Numbers) Get(key string) int { return n[key] }

// Set changes a key's number.
func (n Numbers) Set(key string, value int) { n[key] = value }
