package store

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"minofall/internal/replay"
)

// FaultKind is a way in which a file can let the player down.
type FaultKind uint8

// The faults.
const (
	// BadSetting: one setting fell back to its default.
	BadSetting FaultKind = iota
	// SetAside: a damaged file was moved out of the way.
	SetAside
	// TooNew: a file from a newer version was left alone.
	TooNew
	CannotRead
	CannotWrite
)

// Fault is something that the player should be told in one line.
type Fault struct {
	Kind FaultKind
	// Detail names the file and the cause.
	Detail string
}

// Store is the player's files while the game runs. Its methods are for one
// goroutine and never wait for a write: those happen in order on another.
type Store struct {
	Dirs
	wake func()

	queue *queue
	// Long reads run beside the queue, so that they never hold up an autosave.
	reading     sync.WaitGroup
	alive       context.Context
	stopReading context.CancelFunc

	mu     sync.Mutex
	faults []Fault
	told   map[Fault]bool

	failing    atomic.Bool
	screenshot atomic.Pointer[string]
	records    atomic.Pointer[Records]
	library    library

	settingsSaved []change

	slot       *flock.Flock
	slotPath   string
	unfinished *replay.Journal

	// After Open, only the queue touches the rest.
	slotHolds  slotContent
	rebuilding bool
	backlog
}

// backlog is what has yet to reach the disk. Each part is tried again with the
// next write of its kind, and once more at the close.
type backlog struct {
	unfiled   []finished
	behind    *Autosave
	uncounted []func(*Records)
	unsaved   []change
}

// Open starts a store. wake is called, from any goroutine, when there is something new to show.
func Open(dirs Dirs, wake func()) *Store {
	s := &Store{Dirs: dirs, wake: wake, queue: newQueue(), told: map[Fault]bool{}}
	s.alive, s.stopReading = context.WithCancel(context.Background())
	s.AcceptSettings(DefaultSettings())
	s.takeSlot()
	s.queue.add(s.updateRecords)
	if s.unfinished != nil && s.isFiled(s.unfinished) {
		s.fileUnfinished() // a crash came in the middle of filing it
	}
	return s
}

// Close waits for every write.
func (s *Store) Close() {
	s.stopReading()
	s.queue.add(s.clearBacklog)
	s.Settle()
	s.queue.close()
	if s.slot != nil {
		_ = s.slot.Close() // the lock ends with the process anyway
	}
}

func (s *Store) clearBacklog() {
	s.fileGames()
	if a := s.behind; a != nil {
		a.sync()
		a.closeFile()
	}
	if len(s.uncounted) > 0 {
		s.updateRecords()
	}
	if len(s.unsaved) > 0 {
		s.writeSettings()
	}
}

// Settle waits until the store has nothing left to do.
func (s *Store) Settle() {
	s.queue.wait()
	s.reading.Wait()
	s.queue.wait()
}

// Faults returns what has gone wrong since the last call.
func (s *Store) Faults() []Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	faults := s.faults
	s.faults = nil
	return faults
}

// Failing reports whether the latest write failed.
func (s *Store) Failing() bool { return s.failing.Load() }

// report tells the player. A file that is left alone is met again and again, but told of once.
func (s *Store) report(kind FaultKind, detail string) {
	fault := Fault{kind, detail}
	s.mu.Lock()
	if !s.told[fault] {
		s.faults = append(s.faults, fault)
	}
	s.told[fault] = kind == TooNew || kind == CannotRead
	s.mu.Unlock()
	s.wake()
}

// wrote notes how a write went. A run of failures is reported once.
func (s *Store) wrote(path string, err error) bool {
	if failedBefore := s.failing.Swap(err != nil); err != nil && !failedBefore {
		s.report(CannotWrite, briefly(path, err))
	}
	return err == nil
}
