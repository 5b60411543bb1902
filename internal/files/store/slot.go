package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/game/replay"
)

// A slot is a file for a game in progress (current.mfr, current-2.mfr and so on) with
// a lock. Each running copy of the program holds one slot, and writes to no other.
const maxSlots = 16

var errSlotTaken = errors.New("another file is in its place, and cannot be moved")

// slotState says what may be done with the slot's file, if there is one.
type slotState uint8

const (
	// slotUnknown: the file is damaged, or was not there at start-up. It is set aside, never overwritten.
	slotUnknown slotState = iota
	// slotOwned: the file holds a game that this run loaded or wrote.
	slotOwned
	// slotFiled: its game is in the replays folder. The file is removed once the records count it.
	slotFiled
)

func (s *Store) slotFiles(n int) (game, lock string) {
	name := disk.Numbered("current", n)
	return filepath.Join(s.dirs.Data, name+replayExt), filepath.Join(s.dirs.Data, "."+name+".lock")
}

// takeSlot takes the first free slot that holds a game, or else the first free one.
func (s *Store) takeSlot() {
	_ = os.MkdirAll(s.dirs.Data, 0o755) // the first write will report the failure
	for _, withGame := range []bool{true, false} {
		for n := 1; n <= maxSlots; n++ {
			game, lockPath := s.slotFiles(n)
			if withGame != disk.Exists(game) {
				continue
			}
			lock := flock.New(lockPath)
			// Where locking fails altogether, as on a read-only disk, the slot counts as free.
			if got, err := lock.TryLock(); (got || err != nil) && s.readSlot(game) {
				s.slotLock, s.slotPath = lock, game
				return
			}
			_ = lock.Close()
		}
	}
	s.slotPath, _ = s.slotFiles(maxSlots + os.Getpid())
}

// retakeSlot is for when another program has removed or replaced the slot's file. The lock may
// have gone with it and passed to another copy of the game, and then this one moves to an empty slot.
func (s *Store) retakeSlot() {
	_ = os.MkdirAll(s.dirs.Data, 0o755) // the next write will report the failure
	s.slotState = slotUnknown
	if s.slotLock == nil {
		return
	}
	_ = s.slotLock.Close()
	if got, err := s.slotLock.TryLock(); got || err != nil {
		return
	}
	for n := 1; ; n++ {
		game, lockPath := s.slotFiles(n)
		lock := flock.New(lockPath)
		if got, err := lock.TryLock(); (got || err != nil) && !disk.Exists(game) {
			s.slotLock, s.slotPath = lock, game
			return
		}
		_ = lock.Close()
	}
}

// readSlot loads a slot's game, and reports whether the slot may be written.
func (s *Store) readSlot(path string) bool {
	data, err := disk.ReadAtMost(path, replay.MaxBytes, replay.ErrTooLarge)
	if disk.IsMissing(path, err) {
		return true
	}
	if err != nil && !errors.Is(err, replay.ErrTooLarge) {
		s.writer.ReportUnreadable(path, err)
		return false
	}
	journal, tail, err := replay.Decode(data)
	switch {
	case errors.Is(err, replay.ErrNewer):
		s.writer.Report(disk.TooNew, filepath.Base(path))
		return false
	case err != nil:
		return s.writer.SetAside(path)
	case tail == replay.Corrupt:
		// The game continues from the part before the damage. The whole file is kept for repair.
		if !s.writer.SetAside(path) {
			return false
		}
		if data, err = replay.Encode(journal); err == nil {
			s.writer.CheckWrite(path, disk.Replace(path, data))
		}
	}
	s.unfinished, s.slotState = journal, slotOwned
	return true
}

// prepareSlot moves whatever the slot's file holds to safety, and reports whether the file may be overwritten.
func (s *Store) prepareSlot() bool {
	// Until an earlier game is filed, the slot holds the only copy of it on disk.
	s.fileGames()
	if len(s.unfiled) > 0 {
		return false
	}
	if s.slotState == slotUnknown && disk.Exists(s.slotPath) && !s.writer.SetAside(s.slotPath) {
		s.gameErr = disk.FileError(s.slotPath, errSlotTaken)
		return false
	}
	return true
}

// setSlotAside treats the slot's file as damaged.
func (s *Store) setSlotAside() {
	s.slotState, s.autosave = slotUnknown, nil
	s.prepareSlot()
}

// Unfinished returns the journal of the game that can be continued, or nil.
func (s *Store) Unfinished() *replay.Journal { return s.unfinished }

// Continue goes on saving the unfinished game, which the caller has resumed.
func (s *Store) Continue() *Autosave {
	s.unfinished = nil
	return s.newAutosave()
}

// DiscardUnfinished sets the unfinished game's file aside as damaged. It is for a
// game that no longer plays as it was recorded.
func (s *Store) DiscardUnfinished() {
	s.unfinished = nil
	s.writer.Enqueue(s.setSlotAside)
}

// Begin starts saving a new game. An unfinished one is filed as a replay first.
func (s *Store) Begin() *Autosave {
	if s.unfinished != nil {
		s.fileUnfinished()
	}
	return s.newAutosave()
}
