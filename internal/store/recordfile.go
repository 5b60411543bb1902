package store

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
)

const maxRecordsBytes = 64 << 20

var errRecordsTooLarge = errors.New("the file is over the limit of 64 MB")

// Records returns the records, or nil while they are being read or rebuilt.
func (s *Store) Records() *Records { return s.records.Load() }

func (s *Store) publish(r *Records) {
	s.records.Store(r)
	s.wake()
}

// recordsState is what was found where the records should be.
type recordsState uint8

const (
	recordsRead recordsState = iota
	recordsAbsent
	// recordsUntouchable files are newer, or cannot be read or moved.
	recordsUntouchable
)

func (s *Store) readRecords() (*Records, recordsState) {
	path := s.recordsFile()
	data, err := readAtMost(path, maxRecordsBytes, errRecordsTooLarge)
	if isMissing(path, err) {
		return nil, recordsAbsent
	}
	if err != nil && !errors.Is(err, errRecordsTooLarge) {
		s.report(CannotRead, briefly(path, err))
		return nil, recordsUntouchable
	}
	data = decodeText(data)
	var version struct{ Version int }
	if json.Unmarshal(data, &version) == nil && version.Version > recordsVersion {
		s.report(TooNew, filepath.Base(path))
		return nil, recordsUntouchable
	}
	var r Records
	switch {
	case json.Unmarshal(data, &r) == nil && r.Version == recordsVersion && !slices.Contains(r.Tables, nil):
		return &r, recordsRead
	case s.setAside(path):
		return nil, recordsAbsent
	default:
		return nil, recordsUntouchable
	}
}

func (s *Store) loadRecords() { locked(s.Data, func() { s.changeRecords(nil) }) }

func (s *Store) addRecord(game Summary) { s.changeRecords(func(r *Records) { r.add(game) }) }

// changeRecords reads the file afresh, since another copy of the game may have
// changed it, and writes it back. The folder must be locked.
func (s *Store) changeRecords(change func(*Records)) {
	if s.rebuilding || s.recordsFrozen {
		return // a rebuild looks at the replays once more before it ends
	}
	r, state := s.readRecords()
	switch {
	case state == recordsUntouchable:
		s.recordsFrozen = true
		s.publish(&Records{})
	case state == recordsAbsent:
		s.rebuild()
	case change == nil:
		s.publish(r)
	default:
		change(r)
		s.writeRecords(r)
	}
}

func (s *Store) writeRecords(r *Records) {
	data, err := json.Marshal(r)
	if err == nil {
		err = replaceFile(s.recordsFile(), append(data, '\n'))
	}
	s.wrote(s.recordsFile(), err)
	s.publish(r)
}

// RebuildRecords works the records out again from the replays. The old file is kept beside the new.
func (s *Store) RebuildRecords() {
	s.queue.add(func() {
		if s.rebuilding || s.recordsFrozen {
			return
		}
		locked(s.Data, func() {
			if path := s.recordsFile(); !exists(path) || s.wrote(path, move(path, freePath(path+".old"))) {
				s.rebuild()
			}
		})
	})
}

// rebuild plays every replay through, beside the queue, and then catches up with
// any that were filed meanwhile. If the game quits first, the next start tries again.
func (s *Store) rebuild() {
	const quickly = 20
	seen := map[string]Summary{}
	survey := func(keepGoing func() bool) {
		for _, name := range s.replayNames() {
			if _, ok := seen[name]; !ok && keepGoing() {
				seen[name] = s.summariseFile(name)
			}
		}
	}
	always := func() bool { return true }
	if len(s.replayNames()) <= quickly {
		survey(always)
		s.finishRebuild(seen)
		return
	}
	s.rebuilding = true
	s.publish(nil)
	s.reading.Go(func() {
		if survey(func() bool { return s.alive.Err() == nil }); s.alive.Err() != nil {
			return
		}
		s.queue.add(func() {
			locked(s.Data, func() {
				survey(always)
				s.finishRebuild(seen)
			})
		})
	})
}

func (s *Store) finishRebuild(seen map[string]Summary) {
	s.rebuilding = false
	var games []Summary
	for _, game := range seen {
		if game.Err == nil {
			games = append(games, game)
		}
	}
	slices.SortFunc(games, func(a, b Summary) int { return a.Started.Compare(b.Started) })
	r := &Records{Version: recordsVersion}
	for _, game := range games {
		r.add(game)
	}
	if len(games) == 0 {
		s.publish(r)
		return
	}
	s.writeRecords(r)
}
