package store

import (
	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// RebuildRecords recomputes the records from the replays. The old file is kept as records.json.old.
func (s *Store) RebuildRecords() {
	s.writer.Enqueue(func() {
		disk.WithLock(s.dirs.Data, func() {
			if _, _, state := s.readRecords(); state == recordsRead && !s.rebuilding {
				path := s.dirs.RecordsFile()
				s.writer.CheckWrite(path, disk.Move(path, disk.FreePath(path+".old")))
			}
			s.changeRecords()
		})
	})
}

// rebuild plays every replay through, in the background unless there are very few.
// If the game quits first, the next start finds no records and tries again.
func (s *Store) rebuild() {
	const fewReplays = 3
	names, summaries := s.replayNames(), map[string]records.Summary{}
	if len(names) <= fewReplays {
		s.finishRebuild(summaries)
		return
	}
	s.rebuilding = true
	s.publish(nil)
	s.background(func() {
		var decoder replay.Decoder
		for _, name := range names {
			if s.ctx.Err() != nil {
				return
			}
			summaries[name] = s.summariseFile(name, &decoder)
		}
		s.writer.Enqueue(func() {
			s.rebuilding = false
			disk.WithLock(s.dirs.Data, func() {
				if disk.Exists(s.dirs.RecordsFile()) {
					s.changeRecords() // another copy of the game has rebuilt them first
				} else {
					s.finishRebuild(summaries)
				}
			})
		})
	})
}

// finishRebuild writes the records. It lists the folder again, in case games were
// filed or deleted during the rebuild.
func (s *Store) finishRebuild(summaries map[string]records.Summary) {
	var games []records.Summary
	var decoder replay.Decoder
	for _, name := range s.replayNames() {
		game, ok := summaries[name]
		if !ok {
			game = s.summariseFile(name, &decoder)
		}
		if game.Err == nil {
			games = append(games, game)
		}
	}
	r := records.FromGames(games)
	if len(games) > 0 {
		s.writeRecords(r, true)
	}
	s.publish(r)
}
