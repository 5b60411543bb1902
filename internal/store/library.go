package store

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Listing is the replays folder at one moment. It never changes once handed out.
type Listing struct {
	Games []Summary
	// Unread counts the files that are still being looked at.
	Unread int
}

// library is the browser's view of the replays. The index is only a cache, one
// JSON object a line: whatever it lacks is read from the replays and appended.
type library struct {
	mu      sync.Mutex
	listing *Listing
	// scans counts the scans begun, so that an outdated one can tell and stop.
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

// show reports whether the scan is still wanted.
func (l *library) show(scan int, listing *Listing) bool {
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
	s.queue.add(func() { s.reading.Go(func() { s.scan(scan) }) })
}

// ForgetListing stops a scan and frees what it found.
func (s *Store) ForgetListing() { s.library.reset() }

func (s *Store) scan(number int) {
	index, lines := s.readIndex()
	names := s.replayNames()
	games := make([]Summary, 0, len(names))
	var unread []string
	surveyor := surveyor{dirs: s.Dirs}
	for _, name := range slices.Backward(names) {
		if game, ok := index[name]; ok {
			games = append(games, *game)
		} else {
			unread = append(unread, name)
		}
	}
	if indexed := games; lines > 2*len(games)+100 {
		s.queue.add(func() { s.rewriteIndex(indexed) })
	}
	for s.alive.Err() == nil && s.library.show(number, &Listing{slices.Clip(games), len(unread)}) {
		s.wake()
		if len(unread) == 0 {
			return
		}
		from := len(games)
		for began := time.Now(); len(unread) > 0 && time.Since(began) < 100*time.Millisecond; unread = unread[1:] {
			games = append(games, surveyor.summarise(unread[0]))
		}
		fresh := games[from:]
		s.queue.add(func() { s.appendToIndex(fresh) })
	}
}

// replayNames returns the replays' names in order, which for our own is oldest first.
func (s *Store) replayNames() []string {
	entries, _ := os.ReadDir(s.Replays()) // no folder means no replays
	names := make([]string, 0, len(entries))
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), replayExt) && entry.Type()&^os.ModeSymlink == 0 {
			names = append(names, entry.Name())
		}
	}
	return names
}

// ReplayPath returns where a summary's replay is. The name may come from an edited file, so it is never trusted as a path.
func (d Dirs) ReplayPath(name string) string { return filepath.Join(d.Replays(), filepath.Base(name)) }

func (s *Store) readIndex() (index map[string]*Summary, lines int) {
	data, _ := os.ReadFile(s.indexFile()) // without it, every replay is read instead
	index = make(map[string]*Summary, bytes.Count(data, []byte("\n")))
	for line := range bytes.Lines(data) {
		lines++
		if game := new(Summary); json.Unmarshal(line, game) == nil {
			index[game.File] = game
		}
	}
	return index, lines
}

func indexLines(games []Summary) []byte {
	var lines bytes.Buffer
	out := json.NewEncoder(&lines)
	for _, game := range games {
		game.Splits = nil
		if game.Err == nil {
			_ = out.Encode(game) // a line left out is read from its replay next time
		}
	}
	return lines.Bytes()
}

// appendToIndex may fail in silence, as nothing depends on the index.
func (s *Store) appendToIndex(games []Summary) {
	if file, err := os.OpenFile(s.indexFile(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644); err == nil {
		_, _ = file.Write(indexLines(games))
		_ = file.Close()
	}
}

func (s *Store) rewriteIndex(games []Summary) {
	locked(s.Data, func() { _ = replaceFile(s.indexFile(), indexLines(games)) })
}

// DeleteReplay removes a replay and its place among the best. The totals keep it.
func (s *Store) DeleteReplay(name string) {
	s.queue.add(func() {
		path := s.ReplayPath(name)
		if err := os.Remove(path); isMissing(path, err) || s.wrote(path, err) {
			locked(s.Data, func() { s.changeRecords(func(r *Records) { r.forget(name) }) })
		}
	})
	s.ScanReplays()
}
