package store

import (
	"bytes"
	"errors"
	"fmt"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// backlog is what has not reached the disk yet. Each part is tried again with the
// next write of its kind, and once more by Unsaved and Close.
type backlog struct {
	unfiled        []unfiledGame
	unfiledMatches []unfiledMatch
	// autosave is the game in progress, or nil. It may be ahead of its file.
	autosave      *Autosave
	recordChanges []func(*records.Records)
	// gameErr and recordsErr say why a game and the records last failed to be written.
	gameErr, recordsErr error
}

// checkGameWrite is CheckWrite for a file that holds a game. It keeps the cause of a failure for Close.
func (s *Store) checkGameWrite(path string, err error) bool {
	if err != nil {
		s.gameErr = disk.FileError(path, err)
	}
	return s.writer.CheckWrite(path, err)
}

// Unsaved tries every failed write again, and returns how many games would be lost by
// quitting, counting one in progress. It waits for the disk.
func (s *Store) Unsaved() (games int) {
	s.writer.Do(func() {
		s.retryBacklog()
		games = s.unsavedGames()
	})
	return games
}

func (s *Store) retryBacklog() {
	s.fileGames()
	s.fileMatches()
	if s.autosave != nil {
		s.autosave.sync()
	}
	if len(s.recordChanges) > 0 {
		s.updateRecords()
	}
}

func (s *Store) unsavedGames() int {
	games := len(s.unfiled)
	if games > 0 && s.slotHolds(s.unfiled[0].data) {
		games-- // the next run finds it there
	}
	if s.autosave != nil && s.autosave.failed {
		games++
	}
	return games + s.unsavedMatches()
}

// slotHolds reports whether the slot's file holds the whole of the game that has this replay.
func (s *Store) slotHolds(data []byte) bool {
	journal, _, err := ReadReplay(s.slotPath)
	if err != nil {
		return false
	}
	held, err := replay.Encode(journal)
	return err == nil && bytes.Equal(held, data)
}

// losses describes what is still in the backlog and that no later run can find, or returns nil.
func (s *Store) losses() error {
	var lost []error
	if games := s.unsavedGames(); games > 0 {
		what := fmt.Sprintf("%d games", games)
		if games == 1 {
			what = "1 game"
		}
		if s.autosave != nil && s.autosave.failed {
			what += ", counting the one in progress,"
		}
		lost = append(lost, fmt.Errorf("%s could not be saved: %w", what, s.gameErr))
	}
	changes := len(s.recordChanges)
	if s.slotState == slotFiled {
		changes-- // the next run counts the game in the slot
	}
	if changes > 0 && s.recordsErr != nil {
		lost = append(lost, fmt.Errorf("the records could not be updated (Rebuild, on the Records screen, mends them): %w", s.recordsErr))
	}
	return errors.Join(lost...)
}
