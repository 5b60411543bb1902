package store

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// Listing is the replays folder at one moment. It never changes once handed out.
type Listing struct {
	Games []records.Summary
	// Unread counts the files that have not been read yet.
	Unread int
}

// Listing returns what ScanReplays has found so far, or nil.
func (s *Store) Listing() *Listing {
	if s.listing == nil {
		return nil
	}
	return s.listing.Load()
}

// ScanReplays starts reading the replays folder, once every game has been filed.
func (s *Store) ScanReplays() {
	s.scan.Cancel()
	listing := new(atomic.Pointer[Listing])
	s.listing = listing
	s.scan = s.startJob(func(ctx context.Context) { s.listReplays(ctx, listing) })
}

// ForgetListing stops a scan and frees what it found.
func (s *Store) ForgetListing() {
	s.scan.Cancel()
	s.listing = nil
}

// listReplays lists the replays, newest first. It takes what it can from the index, then reads
// the other files in batches, and updates the listing after each batch.
func (s *Store) listReplays(ctx context.Context, listing *atomic.Pointer[Listing]) {
	const batchTime = 100 * time.Millisecond
	index, lines := s.readIndex()
	names := s.replayNames()
	games := make([]records.Summary, 0, len(names))
	var indexed []*indexEntry
	var unread []string
	var decoder replay.Decoder
	for _, name := range slices.Backward(names) {
		// The second release wrote no digests, so its replays are read once more.
		if entry, ok := index[name]; ok && entry.Digest != "" && entry.fileStamp == s.stampOf(name) {
			games, indexed = append(games, entry.Summary), append(indexed, entry)
		} else {
			unread = append(unread, name)
		}
	}
	// Deleted and changed replays leave their lines in the index, so it is rewritten when most are stale.
	if lines > 2*len(games)+100 {
		s.writer.Enqueue(func() { s.rewriteIndex(indexed) })
	}
	for ctx.Err() == nil {
		listing.Store(&Listing{slices.Clip(games), len(unread)})
		s.writer.Wake()
		if len(unread) == 0 {
			return
		}
		var fresh []*indexEntry
		for began := time.Now(); len(unread) > 0 && time.Since(began) < batchTime; unread = unread[1:] {
			// The stamp comes first, so that a change during the reading is seen next time.
			entry := &indexEntry{fileStamp: s.stampOf(unread[0])}
			entry.Summary = summariseFile(s.ReplayPath(unread[0]), &decoder, s.summarise)
			games, fresh = append(games, entry.Summary), append(fresh, entry)
		}
		s.writer.Enqueue(func() { s.appendToIndex(fresh...) })
	}
}

// replayNames returns the replays' names sorted. For names that the game chose, that is oldest first.
func (s *Store) replayNames() []string {
	entries, _ := os.ReadDir(s.dirs.Replays()) // no folder means no replays
	names := make([]string, 0, len(entries))
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), replayExt) && entry.Type()&^os.ModeSymlink == 0 {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Replays returns the folder that holds the replays.
func (s *Store) Replays() string { return s.dirs.Replays() }

// ReplayPath returns the path of the replay that a summary names. The name may come from
// an edited file, so any folders in it are dropped.
func (s *Store) ReplayPath(name string) string {
	return filepath.Join(s.Replays(), filepath.Base(name))
}

// DeleteReplay removes replays and their places among the best. The totals, and the results among friends, keep them.
func (s *Store) DeleteReplay(names ...string) {
	s.writer.Enqueue(func() {
		var removed []string
		for _, name := range names {
			if s.writer.Remove(s.ReplayPath(name)) {
				removed = append(removed, name)
				s.unlistGame(name)
			}
		}
		s.syncRecords()
		s.unlinkMeetings(removed)
	})
	s.ScanReplays()
}
