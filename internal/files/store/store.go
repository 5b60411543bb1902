// Package store keeps what the game writes: the game in progress, the replay library, the records, progress in Learn,
// reviews, friends and screenshots. It takes journals and summaries, and plays nothing.
//
// Two kinds of file change while the game runs. A gameFile holds a journal that grows, and a document holds something
// that every running copy of the game may change. Build a new stored file on one of them, and it has their protection.
package store

import (
	"context"
	"path/filepath"
	"sync/atomic"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/base/job"
	"minofall/internal/files/stay"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
)

// Summariser plays a journal to its end and returns its summary, or an error if it
// does not play as it was recorded. It may be called from several goroutines at once.
// records.NewSummariser returns one.
type Summariser func(*replay.Journal) (records.Summary, error)

// Store is the player's data while the program runs. Call its methods from one goroutine.
// They hand their writes to the writer, and do not wait for the disk unless they say so.
type Store struct {
	dirs      disk.Dirs
	writer    *disk.Writer
	summarise Summariser

	// Close cancels ctx, which stops the reading of replays in the background.
	ctx    context.Context
	cancel context.CancelFunc

	records    *document[recordsFile]
	custom     *document[recordsFile]
	daily      *document[dailyFile]
	progress   *document[learningFile]
	reviews    *document[Reviewed]
	mistakes   *document[Mistakes]
	imports    *document[ImportChoices]
	skillsFile *document[skillsFile]
	rooms      *document[Rooms]
	friends    friendsStore

	learning   *Learning // nil until it is asked for
	skills     *Skills   // nil until it is asked for
	unfinished *replay.Journal
	identity   *protocol.Identity // nil until it is asked for
	// stay is the room that the last run was killed in, and interrupted its match, which the room may yet send whole.
	stay        *stay.Note
	interrupted *replay.Journal
	screenshot  *job.Job[string]
	// scan is the latest reading of the replays folder, and listing is what it has found so far.
	scan    *job.Job[struct{}]
	listing *atomic.Pointer[Listing]

	// After Open, only the writer's tasks use the fields below.
	slotLock *flock.Flock
	stayPath string
	// local holds the game being played on this machine, and online the online match.
	local, online gameFile
	// gameErr says why a game last failed to be written.
	gameErr error
	// These are set while such work runs in the background.
	rebuilding, counting, auditing bool
	// customSought says that the absence of the custom games' tables has been checked against the replays.
	customSought bool
	// audited is the checksum of the records that last passed an audit.
	audited string
}

// Open takes a slot for the game in progress, and starts loading the records.
func Open(dirs disk.Dirs, writer *disk.Writer, summarise Summariser) *Store {
	s := &Store{dirs: dirs, writer: writer, summarise: summarise}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.local.store, s.online.store = s, s
	s.records = newDocument(writer, dirs.RecordsFile(), recordsFormat())
	s.custom = newDocument(writer, dirs.CustomRecordsFile(), recordsFormat())
	s.daily = newDocument(writer, s.dataPath("daily.txt"), dailyFormat())
	s.progress = newDocument(writer, s.dataPath(learningName), learningFormat())
	s.reviews = newDocument(writer, s.dataPath("reviews.json"), jsonFormat[Reviewed](4<<20, ""))
	s.mistakes = newDocument(writer, s.dataPath("mistakes.json"), jsonFormat[Mistakes](4<<20, ""))
	s.imports = newDocument(writer, s.dataPath(importChoicesFile), jsonFormat[ImportChoices](maxImportChoices, "\t"))
	s.skillsFile = newDocument(writer, s.dataPath(skillsName), skillsFormat())
	s.rooms = newDocument(writer, s.dataPath(roomsName), roomsFormat())
	s.friends.document = newDocument(writer, s.dataPath("friends.json"), jsonFormat[friendsFile](16<<20, ""))

	s.takeSlot()
	writer.Enqueue(s.syncRecords)
	writer.Enqueue(s.fileOtherSlots)
	if s.unfinished != nil && s.isFiled(s.unfinished) {
		s.fileUnfinished() // the last run crashed in the middle of filing it
	}
	return s
}

func (s *Store) dataPath(name string) string { return filepath.Join(s.dirs.Data, name) }

// Close waits for every write, and releases the slot. Call it before closing the writer.
// Its error says what could not be saved, and why.
func (s *Store) Close() error {
	s.cancel()
	s.scan.Cancel()
	s.writer.Enqueue(s.retry)
	s.writer.Flush()
	for _, f := range s.gameFiles() {
		if f.playing != nil {
			f.playing.closeFile()
		}
	}
	lost := s.losses()
	if s.slotLock != nil {
		_ = s.slotLock.Close() // the lock ends with the process anyway
	}
	return lost
}
