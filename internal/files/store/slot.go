package store

import (
	"os"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/game/replay"
)

// Each running copy of the program holds the lock of one slot, and writes its games to no other slot's files.
// The first slot has current.mfr and current-online.mfr, the second current-2.mfr and current-2-online.mfr, and so on.
// An online match has a file of its own so that it leaves the local game to be continued.
const maxSlots = 16

// slot is the paths of one slot's files.
type slot struct{ local, online, stay, lock string }

func (s *Store) slot(n int) slot {
	name := disk.Numbered("current", n)
	return slot{
		local:  s.dataPath(name + replayExt),
		online: s.dataPath(name + "-online" + replayExt),
		stay:   s.dataPath(name + staySuffix),
		lock:   s.dataPath("." + name + ".lock"),
	}
}

// tryLock reports whether a slot is now ours.
// Where locking fails altogether, as on a read-only disk, it counts as ours.
func tryLock(lock *flock.Flock) bool {
	got, err := lock.TryLock()
	return got || err != nil
}

func (s *Store) useSlot(paths slot, lock *flock.Flock) {
	s.local.path, s.online.path, s.stayPath, s.slotLock = paths.local, paths.online, paths.stay, lock
}

// takeSlot takes the first free slot that has a room to go back to, or a game to continue, or else any free one.
func (s *Store) takeSlot() {
	_ = os.MkdirAll(s.dirs.Data, 0o755) // the first write will report the failure
	if s.takeSlotWithStay() {
		return
	}
	for _, withGame := range []bool{true, false} {
		for n := 1; n <= maxSlots; n++ {
			paths := s.slot(n)
			if withGame != disk.Exists(paths.local) {
				continue
			}
			lock := flock.New(paths.lock)
			if tryLock(lock) && s.loadSlot(paths, lock) {
				return
			}
			_ = lock.Close()
		}
	}
	s.loadSlot(s.slot(maxSlots+os.Getpid()), nil)
}

// loadSlot takes up what an earlier run left in a slot. It returns false if either file must be left alone.
func (s *Store) loadSlot(paths slot, lock *flock.Flock) bool {
	s.useSlot(paths, lock)
	game, localWritable := s.local.load()
	match, onlineWritable := s.online.load()
	if !localWritable || !onlineWritable {
		return false
	}
	s.unfinished, s.interrupted = game, match
	if s.stay == nil {
		s.settleInterrupted(nil)
	}
	return true
}

// retakeSlot is for when another program has removed or replaced one of the slot's files. The lock may
// have gone with it and passed to another copy of the game, and then this one moves to an empty slot.
func (s *Store) retakeSlot() {
	_ = os.MkdirAll(s.dirs.Data, 0o755) // the next write will report the failure
	if s.slotLock == nil {
		return
	}
	_ = s.slotLock.Close()
	if tryLock(s.slotLock) {
		return
	}
	for n := 1; ; n++ {
		paths := s.slot(n)
		lock := flock.New(paths.lock)
		if tryLock(lock) && !disk.Exists(paths.local) && !disk.Exists(paths.online) {
			s.useSlot(paths, lock)
			return
		}
		_ = lock.Close()
	}
}

// Unfinished returns the journal of the game that can be continued, or nil.
func (s *Store) Unfinished() *replay.Journal { return s.unfinished }

// Continue goes on saving the unfinished game, which the caller has resumed.
func (s *Store) Continue() *Autosave {
	s.unfinished = nil
	return newAutosave(&s.local)
}

// DiscardUnfinished sets the unfinished game's file aside as damaged. It is for a
// game that no longer plays as it was recorded.
func (s *Store) DiscardUnfinished() {
	s.unfinished = nil
	s.writer.Enqueue(s.local.setAside)
}

// Begin starts saving a new game. An unfinished one is filed as a replay first.
func (s *Store) Begin() *Autosave {
	if s.unfinished != nil {
		s.fileUnfinished()
	}
	return newAutosave(&s.local)
}

// fileUnfinished files the game that could have been continued.
func (s *Store) fileUnfinished() {
	journal := s.unfinished
	s.unfinished = nil
	s.writer.Enqueue(func() { s.local.summariseAndFile(journal) })
}
