package store

import (
	"errors"
	"path/filepath"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
)

const maxRecordsBytes = 64 << 20

var errRecordsTooLarge = errors.New("the file is over the limit of 64 MB")

// Records returns the records, or nil while they are being read or rebuilt.
// The value returned never changes.
func (s *Store) Records() *records.Records { return s.records.Load() }

// publish makes r the records that the screens see, with the games that are waiting to be written.
func (s *Store) publish(r *records.Records) {
	if r != nil {
		s.countUnfiled(r)
	}
	s.records.Store(r)
	s.writer.Wake()
}

// recordsState is the result of reading the records file.
type recordsState uint8

const (
	recordsRead recordsState = iota
	recordsAbsent
	recordsNewer
	recordsDamaged
	// recordsUnusable: the file cannot be read.
	recordsUnusable
)

// readRecords returns the file and its true checksum. It sets a damaged file aside, so that it is then absent.
func (s *Store) readRecords() (file recordsFile, sum string, state recordsState) {
	path := s.dirs.RecordsFile()
	data, err := disk.ReadAtMost(path, maxRecordsBytes, errRecordsTooLarge)
	if disk.IsMissing(path, err) {
		return file, "", recordsAbsent
	}
	if err != nil && !errors.Is(err, errRecordsTooLarge) {
		s.writer.ReportUnreadable(path, err)
		return file, "", recordsUnusable
	}
	switch file, sum, state = decodeRecords(disk.DecodeText(data)); {
	case state == recordsNewer:
		s.writer.Report(disk.TooNew, filepath.Base(path))
	case state == recordsDamaged && s.writer.SetAside(path):
		state = recordsAbsent
	}
	return file, sum, state
}

// updateRecords reloads the records from disk, and writes any changes that are waiting.
func (s *Store) updateRecords() { disk.WithLock(s.dirs.Data, func() { s.changeRecords() }) }

// changeRecords reads the file afresh, since another copy of the game may have
// changed it, and writes it back. The folder must be locked.
func (s *Store) changeRecords(changes ...func(*records.Records)) {
	s.recordChanges = append(s.recordChanges, changes...)
	if s.rebuilding {
		return
	}
	file, sum, state := s.readRecords()
	r, trusted := file.Records, file.Checksum != "" || sum == s.audit.passed
	switch state {
	case recordsAbsent:
		s.rebuild()
		return
	case recordsNewer:
		r, s.recordChanges = &records.Records{}, nil
	case recordsDamaged, recordsUnusable:
		r = &records.Records{}
	case recordsRead:
		if !trusted {
			s.startAudit()
		}
	}
	for _, change := range s.recordChanges {
		change(r)
	}
	if state == recordsRead && len(s.recordChanges) > 0 {
		s.writeRecords(r, trusted)
	}
	s.publish(r)
}

func (s *Store) writeRecords(r *records.Records, withChecksum bool) {
	data, err := encodeRecords(r, withChecksum)
	if err == nil {
		err = disk.Replace(s.dirs.RecordsFile(), data)
	}
	if !s.writer.CheckWrite(s.dirs.RecordsFile(), err) {
		s.recordsErr = disk.FileError(s.dirs.RecordsFile(), err)
		return
	}
	s.recordChanges, s.recordsErr = nil, nil
	s.emptySlot()
}
