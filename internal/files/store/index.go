package store

import (
	"bytes"
	"encoding/json"
	"os"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
)

// indexEntry is one line of the index, which caches a summary of each replay.
type indexEntry struct {
	records.Summary
	fileStamp
}

// fileStamp tells whether a replay has changed since it was summarised, as one that was still being copied has.
type fileStamp struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified_ns"`
}

// stampOf returns the zero stamp if the replay cannot be found.
func (s *Store) stampOf(name string) fileStamp {
	info, err := os.Stat(s.ReplayPath(name))
	if err != nil {
		return fileStamp{}
	}
	return fileStamp{info.Size(), info.ModTime().UnixNano()}
}

// readIndex returns the index by file name. Of two lines for one replay, the later counts.
func (s *Store) readIndex() (index map[string]*indexEntry, lines int) {
	data, _ := os.ReadFile(s.dirs.ReplayIndex()) // without it, every replay is read instead
	index = make(map[string]*indexEntry, bytes.Count(data, []byte("\n")))
	for line := range bytes.Lines(data) {
		lines++
		if entry := new(indexEntry); json.Unmarshal(line, entry) == nil && entry.Size > 0 {
			entry.File = nameFromJSON(entry.File)
			index[entry.File] = entry
		}
	}
	return index, lines
}

func indexLines(entries []*indexEntry) []byte {
	var lines bytes.Buffer
	out := json.NewEncoder(&lines)
	for _, entry := range entries {
		if line := *entry; line.Err == nil {
			line.File, line.Splits = nameToJSON(line.File), nil
			_ = out.Encode(line) // a line left out is read from its replay next time
		}
	}
	return lines.Bytes()
}

// appendToIndex ignores failures, because the index is only a cache.
func (s *Store) appendToIndex(entries ...*indexEntry) {
	if file, err := os.OpenFile(s.dirs.ReplayIndex(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644); err == nil {
		_, _ = file.Write(indexLines(entries))
		_ = file.Close()
	}
}

func (s *Store) rewriteIndex(entries []*indexEntry) {
	disk.WithLock(s.dirs.Data, func() { _ = disk.Replace(s.dirs.ReplayIndex(), indexLines(entries)) })
}
