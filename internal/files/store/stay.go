package store

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/files/stay"
	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
)

// staySuffix ends the name of a slot's [stay.Note]. A copy of the game that is running
// holds its slot, so no other copy finds its note and takes its place in the room.
const staySuffix = "-room.json"

// identityFile holds a private key.
type identityFile struct {
	versioned
	Secret *protocol.Identity `json:"secret"`
}

func (*identityFile) tidy() {}

// loadIdentity returns the key in a file, and makes one first if there is none.
// One that cannot be stored serves for this run.
func loadIdentity(writer *disk.Writer, path string) *protocol.Identity {
	f := jsonFormat[identityFile](4<<10, "\t")
	f.private = true
	file := newDocument(writer, path, f)
	writer.Do(func() {
		file.sync()
		if file.latest.Load().Secret != nil {
			return
		}
		file.commit(func(stored *identityFile) {
			if stored.Secret == nil { // another copy of the game may just have made one
				stored.Secret = protocol.NewIdentity()
			}
		})
	})
	return file.latest.Load().Secret
}

// Identity returns the player's key pair. The first call waits for the disk.
func (s *Store) Identity() *protocol.Identity {
	if s.identity == nil {
		s.identity = loadIdentity(s.writer, s.dataPath("identity.json"))
	}
	return s.identity
}

// ClaimBot returns the key pair of the bot with a name, and the path of its [stay.Note]. Until
// release is called, another bot of that name gets a key that is not kept, and no path.
func ClaimBot(dirs disk.Dirs, name string) (identity *protocol.Identity, note string, release func()) {
	sum := sha256.Sum256([]byte(name)) // a name is never a path
	base := filepath.Join(dirs.Data, "bot-keys", hex.EncodeToString(sum[:8]))
	_ = os.MkdirAll(filepath.Dir(base), 0o700) // if it fails, the key serves for this run
	lock := flock.New(base + ".lock")
	release = func() { _ = lock.Close() } // the lock ends with the process anyway
	if !tryLock(lock) {
		return protocol.NewIdentity(), "", release
	}
	writer := disk.NewWriter(func() {})
	defer writer.Close()
	return loadIdentity(writer, base+".json"), base + staySuffix, release
}

// takeSlotWithStay takes a free slot whose copy of the game was killed in a room, if there is one.
func (s *Store) takeSlotWithStay() bool {
	entries, _ := os.ReadDir(s.dirs.Data) // one listing costs less than a look for each slot
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasSuffix(e.Name(), staySuffix) })
	for n := 1; n <= maxSlots && len(entries) > 0; n++ {
		paths := s.slot(n)
		lock := flock.New(paths.lock)
		if disk.Exists(paths.stay) && tryLock(lock) {
			s.stay = stay.Read(paths.stay)
			if s.stay == nil {
				_ = os.Remove(paths.stay) // if it stays, it is passed over again
			} else if s.loadSlot(paths, lock) {
				return true
			}
		}
		s.stay = nil
		_ = lock.Close()
	}
	return false
}

// Stay returns the note of the room that the last run was killed in, until the player has gone back or declined to.
func (s *Store) Stay() *stay.Note { return s.stay }

// KeepStay notes the room that the player is in.
func (s *Store) KeepStay(note stay.Note) {
	s.stay = nil
	s.writer.Enqueue(func() { s.writer.CheckWrite(s.stayPath, note.Write(s.stayPath)) })
}

// ForgetStay is for when the player is in no room, and will go back to none.
func (s *Store) ForgetStay() {
	s.stay = nil
	s.settleInterrupted(nil)
	s.writer.Enqueue(func() { _ = os.Remove(s.stayPath) }) // if it stays, the next run offers to go back
}

// settleInterrupted files the match that the last run was killed in, unless next is that very match again.
func (s *Store) settleInterrupted(next *replay.Journal) {
	match := s.interrupted
	s.interrupted = nil
	if match == nil {
		return
	}
	if next == nil || next.Header.Seed != match.Header.Seed || !next.Header.Started.Equal(match.Header.Started) {
		s.writer.Enqueue(func() { s.online.summariseAndFile(match) })
	}
}
