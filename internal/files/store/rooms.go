package store

import (
	"slices"
	"time"

	"github.com/gofrs/flock"

	"minofall/internal/base/disk"
	"minofall/internal/online/host"
)

// MaxVisits is how many rooms and servers are remembered.
const MaxVisits = 12

const roomsName = "rooms.json"

// Rooms is rooms.json: the keys of the player's own room, and the rooms and servers that they have been to.
// It never changes once handed out.
type Rooms struct {
	versioned
	Keys host.Keys `json:"keys,omitzero"`
	// Visits has the latest first.
	Visits []Visit `json:"visits,omitempty"`
}

// Visit is a room that the player has joined, or a server that they have named.
type Visit struct {
	// Address is a room's invite, or a server's address.
	Address string `json:"address"`
	// Code and Host are a room's code and its host's name. A server has neither.
	Code string    `json:"code,omitempty"`
	Host string    `json:"host,omitempty"`
	At   time.Time `json:"at"`
}

// samePlace knows a room by its code, which its host keeps while addresses change.
func (v Visit) samePlace(other Visit) bool {
	return v.Code == other.Code && (v.Code != "" || v.Address == other.Address)
}

func (r *Rooms) tidy() { r.Visits = r.Visits[:min(len(r.Visits), MaxVisits)] }

func roomsFormat() format[Rooms] {
	f := jsonFormat[Rooms](64<<10, "\t")
	f.private = true
	f.decode = func(data []byte, into *Rooms) error {
		if err := decodeVersioned(data, into); err != nil || into.Keys.Code == "" {
			return err
		}
		return into.Keys.Check()
	}
	return f
}

// Rooms returns the file's contents, or nil until they have been read. The first call starts reading them.
func (s *Store) Rooms() *Rooms { return s.rooms.get() }

// KeepVisit puts a visit first, in place of any other to the same room or server.
func (s *Store) KeepVisit(v Visit) {
	s.rooms.change(func(r *Rooms) { r.Visits = slices.Insert(slices.DeleteFunc(r.Visits, v.samePlace), 0, v) })
}

// ForgetVisit removes a room or a server from the visits.
func (s *Store) ForgetVisit(v Visit) {
	s.rooms.change(func(r *Rooms) { r.Visits = slices.DeleteFunc(r.Visits, v.samePlace) })
}

// ClaimKeys returns the keys of the player's room, and makes them first if there are none or renew is set.
// Until release is called, another copy of the game gets keys that are not kept, so that one invite never
// names two rooms. It waits for the disk, and may be called from any goroutine.
func (s *Store) ClaimKeys(renew bool) (keys host.Keys, kept bool, release func()) {
	fresh := host.NewKeys()
	lock := flock.New(s.dataPath(".rooms.lock"))
	release = func() { _ = lock.Close() } // the lock ends with the process anyway
	s.writer.Do(func() {
		s.rooms.sync()
		locked, err := lock.TryLock()
		kept = locked || err != nil // some file systems have no locks
		if renew || (kept && s.rooms.latest.Load().Keys.Code == "") {
			s.rooms.commit(func(r *Rooms) { r.Keys = fresh })
		}
	})
	if !kept {
		return host.NewKeys(), false, release
	}
	return s.rooms.latest.Load().Keys, true, release
}

// ClaimKeys is [Store.ClaimKeys] for a command, which opens no Store. Keys that cannot be stored serve for this run.
func ClaimKeys(dirs disk.Dirs) (keys host.Keys, release func()) {
	s := &Store{dirs: dirs, writer: disk.NewWriter(func() {})}
	defer s.writer.Close()
	s.rooms = newDocument(s.writer, s.dataPath(roomsName), roomsFormat())
	keys, _, release = s.ClaimKeys(false)
	return keys, release
}
