package store

import (
	"context"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// The tables of custom games have a file of their own, because the releases take a mode that they do
// not know for damage. The games still count in the totals of the main file.

// withoutTable returns a game as the main file counts it.
func withoutTable(game records.Summary) records.Summary {
	game.Ranked = game.Ranked && !game.Mode.Spec().Custom
	return game
}

// countGame adds a game to the records, which their next sync writes.
func (s *Store) countGame(game records.Summary) {
	s.changeRecords(func(r *records.Records) { r.Add(withoutTable(game)) })
	if game.Mode.Spec().Custom && game.Ranked {
		s.changeCustom(func(r *records.Records) { r.Add(game) })
	}
}

// unlistGame takes a deleted replay off the lists of best games.
func (s *Store) unlistGame(name string) {
	s.changeRecords(func(r *records.Records) { r.Remove(name) })
	if s.custom.state == disk.Loaded {
		s.changeCustom(func(r *records.Records) { r.Remove(name) })
	}
}

func (s *Store) changeCustom(apply func(*records.Records)) {
	s.custom.changes = append(s.custom.changes, func(file *recordsFile) {
		file.Version, file.trusted = records.FormatVersion, true
		apply(&file.Records)
	})
}

func (s *Store) recordsWaiting() bool { return s.records.waiting() || s.custom.waiting() }

// syncCustomLocked reads the custom games' tables, writes them back with any changes, and returns them.
func (s *Store) syncCustomLocked() []*records.Table {
	existed := disk.Exists(s.custom.path)
	file := s.custom.read()
	// A file that existed was damaged, and has been set aside. With custom replays, one that did not was deleted.
	if s.custom.state == disk.Absent && (existed || (!s.customSought && s.hasCustomReplay())) {
		replays := s.newSummaries(func(h *replay.Header) bool { return h.Mode.Spec().Custom })
		s.inBackground(func() { replays.read(s.ctx) }, func() {
			s.rebuildCustom(replays.read(context.Background()))
			s.syncRecordsLocked()
		})
	}
	s.custom.merge(file)
	s.customSought = !disk.Exists(s.custom.path)
	return file.Tables
}

// hasCustomReplay goes by the files' names, so that someone who has played no custom game has no replay read.
func (s *Store) hasCustomReplay() bool {
	return slices.ContainsFunc(s.replayNames(), func(name string) bool {
		return strings.Contains(name, "_"+string(seat.Custom))
	})
}

// rebuildCustom replaces the custom games' tables with those of a whole library.
func (s *Store) rebuildCustom(library []records.Summary) {
	games := slices.DeleteFunc(slices.Clone(library), func(g records.Summary) bool { return !g.Mode.Spec().Custom })
	s.customSought = true
	if len(games) > 0 || s.custom.state == disk.Loaded {
		s.changeCustom(func(r *records.Records) { *r = *records.FromGames(slices.Clone(games)) })
	}
}
