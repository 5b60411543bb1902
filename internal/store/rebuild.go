package store

import (
	"cmp"
	"slices"
)

// RebuildRecords works the records out again from the replays. The old file is kept beside the new.
func (s *Store) RebuildRecords() {
	s.queue.add(func() {
		locked(s.Data, func() {
			if _, state := s.readRecords(); state == recordsRead && !s.rebuilding {
				path := s.recordsFile()
				s.wrote(path, move(path, freePath(path+".old")))
			}
			s.changeRecords()
		})
	})
}

// rebuild plays every replay through, beside the queue unless there are very few.
// If the game quits first, the next start finds no records and tries again.
func (s *Store) rebuild() {
	const few = 3
	names, seen := s.replayNames(), map[string]Summary{}
	if len(names) <= few {
		s.finishRebuild(seen)
		return
	}
	s.rebuilding = true
	s.publish(nil)
	s.reading.Go(func() {
		surveyor := surveyor{dirs: s.Dirs}
		for _, name := range names {
			if s.alive.Err() != nil {
				return
			}
			seen[name] = surveyor.summarise(name)
		}
		s.queue.add(func() {
			s.rebuilding = false
			locked(s.Data, func() {
				if exists(s.recordsFile()) {
					s.changeRecords() // another copy of the game was quicker
				} else {
					s.finishRebuild(seen)
				}
			})
		})
	})
}

// finishRebuild looks at the folder once more, for games that were filed or deleted meanwhile.
func (s *Store) finishRebuild(seen map[string]Summary) {
	var games []Summary
	surveyor := surveyor{dirs: s.Dirs}
	for _, name := range s.replayNames() {
		game, ok := seen[name]
		if !ok {
			game = surveyor.summarise(name)
		}
		if game.Err == nil {
			games = append(games, game)
		}
	}
	// Of two copies of one replay, the original has the shorter name.
	slices.SortStableFunc(games, func(a, b Summary) int {
		return cmp.Or(a.Started.Compare(b.Started), len(a.File)-len(b.File))
	})
	games = slices.CompactFunc(games, func(a, b Summary) bool {
		return a.Started.Equal(b.Started) && a.Board == b.Board && a.Duration == b.Duration && a.Score == b.Score
	})
	r := &Records{Version: recordsVersion}
	for _, game := range games {
		r.add(game)
	}
	if len(games) > 0 {
		s.writeRecords(r)
	}
	s.publish(r)
}
