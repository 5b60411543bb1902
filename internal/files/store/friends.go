package store

import (
	"context"
	"sync/atomic"

	"minofall/internal/base/disk"
	"minofall/internal/game/friends"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

// friendsFile is friends.json.
type friendsFile struct {
	versioned
	// Scanned says that the replays which were there before the file have been added to it.
	Scanned bool `json:"scanned"`
	friends.Log
}

func (f *friendsFile) tidy() { f.Tidy() }

// friendsStore is that file, and what is worked out from it.
type friendsStore struct {
	*document[friendsFile]
	circle atomic.Pointer[friends.Circle]
	// scanning is set while the replays are read in the background. Only the writer's tasks use it.
	scanning bool
}

// Friends returns the people that have been met online, or nil while they are being read or rebuilt.
// The first call starts reading them.
func (s *Store) Friends() *friends.Circle {
	if !s.friends.requested {
		s.friends.requested = true
		s.writer.Enqueue(func() { disk.WithLock(s.dirs.Data, s.syncFriendsLocked) })
	}
	return s.friends.circle.Load()
}

// ForgetFriend takes a person out of every match so far. The replays stay.
func (s *Store) ForgetFriend(p *friends.Person) {
	forget := func(f *friendsFile) { f.Forget(p.Key, p.LastMet()) }
	s.writer.Enqueue(func() { disk.WithLock(s.dirs.Data, func() { s.changeFriendsLocked(forget) }) })
}

// RebuildFriends works the results out again from the replays. The old file is kept as friends.json.old.
func (s *Store) RebuildFriends() {
	s.writer.Enqueue(func() {
		disk.WithLock(s.dirs.Data, func() {
			// The document remembers what it has read, so the new file still knows who is forgotten.
			s.friends.read()
			if path := s.friends.path; s.friends.state == disk.Loaded {
				s.writer.CheckWrite(path, disk.Move(path, disk.FreePath(path+".old")))
			}
			s.changeFriendsLocked(func(f *friendsFile) { f.Matches, f.Scanned = nil, false })
		})
	})
}

// countMeetingLocked adds a game that has just been filed, if people met in it.
func (s *Store) countMeetingLocked(game *records.Summary) {
	if match, file := game.Meeting, nameToJSON(game.File); match != nil {
		s.changeFriendsLocked(func(f *friendsFile) { f.Add(*match, file) })
	}
}

// unlinkMeetings notes that replays have been deleted.
func (s *Store) unlinkMeetings(names []string) {
	if len(names) == 0 || !disk.Exists(s.friends.path) {
		return
	}
	for i, name := range names {
		names[i] = nameToJSON(name)
	}
	disk.WithLock(s.dirs.Data, func() { s.changeFriendsLocked(func(f *friendsFile) { f.Unlink(names) }) })
}

// ReplayOf returns the name of a match's replay, or "" if that has been deleted.
func ReplayOf(m *friends.Match) string { return nameFromJSON(m.File) }

func (s *Store) changeFriendsLocked(apply func(*friendsFile)) {
	s.friends.changes = append(s.friends.changes, apply)
	s.syncFriendsLocked()
}

// syncFriendsLocked is the document's sync, which also reads the replays if the file was missing or damaged.
func (s *Store) syncFriendsLocked() {
	s.friends.syncLocked()
	if file := s.friends.latest.Load(); file.Scanned {
		s.friends.circle.Store(friends.NewCircle(&file.Log))
	} else if !s.friends.scanning {
		s.scanForFriends()
	}
	s.writer.Wake()
}

// scanForFriends adds every online replay. If the game quits first, the file still says that it has not been done.
func (s *Store) scanForFriends() {
	replays := s.newSummaries(func(h *replay.Header) bool { return h.Online })
	finish := func() {
		games := replays.read(context.Background())
		s.friends.scanning = false
		s.changeFriendsLocked(func(f *friendsFile) {
			f.Scanned = true
			for _, game := range games {
				if game.Meeting != nil {
					f.Add(*game.Meeting, nameToJSON(game.File))
				}
			}
		})
	}
	switch count := len(s.replayNames()); {
	case count == 0:
		s.friends.circle.Store(friends.NewCircle(&s.friends.latest.Load().Log)) // with nothing to write
	case count <= fewReplays:
		finish()
	default:
		s.friends.scanning = true
		s.friends.circle.Store(nil)
		s.inBackground(func() { replays.read(s.ctx) }, finish)
	}
}
