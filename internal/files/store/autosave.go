package store

import (
	"cmp"
	"os"
	"sync"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// Autosave keeps one game's journal on disk as it grows.
type Autosave struct {
	store    *Store
	target   *gameFile
	syncTask func() // a.sync, kept here because making a method value allocates

	mu sync.Mutex
	// data is the whole file, kept so that it can be written again after a failure.
	data []byte

	// Only the writer's tasks use these.
	file     *os.File
	identity os.FileInfo
	written  int
	// failed is set while the file lacks part of the game.
	failed bool
}

func newAutosave(target *gameFile) *Autosave {
	a := &Autosave{store: target.store, target: target, data: make([]byte, 0, 64<<10)}
	a.syncTask = a.sync
	return a
}

// Append copies the next part of the journal's file, and queues a write of it.
// The first part must begin at the start of the file, even for a continued game.
func (a *Autosave) Append(part []byte) {
	a.mu.Lock()
	a.data = append(a.data, part...)
	a.mu.Unlock()
	a.store.writer.Enqueue(a.syncTask)
}

func (a *Autosave) snapshot() []byte {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.data
}

// sync appends the new bytes to the file. It replaces the whole file after a failed write,
// which may have left half a frame, and if another program has removed or changed the file.
func (a *Autosave) sync() {
	s, data := a.store, a.snapshot()
	if a.file != nil && !a.isUntouched() {
		a.closeFile()
		a.target.state = fileUnknown
		s.retakeSlot()
	}
	if len(data) == a.written {
		return
	}
	failedBefore := a.failed
	a.target.playing, a.failed = a, true
	if a.file == nil && !a.target.makeRoom() {
		return
	}
	if !s.checkGameWrite(a.target.path, a.write(data)) {
		a.closeFile()
		return
	}
	a.written, a.failed = len(data), false
	if failedBefore {
		s.retryDocuments() // the disk probably has room again
	}
}

// write appends to the open file. If none is open, it replaces the file and then opens it.
func (a *Autosave) write(data []byte) error {
	if a.file != nil {
		_, err := a.file.Write(data[a.written:])
		return cmp.Or(err, a.file.Sync())
	}
	if err := disk.Replace(a.target.path, data); err != nil {
		return err
	}
	a.target.state = fileOwned
	file, err := os.OpenFile(a.target.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	a.file = file
	a.identity, err = file.Stat()
	return err
}

// isUntouched reports whether the open file is still at its path, and as long as it was left.
// Writing to a file that has been deleted gives no error, so this has to be asked.
func (a *Autosave) isUntouched() bool {
	info, err := os.Stat(a.target.path)
	return err == nil && os.SameFile(info, a.identity) && info.Size() == int64(a.written)
}

func (a *Autosave) closeFile() {
	if a.file != nil {
		_ = a.file.Close() // every write was synced
	}
	a.file, a.written = nil, 0
}

// Leave stops saving, and keeps the game to be continued. All of the journal must have been appended.
func (a *Autosave) Leave(journal *replay.Journal) {
	a.store.unfinished = journal
	a.store.writer.Enqueue(func() {
		a.sync()
		a.closeFile()
		if !a.failed {
			a.target.playing = nil
		}
	})
}

// File moves the game, finished or not, to the replays and into the records.
// All of the journal must have been appended.
func (a *Autosave) File(journal *replay.Journal, summary records.Summary) {
	// A journal is only ever appended to, so another goroutine can safely read a shallow copy.
	snapshot := *journal
	a.store.writer.Enqueue(func() {
		a.closeFile()
		a.target.file(&snapshot, summary)
	})
}

// Discard stops saving, and keeps nothing of the game. Nothing may be appended afterwards.
func (a *Autosave) Discard() {
	a.store.writer.Enqueue(func() {
		a.closeFile()
		a.target.discard()
	})
}
