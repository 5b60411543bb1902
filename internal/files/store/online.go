package store

import (
	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/files/stay"
	"minofall/internal/game/replay"
)

// Draft is an Autosave for an online match, which has no session to encode or summarise its journal.
// Only the writer's tasks use its fields.
type Draft struct {
	autosave *Autosave
	// encoder reads journal, which is the latest copy that Save was given.
	journal replay.Journal
	encoder *replay.Encoder
}

// BeginOnline starts saving an online match.
func (s *Store) BeginOnline() *Draft { return &Draft{autosave: newAutosave(&s.online)} }

// Save writes whatever the journal has gained.
func (d *Draft) Save(journal *replay.Journal) {
	a, snapshot := d.autosave, *journal
	a.store.settleInterrupted(journal)
	a.store.writer.Enqueue(func() {
		if d.encoder == nil {
			// A new encoder makes room after the records, and the snapshot shares that room with the game.
			d.journal = replay.Journal{Header: snapshot.Header}
			encoder, err := replay.NewEncoder(&d.journal)
			if err != nil {
				a.store.checkGameWrite(a.target.path, err)
				return
			}
			d.encoder = encoder
		}
		d.journal = snapshot
		a.data = d.encoder.Flush(a.data)
		a.sync()
	})
}

// File moves the match, finished or not, to the replays and into the records.
func (d *Draft) File(journal *replay.Journal) {
	a, snapshot := d.autosave, *journal
	a.store.settleInterrupted(journal)
	a.store.writer.Enqueue(func() {
		a.closeFile()
		// The file gets the whole match first, so that filing it again after a crash gives the same replay.
		// Appending would not do: a match that is abandoned takes back records that may have been saved.
		if data, err := replay.Encode(&snapshot); err == nil {
			a.data = data
			a.sync()
			a.closeFile()
		}
		a.target.summariseAndFile(&snapshot)
	})
}

// Discard keeps nothing of the match, which is about to be saved anew as the server has it.
func (d *Draft) Discard() { d.autosave.Discard() }

// fileOtherSlots files the online matches that crashes have left in slots that no copy of the game holds.
func (s *Store) fileOtherSlots() {
	for n := 1; n <= maxSlots; n++ {
		paths := s.slot(n)
		if paths.online == s.online.path || !disk.Exists(paths.online) || stay.Read(paths.stay) != nil {
			continue
		}
		lock, other := flock.New(paths.lock), gameFile{store: s, path: paths.online}
		if got, _ := lock.TryLock(); got {
			if match, _ := other.load(); match != nil {
				other.summariseAndFile(match) // if the disk fails, the match stays there for the next run
			}
		}
		_ = lock.Close()
	}
}
