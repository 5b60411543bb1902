package store

import (
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// startAudit checks records that have no checksum against the replays that they name, and sets the file aside if they
// disagree. The records are in use meanwhile. They gain a checksum at the first write after they pass.
func (s *Store) startAudit() {
	if s.auditing || s.ctx.Err() != nil {
		return
	}
	file := s.records.read() // the audit needs a copy that no change is applied to
	if s.records.state != disk.Loaded {
		return
	}
	s.auditing = true
	var agrees bool
	s.inBackground(func() { agrees = file.AgreesWith(s.wholeReplays()) }, func() {
		if agrees {
			s.audited = file.sum
		} else if !s.setUntrustedAside() {
			return // auditing stays set, so that the audit is not repeated at every sync
		}
		s.auditing = false
		s.syncRecordsLocked()
	})
}

// setUntrustedAside sets the records aside, unless another copy of the game has
// replaced them with trusted ones. It returns false if they cannot be moved.
func (s *Store) setUntrustedAside() bool {
	file := s.records.read()
	return s.records.state != disk.Loaded || file.trusted || s.writer.SetAside(s.records.path)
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

// isMisnamed reports whether a replay's name begins with a time other than its game's, as after a renaming.
func isMisnamed(name string, game *records.Summary) bool {
	stamp := name[:min(len(name), len(nameTimeLayout))]
	_, err := time.Parse(nameTimeLayout, stamp)
	return err == nil && stamp != game.Started.Format(nameTimeLayout)
}
