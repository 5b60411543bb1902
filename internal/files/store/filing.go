package store

import (
	"os"
	"path/filepath"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// Filing a game takes three steps: write its replay, count it in the records, and empty the slot.
// Each can be repeated, so after a crash the game in the slot is simply filed again.

// unfiledGame is a game that is waiting to be written to the replays folder.
type unfiledGame struct {
	summary records.Summary
	data    []byte
}

// fileUnfinished files the game that could have been continued.
func (s *Store) fileUnfinished() {
	journal := s.unfinished
	s.unfinished = nil
	s.writer.Enqueue(func() {
		if summary, err := s.summarise(journal); err == nil {
			s.file(summary, journal)
		} else {
			s.setSlotAside()
		}
	})
}

func (s *Store) file(summary records.Summary, journal *replay.Journal) {
	data, err := replay.Encode(journal)
	if err != nil {
		s.setSlotAside()
		return
	}
	s.autosave = nil
	if summary.Trivial() {
		s.discard()
		return
	}
	s.unfiled = append(s.unfiled, unfiledGame{summary, data})
	s.fileGames()
	if len(s.unfiled) > 0 {
		s.updateRecords() // so that the screens see the games that are waiting
	}
}

// discard empties the slot of a game that is not worth keeping. While an earlier game
// is waiting, the slot holds that one instead.
func (s *Store) discard() {
	if len(s.unfiled) == 0 && s.slotState == slotOwned {
		_ = os.Remove(s.slotPath) // if it stays, the next run offers to continue it
	}
}

func (s *Store) fileGames() {
	if len(s.unfiled) == 0 {
		return
	}
	disk.WithLock(s.dirs.Data, func() {
		for len(s.unfiled) > 0 {
			game, written := s.writeReplay(s.unfiled[0])
			if !written {
				return
			}
			s.unfiled = s.unfiled[1:]
			s.changeRecords(func(r *records.Records) { r.Add(game) })
			s.appendToIndex(&indexEntry{game, s.stampOf(game.File)})
		}
	})
	if len(s.unfiled) == 0 && s.slotState == slotOwned {
		s.slotState = slotFiled
	}
	s.emptySlot()
}

// writeReplay writes a game's replay, and returns its summary with the file's name.
func (s *Store) writeReplay(game unfiledGame) (summary records.Summary, written bool) {
	path, alreadyWritten := disk.PathFor(s.ReplayPath(fileName(game.summary.Started, game.summary.Mode)), game.data)
	game.summary.File = filepath.Base(path)
	return game.summary, alreadyWritten || s.checkGameWrite(path, disk.Replace(path, game.data))
}

// countUnfiled adds the games that are waiting to r, under the names that their replays will have.
func (s *Store) countUnfiled(r *records.Records) {
	for _, waiting := range s.unfiled {
		game := waiting.summary
		for n := 1; game.File == "" || slices.Contains(r.Recent, game.File); n++ {
			game.File = disk.Numbered(fileName(game.Started, game.Mode), n)
		}
		r.Add(game)
	}
}

// emptySlot removes a filed game from the slot, but only once the records are written.
// If they never are, the next run finds the game in the slot and counts it.
func (s *Store) emptySlot() {
	if s.slotState == slotFiled && len(s.recordChanges) == 0 {
		_ = os.Remove(s.slotPath) // if it stays, filing it again changes nothing
		s.slotState = slotOwned
	}
}

// isFiled reports whether the replays folder already holds this journal.
func (s *Store) isFiled(journal *replay.Journal) bool {
	path := s.ReplayPath(fileName(journal.Header.Started, journal.Header.Mode))
	if !disk.Exists(path) {
		return false
	}
	data, err := replay.Encode(journal)
	_, alreadyWritten := disk.PathFor(path, data)
	return err == nil && alreadyWritten
}
