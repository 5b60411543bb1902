package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"minofall/internal/play"
	"minofall/internal/replay"
)

// Each running copy of the game holds one slot, and only writes that slot's game in progress.
const slots = 16

// slotContent says what may be done with the slot's file, if there is one.
type slotContent uint8

const (
	// unknownGame is never overwritten: it is damaged, or it could not be seen at the start.
	unknownGame slotContent = iota
	ourGame
	filedGame
)

func (d Dirs) slotFiles(n int) (game, lock string) {
	name := numbered("current", n)
	return filepath.Join(d.Data, name+replayExt), filepath.Join(d.Data, "."+name+".lock")
}

// takeSlot takes the first free slot that holds a game, or else the first free one.
func (s *Store) takeSlot() {
	_ = os.MkdirAll(s.Data, 0o755) // the first write will report the failure
	for _, withGame := range []bool{true, false} {
		for n := 1; n <= slots; n++ {
			game, lockPath := s.slotFiles(n)
			if withGame != exists(game) {
				continue
			}
			lock := flock.New(lockPath)
			// Where no lock can be had at all, as on a read-only disk, the slot counts as free.
			if got, err := lock.TryLock(); (got || err != nil) && s.readSlot(game) {
				s.slot, s.slotPath = lock, game
				return
			}
			_ = lock.Close()
		}
	}
	s.slotPath, _ = s.slotFiles(slots + os.Getpid())
}

// readSlot loads a slot's game, and reports whether the slot may be written.
func (s *Store) readSlot(path string) bool {
	data, err := readAtMost(path, replay.MaxBytes, replay.ErrTooLarge)
	if isMissing(path, err) {
		return true
	}
	if err != nil && !errors.Is(err, replay.ErrTooLarge) {
		s.report(CannotRead, briefly(path, err))
		return false
	}
	journal, tail, err := replay.Decode(data)
	switch {
	case errors.Is(err, replay.ErrNewer):
		s.report(TooNew, filepath.Base(path))
		return false
	case err != nil:
		return s.setAside(path)
	case tail == replay.Corrupt:
		// The good part plays on; the whole stays for whoever can mend it.
		if !s.setAside(path) {
			return false
		}
		if data, err = replay.Encode(journal); err == nil {
			s.wrote(path, replaceFile(path, data))
		}
	}
	s.unfinished, s.slotHolds = journal, ourGame
	return true
}

// vacateSlot reports whether a game may be written over what the slot holds.
func (s *Store) vacateSlot() bool {
	// Until an earlier game is filed, the slot holds the only copy of it on disk.
	s.fileGames()
	if len(s.unfiled) > 0 {
		return false
	}
	return s.slotHolds != unknownGame || !exists(s.slotPath) || s.setAside(s.slotPath)
}

// disownSlot sets aside a game that no longer plays as it was recorded.
func (s *Store) disownSlot() {
	s.slotHolds, s.behind = unknownGame, nil
	s.vacateSlot()
}

// Unfinished returns the journal of the game that can be continued, or nil.
func (s *Store) Unfinished() *replay.Journal { return s.unfinished }

// Continue resumes the unfinished game and goes on saving it.
func (s *Store) Continue() (*play.Session, *Autosave, error) {
	journal := s.unfinished
	s.unfinished = nil
	session, err := play.Resume(journal)
	if err != nil {
		s.queue.add(s.disownSlot)
		return nil, nil, err
	}
	return session, s.autosave(session), nil
}

// Begin starts saving a new game. An unfinished one is filed as a replay first.
func (s *Store) Begin(session *play.Session) *Autosave {
	if s.unfinished != nil {
		s.fileUnfinished()
	}
	return s.autosave(session)
}
