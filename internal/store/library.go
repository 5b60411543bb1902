package store

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"minofall/internal/play"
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
	listing atomic.Pointer[Listing]
	// scans counts the scans begun, so that an outdated one can tell and stop.
	scans atomic.Int64
}

// Listing returns what ScanReplays has found so far, or nil.
func (s *Store) Listing() *Listing { return s.library.listing.Load() }

// ScanReplays starts reading the replays folder, once every game has been filed.
func (s *Store) ScanReplays() {
	scan := s.library.scans.Add(1)
	s.library.listing.Store(nil)
	s.queue.add(func() { s.reading.Go(func() { s.scan(scan) }) })
}

// ForgetListing stops a scan and frees what it found.
func (s *Store) ForgetListing() {
	s.library.scans.Add(1)
	s.library.listing.Store(nil)
}

func (s *Store) scan(number int64) {
	current := func() bool { return s.alive.Err() == nil && s.library.scans.Load() == number }
	index, lines := s.readIndex()
	names := s.replayNames()
	games := make([]Summary, 0, len(names))
	var unread []string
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
	for current() {
		s.library.listing.Store(&Listing{slices.Clip(games), len(unread)})
		if s.wake(); len(unread) == 0 {
			return
		}
		from := len(games)
		for began := time.Now(); len(unread) > 0 && time.Since(began) < 100*time.Millisecond; unread = unread[1:] {
			games = append(games, s.summariseFile(unread[0]))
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

func (s *Store) summariseFile(name string) Summary {
	journal, _, err := ReadReplay(s.ReplayPath(name))
	var result play.Result
	if err == nil {
		result, err = play.Finish(journal)
	}
	if err != nil {
		return Summary{File: name, Err: err}
	}
	game := Summarise(result)
	game.File = name
	return game
}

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
		if game.Splits = nil; game.Err == nil {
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
		if path := s.ReplayPath(name); s.wrote(path, os.Remove(path)) {
			locked(s.Data, func() { s.changeRecords(func(r *Records) { r.forget(name) }) })
		}
	})
	s.ScanReplays()
}
