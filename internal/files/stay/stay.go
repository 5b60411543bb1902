// Package stay is the note that a program keeps while it is in an online room. Leaving the room removes
// the note, so one that is found at start-up says that the program was killed, and how to get back.
package stay

import (
	"encoding/json"
	"net"
	"os"
	"strconv"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
)

// RenewEvery is how often a note is written again, so that its age says how long ago the program died.
const RenewEvery = 5 * time.Minute

// Note says which room the program is in. It holds secrets.
type Note struct {
	// Invite is the room's, as it was dialled. Token is good there alone, and only with the player's key.
	Invite string `json:"invite,omitempty"`
	Token  string `json:"token,omitempty"`
	// Host is the host's name.
	Host string `json:"host,omitempty"`
	// Keys and Port are set, in place of the others, for a room on this computer.
	Keys host.Keys `json:"keys,omitzero"`
	Port int       `json:"port,omitempty"`
	// Custom is such a room's custom game, if that is in no rule file.
	Custom *protocol.Configure `json:"custom,omitempty"`
}

// Hosted reports whether the room was on this computer.
func (n *Note) Hosted() bool { return n.Keys.Code != "" }

// Listen returns an address to listen on, with the port that a Hosted room had.
func (n *Note) Listen(address string) string {
	name, _, err := net.SplitHostPort(address)
	if err != nil {
		return address
	}
	return net.JoinHostPort(name, strconv.Itoa(n.Port))
}

// Room returns the invite of a room that is not Hosted.
func (n *Note) Room() protocol.Invite {
	invite, _ := protocol.ParseInvite(n.Invite) // Read has checked it
	return invite
}

// TokenFor returns the token if it is for an invite's room. The note may be nil.
func (n *Note) TokenFor(invite protocol.Invite) string {
	if n == nil || n.Hosted() || n.Room() != invite {
		return ""
	}
	return n.Token
}

// Read returns the note in a file, or nil if there is none, or no room would still keep its place.
// A damaged note counts as none: all that is lost is the offer to go back.
func Read(path string) *Note {
	const maxBytes = 4 * protocol.MaxClientMessage
	info, err := os.Stat(path)
	if err != nil || time.Since(info.ModTime()) > protocol.PlaceKept*time.Millisecond+RenewEvery {
		return nil
	}
	note := new(Note)
	data, err := disk.ReadRegular(path, maxBytes, disk.ErrDamaged)
	if err != nil || json.Unmarshal(data, note) != nil {
		return nil
	}
	if note.Hosted() {
		err = note.Keys.Check()
	} else {
		_, err = protocol.ParseInvite(note.Invite)
	}
	if err != nil || protocol.CheckToken(note.Token) != nil {
		return nil
	}
	return note
}

// Write stores the note where no other user can read it.
func (n *Note) Write(path string) error {
	data, _ := json.Marshal(n) // it holds nothing that JSON cannot write
	return disk.ReplacePrivate(path, data)
}
