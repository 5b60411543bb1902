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
	recordsNewer
	// recordsStuck files cannot be read, or are damaged and cannot be moved.
	recordsStuck
)

func (s *Store) readRecords() (*Records, recordsState) {
	path := s.recordsFile()
	data, err := readAtMost(path, maxRecordsBytes, errRecordsTooLarge)
	if isMissing(path, err) {
		return nil, recordsAbsent
	}
	if err != nil && !errors.Is(err, errRecordsTooLarge) {
		s.report(CannotRead, briefly(path, err))
		return nil, recordsStuck
	}
	data = decodeText(data)
	var version struct{ Version int }
	if json.Unmarshal(data, &version) == nil && version.Version > recordsVersion {
		s.report(TooNew, filepath.Base(path))
		return nil, recordsNewer
	}
	var r Records
	switch {
	case json.Unmarshal(data, &r) == nil && r.Version == recordsVersion && !slices.Contains(r.Tables, nil):
		return &r, recordsRead
	case s.setAside(path):
		return nil, recordsAbsent
	default:
		return nil, recordsStuck
	}
}

// updateRecords shows the records as they are on disk, and writes any changes that are waiting.
func (s *Store) updateRecords() { locked(s.Data, func() { s.changeRecords() }) }

// changeRecords reads the file afresh, since another copy of the game may have
// changed it, and writes it back. The folder must be locked.
func (s *Store) changeRecords(changes ...func(*Records)) {
	s.uncounted = append(s.uncounted, changes...)
	if s.rebuilding {
		return
	}
	r, state := s.readRecords()
	switch state {
	case recordsAbsent:
		s.rebuild()
		return
	case recordsNewer:
		r, s.uncounted = &Records{}, nil
	case recordsStuck:
		r = &Records{}
	case recordsRead:
	}
	for _, change := range s.uncounted {
		change(r)
	}
	if state == recordsRead && len(s.uncounted) > 0 {
		s.writeRecords(r)
	}
	s.publish(r)
}

func (s *Store) writeRecords(r *Records) {
	data, err := json.Marshal(r)
	if err == nil {
		err = replaceFile(s.recordsFile(), append(data, '\n'))
	}
	if s.wrote(s.recordsFile(), err) {
		s.uncounted = nil
		s.emptySlot()
	}
}
