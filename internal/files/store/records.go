package store

import (
	"minofall/internal/base/disk"
	"minofall/internal/game/records"
)

// Records returns the records, or nil while they are being read or rebuilt.
// The value returned never changes.
func (s *Store) Records() *records.Records {
	if file := s.records.latest.Load(); file != nil {
		return &file.Records
	}
	return nil
}

// changeRecords adds a change, which the next sync of the records writes.
func (s *Store) changeRecords(apply func(*records.Records)) {
	s.records.changes = append(s.records.changes, func(file *recordsFile) { apply(&file.Records) })
}

// syncRecords reads the records, and writes them back with any changes.
func (s *Store) syncRecords() { disk.WithLock(s.dirs.Data, s.syncRecordsLocked) }

// syncRecordsLocked takes the place of the document's own sync, because the
// replays can rebuild records that are absent, and audit those that have no checksum.
func (s *Store) syncRecordsLocked() {
	if s.rebuilding {
		return
	}
	file := s.records.read()
	if s.records.state == disk.Absent {
		s.rebuild()
		return
	}
	if s.records.state == disk.Loaded && !file.trusted {
		file.trusted = file.sum == s.audited
		if !file.trusted {
			s.startAudit()
		}
	}
	s.records.merge(file)
	s.publishRecords(file)
}

// publishRecords shows the screens the records, with the games that are waiting to be written.
func (s *Store) publishRecords(file *recordsFile) {
	file.Tables = append(file.Tables, s.syncCustomLocked()...)
	for _, f := range s.gameFiles() {
		f.countUnfiled(&file.Records)
		f.removeIfCounted()
	}
	s.records.publish(file)
}
