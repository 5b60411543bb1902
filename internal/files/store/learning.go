package store

import (
	"maps"
	"path/filepath"
)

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
	file document[learningFile, *learningFile]
	// loaded is closed once values has been read.
	loaded chan struct{}
	values map[string]int
}

// Learning returns the player's progress. The first call starts reading it.
func (s *Store) Learning() *Learning {
	if s.learning == nil {
		l := &Learning{loaded: make(chan struct{}), file: document[learningFile, *learningFile]{
			path: filepath.Join(s.dirs.Data, "learning.json"), version: 1, megabytes: 1, indent: "\t", writer: s.writer,
		}}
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

// Ready reports whether the file has been read. Until then, Get and Set wait for it.
func (l *Learning) Ready() bool {
	select {
	case <-l.loaded:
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

// Set changes a key's number, and saves it off the frame's path.
func (l *Learning) Set(key string, value int) {
	if l.Get(key) != value {
		l.values[key] = value
		l.file.change(func(f *learningFile) { f.Progress[key] = value })
	}
}

// close says why the progress could not be saved. A nil Learning has nothing to write.
func (l *Learning) close() error {
	if l == nil {
		return nil
	}
	return l.file.close()
}
