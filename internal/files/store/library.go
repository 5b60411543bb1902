package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// Listing is the replays folder at one moment. It never changes once handed out.
type Listing struct {
	Games []records.Summary
	// Unread counts the files that have not been read yet.
	Unread int
}

// library holds the listing, which a scan in the background fills while the browser reads it.
type library struct {
	mu      sync.Mutex
	listing *Listing
	// scans counts the scans begun, so that a scan can see that a newer one has replaced it.
	scans int
}

// reset empties the listing, and returns the number of the only scan that may fill it.
func (l *library) reset() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.listing = nil
	l.scans++
	return l.scans
}

// update sets the listing, unless a newer scan has begun. It reports whether it did.
func (l *library) update(scan int, listing *Listing) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if scan == l.scans {
		l.listing = listing
	}
	return scan == l.scans
}

// Listing returns what ScanReplays has found so far, or nil.
func (s *Store) Listing() *Listing {
	s.library.mu.Lock()
	defer s.library.mu.Unlock()
	return s.library.listing
}

// ScanReplays starts reading the replays folder, once every game has been filed.
func (s *Store) ScanReplays() {
	scan := s.library.reset()
	s.writer.Enqueue(func() { s.background(func() { s.scan(scan) }) })
}

// ForgetListing stops a scan and frees what it found.
func (s *Store) ForgetListing() { s.library.reset() }

// scan lists the replays, newest first. It takes what it can from the index, then reads
// the other files in batches, and updates the listing after each batch.
func (s *Store) scan(number int) {
	index, lines := s.readIndex()
	names := s.replayNames()
	games := make([]records.Summary, 0, len(names))
	var indexed []*indexEntry
	var unread []string
	var decoder replay.Decoder
	for _, name := range slices.Backward(names) {
		if entry, ok := index[name]; ok && entry.fileStamp == s.stampOf(name) {
			games, indexed = append(games, entry.Summary), append(indexed, entry)
		} else {
			unread = append(unread, name)
		}
	}
	// Deleted and changed replays leave their lines in the index, so it is rewritten when most are stale.
	if lines > 2*len(games)+100 {
		s.writer.Enqueue(func() { s.rewriteIndex(indexed) })
	}
	for s.ctx.Err() == nil && s.library.update(number, &Listing{slices.Clip(games), len(unread)}) {
		s.writer.Wake()
		if len(unread) == 0 {
			return
		}
		var fresh []*indexEntry
		for began := time.Now(); len(unread) > 0 && time.Since(began) < 100*time.Millisecond; unread = unread[1:] {
			// The stamp comes first, so that a change during the reading is seen next time.
			entry := &indexEntry{fileStamp: s.stampOf(unread[0])}
			entry.Summary = s.summariseFile(unread[0], &decoder)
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

// DeleteReplay removes replays and their places among the best. The totals keep them.
func (s *Store) DeleteReplay(names ...string) {
	s.writer.Enqueue(func() {
		var changes []func(*records.Records)
		for _, name := range names {
			path := s.ReplayPath(name)
			if err := os.Remove(path); disk.IsMissing(path, err) || s.writer.CheckWrite(path, err) {
				changes = append(changes, func(r *records.Records) { r.Remove(name) })
			}
		}
		disk.WithLock(s.dirs.Data, func() { s.changeRecords(changes...) })
	})
	s.ScanReplays()
}
