package store

import (
	"bytes"
	"os"
	"path/filepath"

	"minofall/internal/play"
	"minofall/internal/replay"
)

// Filing a game takes three steps: write its replay, count it, empty the slot.
// Each can be repeated, so after a crash the game in the slot is simply filed again.

// finished is a game on its way to the replays folder.
type finished struct {
	summary Summary
	data    []byte
}

// fileUnfinished files the game that could have been continued.
func (s *Store) fileUnfinished() {
	journal := s.unfinished
	s.unfinished = nil
	s.queue.add(func() {
		if result, err := play.Finish(journal); err == nil {
			s.file(Summarise(result), journal)
		} else {
			s.disownSlot()
		}
	})
}

func (s *Store) file(summary Summary, journal *replay.Journal) {
	data, err := replay.Encode(journal)
	if err != nil {
		s.disownSlot()
		return
	}
	s.unfiled, s.behind = append(s.unfiled, finished{summary, data}), nil
	s.fileGames()
}

func (s *Store) fileGames() {
	if len(s.unfiled) == 0 {
		return
	}
	locked(s.Data, func() {
		for len(s.unfiled) > 0 && s.fileGame(s.unfiled[0]) {
			s.unfiled = s.unfiled[1:]
		}
	})
	if len(s.unfiled) == 0 && s.slotHolds == ourGame {
		s.slotHolds = filedGame
	}
	s.emptySlot()
}

func (s *Store) fileGame(game finished) bool {
	if game.summary.Duration == 0 && game.summary.Pieces == 0 {
		return true // it never began
	}
	path, there := placeFor(s.ReplayPath(fileName(game.summary.Started, game.summary.Mode)), game.data)
	if !there && !s.wrote(path, replaceFile(path, game.data)) {
		return false
	}
	game.summary.File = filepath.Base(path)
	s.changeRecords(func(r *Records) { r.add(game.summary) })
	s.appendToIndex([]Summary{game.summary})
	return true
}

// emptySlot waits for the records, since the slot is what reminds the next run to count its game.
func (s *Store) emptySlot() {
	if s.slotHolds == filedGame && len(s.uncounted) == 0 {
		_ = os.Remove(s.slotPath) // if it stays, filing it again changes nothing
		s.slotHolds = ourGame
	}
}

// placeFor returns the numbered form of a path that holds this very file, or else the first that is free.
func placeFor(path string, data []byte) (place string, there bool) {
	for n := 1; ; n++ {
		place = numbered(path, n)
		if !exists(place) {
			return place, false
		}
		if found, err := readAtMost(place, replay.MaxBytes, replay.ErrTooLarge); err == nil && bytes.Equal(found, data) {
			return place, true
		}
	}
}

func (s *Store) isFiled(journal *replay.Journal) bool {
	path := s.ReplayPath(fileName(journal.Header.Started, journal.Header.Mode))
	if !exists(path) {
		return false
	}
	data, err := replay.Encode(journal)
	_, there := placeFor(path, data)
	return err == nil && there
}
