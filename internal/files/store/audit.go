package store

import (
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// audit is the check of a records file that has no checksum against the replays that it names.
// The records are in use meanwhile. They gain a checksum at the first write after they pass.
type audit struct {
	running bool
	// passed is the true checksum of the contents that last passed.
	passed string
}

// startAudit checks the file in the background, and sets it aside if it fails.
func (s *Store) startAudit() {
	if s.audit.running || s.ctx.Err() != nil {
		return
	}
	// This is a copy of its own, since the writer's jobs change theirs.
	file, sum, state := s.readRecords()
	if state != recordsRead {
		return
	}
	s.audit.running = true
	s.background(func() {
		agrees := file.AgreesWith(s.wholeReplays())
		if s.ctx.Err() == nil {
			s.writer.Enqueue(func() { disk.WithLock(s.dirs.Data, func() { s.finishAudit(sum, agrees) }) })
		}
	})
}

func (s *Store) finishAudit(sum string, agrees bool) {
	if agrees {
		s.audit.passed = sum
	} else if file, _, state := s.readRecords(); state == recordsRead && file.Checksum == "" && !s.writer.SetAside(s.dirs.RecordsFile()) {
		return // it stays marked as running, so that it is not tried again and again
	}
	s.audit.running = false
	s.changeRecords()
}

// wholeReplays returns a function that summarises a replay, each at most once. It returns false
// for one that is cut short or damaged, since the fault is then the replay's and not the records'.
func (s *Store) wholeReplays() func(name string) (records.Summary, bool) {
	var decoder replay.Decoder
	read := map[string]records.Summary{}
	return func(name string) (records.Summary, bool) {
		if game, ok := read[name]; ok || s.ctx.Err() != nil {
			return game, ok
		}
		journal, tail, err := readReplay(s.ReplayPath(name), &decoder)
		if err != nil || tail != replay.Whole {
			return records.Summary{}, false
		}
		game, err := s.summarise(journal)
		if err != nil || isMisnamed(name, &game) {
			return game, false
		}
		read[name] = game
		return game, true
	}
}

// isMisnamed reports whether a replay has the name that the game gave to some other replay.
func isMisnamed(name string, game *records.Summary) bool {
	stamp := name[:min(len(name), len(nameTimeLayout))]
	_, err := time.Parse(nameTimeLayout, stamp)
	return err == nil && stamp != game.Started.Format(nameTimeLayout)
}
