package store

import (
	"os"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// An online match cannot be continued, so it leaves the slot's game alone. It grows in a draft beside the
// slot's file, under the same lock. A draft that a crash has left is filed by the next run.
const draftSuffix = "-online" + replayExt

// Draft keeps one online match on disk as it grows.
type Draft struct {
	store *Store
	// journal is the latest copy that was handed over. Only the writer's jobs use it, and the fields below.
	journal replay.Journal
	encoder *replay.Encoder
	file    *os.File
}

// unfiledMatch is a match that is waiting to be written to the replays folder.
type unfiledMatch struct {
	unfiledGame
	// draft is the file that holds all of it meanwhile, or "".
	draft string
}

// BeginOnline starts saving an online match.
func (s *Store) BeginOnline() *Draft { return &Draft{store: s} }

// draftBeside returns the path of the draft that goes with a slot's file.
func draftBeside(slotPath string) string {
	return strings.TrimSuffix(slotPath, replayExt) + draftSuffix
}

// Save adds to the draft whatever the journal has gained.
func (d *Draft) Save(journal *replay.Journal) {
	snapshot := *journal
	d.store.writer.Enqueue(func() {
		if path, isFree := d.store.freeDraft(); isFree && !d.store.checkGameWrite(path, d.write(path, &snapshot)) {
			d.closeFile() // half a frame may have been written, so the next try starts again
		}
	})
}

// freeDraft reports whether the draft's file may be written, which it may not while it is the only copy of an earlier match.
func (s *Store) freeDraft() (path string, isFree bool) {
	s.fileMatches()
	path = draftBeside(s.slotPath)
	return path, !slices.ContainsFunc(s.unfiledMatches, func(m unfiledMatch) bool { return m.draft == path })
}

func (d *Draft) write(path string, snapshot *replay.Journal) (err error) {
	if d.file == nil {
		// A new encoder makes room after the records, and the snapshot shares that room with the game.
		d.journal = replay.Journal{Header: snapshot.Header}
		if d.encoder, err = replay.NewEncoder(&d.journal); err != nil {
			return err
		}
	}
	if d.journal = *snapshot; d.file == nil {
		if err = disk.Replace(path, d.encoder.Flush(nil)); err == nil {
			d.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		}
		return err
	}
	if _, err = d.file.Write(d.encoder.Flush(nil)); err != nil {
		return err
	}
	return d.file.Sync()
}

func (d *Draft) closeFile() {
	if d.file != nil {
		_ = d.file.Close() // every write was synced
	}
	d.file = nil
}

// File moves the match, finished or not, to the replays. One that ended in its countdown is not kept.
func (d *Draft) File(journal *replay.Journal) {
	snapshot := *journal
	d.store.writer.Enqueue(func() {
		d.closeFile()
		path, isFree := d.store.freeDraft()
		if !isFree {
			path = ""
		}
		d.store.fileMatch(&snapshot, path)
	})
}

// fileMatch first puts the whole match in its draft, if it has one, so that filing it again after a crash changes nothing.
func (s *Store) fileMatch(journal *replay.Journal, draft string) {
	data, err := replay.Encode(journal)
	if err == nil && journal.Duration() == 0 {
		_ = os.Remove(draft) // if it stays, the next run tries again
		return
	}
	if draft != "" && err == nil && !s.checkGameWrite(draft, disk.Replace(draft, data)) {
		_ = os.Remove(draft) // or the next run would file this part of the match as well
		draft = ""
	}
	if summary, failure := s.summarise(journal); err == nil && failure == nil {
		s.unfiledMatches = append(s.unfiledMatches, unfiledMatch{unfiledGame{summary, data}, draft})
		s.fileMatches()
	} else if draft != "" {
		s.writer.SetAside(draft)
	}
}

func (s *Store) fileMatches() {
	if len(s.unfiledMatches) == 0 {
		return
	}
	disk.WithLock(s.dirs.Data, func() {
		for ; len(s.unfiledMatches) > 0; s.unfiledMatches = s.unfiledMatches[1:] {
			game, written := s.writeReplay(s.unfiledMatches[0].unfiledGame)
			if !written {
				return
			}
			s.changeRecords(func(r *records.Records) { r.Add(game) })
			s.appendToIndex(&indexEntry{game, s.stampOf(game.File)})
			_ = os.Remove(s.unfiledMatches[0].draft) // if it stays, filing it again changes nothing
		}
	})
}

// unsavedMatches counts those that no later run could find.
func (s *Store) unsavedMatches() (matches int) {
	for _, m := range s.unfiledMatches {
		if m.draft == "" {
			matches++
		}
	}
	return matches
}

// fileOldDrafts files the drafts of every slot that no other copy of the game holds.
func (s *Store) fileOldDrafts() {
	for n := 1; n <= maxSlots; n++ {
		game, lockPath := s.slotFiles(n)
		path := draftBeside(game)
		if !disk.Exists(path) {
			continue
		}
		lock := flock.New(lockPath)
		if got, _ := lock.TryLock(); got || game == s.slotPath {
			s.fileOldDraft(path)
		}
		_ = lock.Close()
	}
}

func (s *Store) fileOldDraft(path string) {
	if journal, _, err := ReadReplay(path); err == nil {
		s.fileMatch(journal, path)
	} else {
		s.writer.SetAside(path)
	}
}
