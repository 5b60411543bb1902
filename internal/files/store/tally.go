package store

import (
	"maps"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// CountOldMatches gives records from the first release their wins and losses against
// the computer, by playing the replays in the background. It does nothing to other records.
func (s *Store) CountOldMatches() {
	s.writer.Enqueue(func() {
		if r := s.Records(); r == nil || r.Computer != nil || s.counting {
			return
		}
		s.counting = true
		s.background(func() {
			matches := s.readMatches(nil)
			s.writer.Enqueue(func() { disk.WithLock(s.dirs.Data, func() { s.finishCount(matches) }) })
		})
	})
}

// finishCount lists the folder again, in case matches were filed or deleted during the count.
func (s *Store) finishCount(matches map[string]records.Summary) {
	s.counting = false
	if matches = s.readMatches(matches); s.ctx.Err() != nil {
		return
	}
	tallies := records.FromGames(slices.Collect(maps.Values(matches))).Computer
	s.changeRecords(func(r *records.Records) {
		if r.Computer == nil { // unless another copy of the game has counted them first
			r.Computer = maps.Clone(tallies)
		}
	})
}

// readMatches summarises each replay of two seats that is not among those known. Any other file gets an empty summary.
func (s *Store) readMatches(known map[string]records.Summary) map[string]records.Summary {
	var decoder replay.Decoder
	matches := map[string]records.Summary{}
	for _, name := range s.replayNames() {
		game, ok := known[name]
		if !ok && s.ctx.Err() == nil {
			if journal, _, err := readReplay(s.ReplayPath(name), &decoder); err == nil && len(journal.Header.Players) == 2 {
				game, _ = s.summarise(journal) // one that fails to play stays empty
				game.File = name
			}
		}
		matches[name] = game
	}
	return matches
}
