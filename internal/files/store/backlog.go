package store

import (
	"errors"
	"fmt"
)

// What could not be written is kept in memory. It is tried again with the next write of
// its file, when a game's file can be written again, and once more by Unsaved and Close.

// Unsaved tries every failed write again, and returns how many games would be lost by
// quitting, counting one in progress. It waits for the disk.
func (s *Store) Unsaved() (games int) {
	s.writer.Do(func() {
		s.retry()
		games = s.local.unsaved() + s.online.unsaved()
	})
	return games
}

func (s *Store) retry() {
	for _, f := range s.gameFiles() {
		f.fileWaiting()
		if f.playing != nil {
			f.playing.sync()
		}
	}
	s.retryDocuments()
}

func (s *Store) retryDocuments() {
	if s.recordsWaiting() {
		s.syncRecords()
	}
	for _, d := range s.plainDocuments() {
		d.retry()
	}
}

// retrier is a document of any contents.
type retrier interface {
	retry()
	lastFailure() error
}

// plainDocuments returns all but the records, which are written together with the games that they count.
func (s *Store) plainDocuments() []retrier {
	return []retrier{s.daily, s.progress, s.reviews, s.mistakes, s.imports, s.skillsFile, s.rooms, s.friends.document}
}

// losses describes what has not been written and no later run can find, or returns nil.
func (s *Store) losses() error {
	lost := errors.Join(s.lostGames(), s.lostRecords())
	for _, d := range s.plainDocuments() {
		lost = errors.Join(lost, d.lastFailure())
	}
	return lost
}

func (s *Store) lostGames() error {
	games := s.local.unsaved() + s.online.unsaved()
	if games == 0 {
		return nil
	}
	what := fmt.Sprintf("%d games", games)
	if games == 1 {
		what = "1 game"
	}
	if s.local.behind() || s.online.behind() {
		what += ", counting the one in progress,"
	}
	return fmt.Errorf("%s could not be saved: %w", what, s.gameErr)
}

func (s *Store) lostRecords() error {
	changes := len(s.records.changes)
	for _, f := range s.gameFiles() {
		if f.state == fileUncounted {
			changes-- // the next run counts that game
		}
	}
	if changes <= 0 || s.records.failure == nil {
		return nil
	}
	const advice = "Rebuild, on the Records screen, mends them"
	return fmt.Errorf("the records could not be updated (%s): %w", advice, s.records.failure)
}
