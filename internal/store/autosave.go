package store

import (
	"cmp"
	"os"
	"sync"

	"minofall/internal/play"
)

// Autosave keeps one game's journal on disk as it grows.
type Autosave struct {
	store   *Store
	session *play.Session
	syncJob func() // made once, as a method value allocates

	mu sync.Mutex
	// whole is all of the file, so that it can be written afresh after a failure.
	whole []byte

	// Only the queue touches these.
	file    *os.File
	written int
}

func (s *Store) autosave(session *play.Session) *Autosave {
	a := &Autosave{store: s, session: session, whole: make([]byte, 0, 64<<10)}
	a.syncJob = a.sync
	session.SaveTo(func(part []byte) {
		a.mu.Lock()
		a.whole = append(a.whole, part...)
		a.mu.Unlock()
		s.queue.add(a.syncJob)
	})
	return a
}

func (a *Autosave) snapshot() []byte {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.whole
}

// sync appends what is new. After a failure, which may have left half a frame,
// it starts the file again.
func (a *Autosave) sync() {
	s, whole := a.store, a.snapshot()
	if len(whole) == a.written {
		return
	}
	s.behind = a
	var err error
	switch {
	case a.file != nil:
		_, err = a.file.Write(whole[a.written:])
		err = cmp.Or(err, a.file.Sync())
	case !s.vacateSlot():
		return
	default:
		if err = replaceFile(s.slotPath, whole); err == nil {
			s.slotHolds = ourGame
			a.file, err = os.OpenFile(s.slotPath, os.O_WRONLY|os.O_APPEND, 0)
		}
	}
	if !s.wrote(s.slotPath, err) {
		a.closeFile()
		return
	}
	a.written, s.behind = len(whole), nil
}

func (a *Autosave) closeFile() {
	if a.file != nil {
		_ = a.file.Close() // every write was synced
	}
	a.file, a.written = nil, 0
}

// Leave saves the game as it stands, to be continued.
func (a *Autosave) Leave() {
	a.session.Save()
	a.store.unfinished = a.session.Journal()
	a.store.queue.add(a.closeFile)
}

// File moves the game, finished or not, to the replays and into the records.
func (a *Autosave) File() {
	if !a.session.Match().Over() {
		a.session.Save()
	}
	// A journal only grows, so the queue can read a shallow copy in peace.
	summary, journal := Summarise(a.session.Result()), *a.session.Journal()
	a.store.queue.add(func() {
		a.closeFile()
		a.store.file(summary, &journal)
	})
}
