// Package store keeps what the game writes: the game in progress, the replay library,
// the records file and screenshots. It takes journals and summaries, and plays nothing.
package store

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Summariser plays a journal to its end and returns its summary, or an error if it
// does not play as it was recorded. It may be called from several goroutines at once.
// records.NewSummariser returns one.
type Summariser func(*replay.Journal) (records.Summary, error)

// Store is the player's games while the program runs. Call its methods from one
// goroutine. They hand their writes to the writer, and only Unsaved and Close wait for them.
type Store struct {
	dirs      disk.Dirs
	writer    *disk.Writer
	summarise Summariser

	// Close cancels ctx, which stops any scan or rebuild in the background.
	ctx    context.Context
	cancel context.CancelFunc

	screenshot atomic.Pointer[string]
	records    atomic.Pointer[records.Records]
	library    library
	learning   *Learning    // nil until it is asked for
	reviewed   *reviewFiles // likewise

	slotLock   *flock.Flock
	slotPath   string
	unfinished *replay.Journal

	// After Open, only the writer's jobs use the fields below.
	slotState   slotState
	rebuilding  bool
	counting    bool       // CountOldMatches is under way
	claimedDays []seat.Day // by this run
	audit       audit
	backlog
}

// Open takes a slot for the game in progress, and starts loading the records.
func Open(dirs disk.Dirs, writer *disk.Writer, summarise Summariser) *Store {
	s := &Store{dirs: dirs, writer: writer, summarise: summarise}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.takeSlot()
	writer.Enqueue(s.updateRecords)
	writer.Enqueue(s.fileOldDrafts)
	if s.unfinished != nil && s.isFiled(s.unfinished) {
		s.fileUnfinished() // the last run crashed in the middle of filing it
	}
	return s
}

// Close waits for every write, and releases the slot. Call it before closing the writer.
// Its error says what could not be saved, and why.
func (s *Store) Close() error {
	s.cancel()
	s.writer.Enqueue(s.retryBacklog)
	s.writer.Flush()
	if s.autosave != nil {
		s.autosave.closeFile()
	}
	lost := errors.Join(s.losses(), s.learning.close(), s.reviewed.close())
	if s.slotLock != nil {
		_ = s.slotLock.Close() // the lock ends with the process anyway
	}
	return lost
}

func (s *Store) background(work func()) {
	disk.StartJob(s.writer, func(context.Context) (struct{}, error) {
		work()
		return struct{}{}, nil
	})
}
