package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

var errPathTaken = errors.New("another file is in its place, and cannot be moved")

// gameFile is where a journal grows while its game is played, and stays until the game is filed.
//
// Filing takes three steps: write the replay, count it in the records, and remove this file.
// Each can be repeated, so after a crash the game that is found here is simply filed again.
type gameFile struct {
	store *Store
	path  string
	state fileState
	// playing is the game in progress, or nil.
	playing *Autosave
	// unfiled is the games that have ended, and whose replays could not be written yet. The file may hold the first.
	unfiled []unfiledGame
}

// fileState says what may be done with the file, if there is one.
type fileState uint8

const (
	// fileUnknown: it is damaged, or another program put it there. It is set aside, never overwritten.
	fileUnknown fileState = iota
	// fileOwned: it holds a game that this run loaded or wrote.
	fileOwned
	// fileUncounted: its game is in the replays folder, but not yet in the records.
	fileUncounted
)

type unfiledGame struct {
	summary records.Summary
	data    []byte
}

func (s *Store) gameFiles() [2]*gameFile { return [...]*gameFile{&s.local, &s.online} }

// load returns the game that an earlier run left in the file, or nil, and whether the file may be written.
func (f *gameFile) load() (journal *replay.Journal, writable bool) {
	writer := f.store.writer
	f.state = fileUnknown
	state := writer.Load(f.path, replay.MaxBytes, func(data []byte) error {
		decoded, tail, err := replay.Decode(data)
		if errors.Is(err, replay.ErrNewer) {
			return disk.ErrNewer
		}
		if err != nil {
			return err
		}
		journal = decoded
		if tail == replay.Corrupt {
			return disk.ErrDamaged
		}
		return nil
	})
	if journal == nil || !state.Writable() {
		return nil, state.Writable()
	}
	if state == disk.Absent {
		// The whole file has been set aside for repair. The game goes on from the part before the damage.
		if data, err := replay.Encode(journal); err == nil {
			writer.CheckWrite(f.path, disk.Replace(f.path, data))
		}
	}
	f.state = fileOwned
	return journal, true
}

// makeRoom moves whatever the file holds to safety, and reports whether it may be overwritten.
func (f *gameFile) makeRoom() bool {
	// Until an earlier game is filed, the file is the only copy of it on disk.
	f.fileWaiting()
	if len(f.unfiled) > 0 {
		return false
	}
	if f.state == fileUnknown && disk.Exists(f.path) && !f.store.writer.SetAside(f.path) {
		f.store.gameErr = disk.FileError(f.path, errPathTaken)
		return false
	}
	return true
}

// setAside treats the file as damaged.
func (f *gameFile) setAside() {
	f.state, f.playing = fileUnknown, nil
	f.makeRoom()
}

// discard forgets a game that is not worth keeping. While an earlier game is unfiled, the file holds that one instead.
func (f *gameFile) discard() {
	f.playing = nil
	if len(f.unfiled) == 0 && f.state == fileOwned {
		_ = os.Remove(f.path) // if it stays, the next run takes it for an unfinished game
	}
}

// summariseAndFile files a game that comes with no summary. One that does not play as it was recorded is set aside.
func (f *gameFile) summariseAndFile(journal *replay.Journal) {
	if summary, err := f.store.summarise(journal); err == nil {
		f.file(journal, summary)
	} else {
		f.setAside()
	}
}

func (f *gameFile) file(journal *replay.Journal, summary records.Summary) {
	data, err := replay.Encode(journal)
	switch {
	case err != nil:
		f.setAside()
	case !worthKeeping(journal, &summary):
		f.discard()
	default:
		f.playing = nil
		summary.Digest = journal.Digest(summary.Seat)
		f.unfiled = append(f.unfiled, unfiledGame{summary, data})
		f.fileWaiting()
		if len(f.unfiled) > 0 {
			f.store.syncRecords() // so that the screens see the games that are waiting
		}
	}
}

// worthKeeping is true of any online match that outlasted its countdown, however short.
func worthKeeping(journal *replay.Journal, summary *records.Summary) bool {
	if journal.Header.Online {
		return journal.Duration() > 0
	}
	return !summary.Trivial()
}

// fileWaiting files the unfiled games in order, as far as it can.
func (f *gameFile) fileWaiting() {
	if len(f.unfiled) == 0 {
		return
	}
	s, first := f.store, f.unfiled[0]
	disk.WithLock(s.dirs.Data, func() {
		for len(f.unfiled) > 0 {
			game := f.unfiled[0].summary
			path, err := disk.WriteOnce(s.ReplayPath(fileName(game.Started, game.Mode)), f.unfiled[0].data)
			if !s.checkGameWrite(path, err) {
				return
			}
			game.File = filepath.Base(path)
			f.unfiled = f.unfiled[1:]
			s.countGame(game)
			s.syncRecordsLocked()
			s.countMeetingLocked(&game)
			s.appendToIndex(&indexEntry{game, s.stampOf(game.File)})
		}
	})
	if len(f.unfiled) > 0 || f.state != fileOwned {
		return
	}
	// If the records are never written, the next run counts the game that it finds here.
	// A file that holds only part of the game must go, or that part would be filed as well.
	if s.recordsWaiting() && f.holds(first) {
		f.state = fileUncounted
	} else {
		_ = os.Remove(f.path) // if it stays, filing it again changes nothing
	}
}

// removeIfCounted ends the filing of a game that had to wait for the records.
func (f *gameFile) removeIfCounted() {
	if f.state == fileUncounted && !f.store.recordsWaiting() {
		_ = os.Remove(f.path) // if it stays, filing it again changes nothing
		f.state = fileOwned
	}
}

// countUnfiled adds the unfiled games to r, under the names that their replays will have.
func (f *gameFile) countUnfiled(r *records.Records) {
	for _, waiting := range f.unfiled {
		game := waiting.summary
		for n := 1; game.File == "" || slices.Contains(r.Recent, game.File); n++ {
			game.File = disk.Numbered(fileName(game.Started, game.Mode), n)
		}
		r.Add(game)
	}
}

// holds reports whether the file holds the whole of a game.
func (f *gameFile) holds(game unfiledGame) bool {
	journal, _, err := ReadReplay(f.path)
	if err != nil {
		return false
	}
	held, err := replay.Encode(journal)
	return err == nil && bytes.Equal(held, game.data)
}

// behind reports whether the file lacks part of the game in progress.
func (f *gameFile) behind() bool { return f.playing != nil && f.playing.failed }

// unsaved counts the games that no later run could find whole.
func (f *gameFile) unsaved() int {
	games := len(f.unfiled)
	if games > 0 && f.holds(f.unfiled[0]) {
		games--
	}
	if f.behind() {
		games++
	}
	return games
}

// checkGameWrite is CheckWrite for a file that holds a game. It keeps the cause of a failure for Close.
func (s *Store) checkGameWrite(path string, err error) bool {
	if err != nil {
		s.gameErr = disk.FileError(path, err)
	}
	return s.writer.CheckWrite(path, err)
}
