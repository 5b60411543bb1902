package store

import (
	"cmp"
	"os"
	"path/filepath"
	"sync"

	"minofall/internal/play"
	"minofall/internal/replay"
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

// finished is a game on its way to the replays folder.
type finished struct {
	summary Summary
	data    []byte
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
	var err error
	if a.file != nil {
		_, err = a.file.Write(whole[a.written:])
		err = cmp.Or(err, a.file.Sync())
	} else {
		// Until an earlier game is filed, the slot holds the only copy of it on disk.
		if s.fileGames(); len(s.unfiled) > 0 {
			return
		}
		if err = replaceFile(s.slotPath, whole); err == nil {
			a.file, err = os.OpenFile(s.slotPath, os.O_WRONLY|os.O_APPEND, 0)
		}
	}
	if a.written = len(whole); !s.wrote(s.slotPath, err) {
		a.closeFile()
	}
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
	s, game := a.store, finished{Summarise(a.session.Result()), a.snapshot()}
	s.queue.add(func() {
		a.closeFile()
		s.unfiled = append(s.unfiled, game)
		s.fileGames()
	})
}

// fileGames files what is waiting, and then empties the slot.
func (s *Store) fileGames() {
	if len(s.unfiled) == 0 {
		return
	}
	locked(s.Data, func() {
		for len(s.unfiled) > 0 && s.fileGame(s.unfiled[0]) {
			s.unfiled = s.unfiled[1:]
		}
	})
	if len(s.unfiled) == 0 {
		_ = os.Remove(s.slotPath) // if it stays, filing it again changes nothing
	}
}

// fileGame can be repeated, after a crash, without counting a game twice.
func (s *Store) fileGame(game finished) bool {
	if game.summary.Duration == 0 && game.summary.Pieces == 0 {
		return true // it never began
	}
	path := filepath.Join(s.Replays(), game.summary.fileName())
	if !holdsGame(path, game.summary) {
		path = freePath(path)
		if !s.wrote(path, replaceFile(path, game.data)) {
			return false
		}
	}
	game.summary.File = filepath.Base(path)
	s.addRecord(game.summary)
	s.appendToIndex([]Summary{game.summary})
	return true
}

func holdsGame(path string, game Summary) bool {
	journal, _, err := ReadReplay(path)
	return err == nil && journal.Header.Started.Equal(game.Started) && journal.Duration() >= game.Duration
}

// ReadReplay reads a journal from anywhere.
func ReadReplay(path string) (*replay.Journal, replay.Tail, error) {
	data, err := readAtMost(path, replay.MaxBytes, replay.ErrTooLarge)
	if err != nil {
		return nil, replay.Whole, err
	}
	journal, tail, err := replay.Decode(data)
	if err != nil {
		return nil, tail, fileError(path, err)
	}
	return journal, tail, nil
}
