package store

import (
	"context"
	"errors"
	"maps"

	"minofall/internal/base/disk"
	"minofall/internal/base/job"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// fewReplays can be played through at once, with no job in the background.
const fewReplays = 3

// RebuildRecords recomputes the records from the replays. The old file is kept as records.json.old.
func (s *Store) RebuildRecords() {
	s.writer.Enqueue(func() {
		disk.WithLock(s.dirs.Data, func() {
			s.records.read()
			if s.records.state == disk.Loaded && !s.rebuilding {
				path := s.records.path
				s.writer.CheckWrite(path, disk.Move(path, disk.FreePath(path+".old")))
			}
			s.syncRecordsLocked()
		})
	})
}

// rebuild plays every replay through, in the background unless there are very few.
// If the game quits first, the next start finds no records and tries again.
func (s *Store) rebuild() {
	replays := s.newSummaries(func(*replay.Header) bool { return true })
	finish := func() {
		games := replays.read(context.Background())
		s.rebuildCustom(games)
		for i := range games {
			games[i] = withoutTable(games[i])
		}
		file := &recordsFile{Records: *records.FromGames(games), trusted: true}
		if len(games) > 0 {
			s.records.write(file)
		}
		s.publishRecords(file)
	}
	if len(s.replayNames()) <= fewReplays {
		finish()
		return
	}
	s.rebuilding = true
	s.records.publish(nil)
	s.inBackground(func() { replays.read(s.ctx) }, func() {
		s.rebuilding = false
		if disk.Exists(s.records.path) {
			s.syncRecordsLocked() // another copy of the game has rebuilt them first
		} else {
			finish()
		}
	})
}

// CountOldMatches gives records from the first release their wins and losses against
// the computer, by playing the replays in the background. It does nothing to other records.
func (s *Store) CountOldMatches() {
	s.writer.Enqueue(func() {
		if r := s.Records(); r == nil || r.Computer != nil || s.counting {
			return
		}
		s.counting = true
		matches := s.newSummaries(func(h *replay.Header) bool { return len(h.Players) == 2 })
		s.inBackground(func() { matches.read(s.ctx) }, func() {
			s.counting = false
			tallies := records.FromGames(matches.read(context.Background())).Computer
			s.changeRecords(func(r *records.Records) {
				if r.Computer == nil { // unless another copy of the game has counted them first
					r.Computer = maps.Clone(tallies)
				}
			})
			s.syncRecordsLocked()
		})
	})
}

// startJob is disk.StartJob for work that has no result.
func (s *Store) startJob(work func(context.Context)) *job.Job[struct{}] {
	return disk.StartJob(s.writer, func(ctx context.Context) (struct{}, error) {
		work(ctx)
		return struct{}{}, nil
	})
}

// inBackground runs work as a job. Unless the store has closed by then, it queues finish to run with the folder locked.
func (s *Store) inBackground(work, finish func()) {
	s.startJob(func(context.Context) {
		work()
		if s.ctx.Err() == nil {
			s.writer.Enqueue(func() { disk.WithLock(s.dirs.Data, finish) })
		}
	})
}

// summaries reads the replays folder, and remembers each file. So after a slow reading in the
// background, a second one quickly takes in the games that were filed or deleted meanwhile.
type summaries struct {
	store  *Store
	wanted func(*replay.Header) bool
	known  map[string]records.Summary
}

var errUnwanted = errors.New("the replay is of another kind")

func (s *Store) newSummaries(wanted func(*replay.Header) bool) summaries {
	return summaries{s, wanted, map[string]records.Summary{}}
}

// read returns the wanted games that play as they were recorded, in the order of their names.
func (all summaries) read(ctx context.Context) (games []records.Summary) {
	summarise := func(journal *replay.Journal) (records.Summary, error) {
		if !all.wanted(&journal.Header) {
			return records.Summary{}, errUnwanted
		}
		return all.store.summarise(journal)
	}
	var decoder replay.Decoder
	for _, name := range all.store.replayNames() {
		if ctx.Err() != nil {
			return nil
		}
		game, ok := all.known[name]
		if !ok {
			game = summariseFile(all.store.ReplayPath(name), &decoder, summarise)
			all.known[name] = game
		}
		if game.Err == nil {
			games = append(games, game)
		}
	}
	return games
}
