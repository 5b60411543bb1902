package apptest

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// Room is a real room on a simulated network, which keeps to a rig's clock. The test plays its other members.
type Room struct {
	*roomtest.Network
	// Delay is the rig's, each way, in milliseconds.
	Delay int

	rig  *Rig
	conn *roomtest.Conn
	// fail, if set, ends each new connection.
	fail func(*roomtest.Conn)
}

// NewRoom opens a room with so many members in it. The first is the host.
func (r *Rig) NewRoom(members int, configure func(*roomtest.Network) *protocol.Configure) *Room {
	room := &Room{Network: roomtest.New(r.TB, 1), Delay: 20, rig: r}
	create := configure(room.Network)
	for i, m := range tourMembers(members + 1)[1:] {
		// The smallest well has room for about twelve letters.
		name := strings.TrimSuffix(cmp.Or(m.Name, "Robin"), " Berg")
		room.Arrive(protocol.Hello{Name: name, Create: create}, 10+10*(i%6))
		create = nil
	}
	return room
}

// Join takes the rig from the title screen into the room.
func (room *Room) Join() {
	r := room.rig
	r.Helper()
	began, from := r.now, room.Now
	r.Dial = func(string, func()) link.Conn {
		room.conn = room.Connect(room.Delay, func() int { return from + int(r.now.Sub(began).Milliseconds()) })
		if room.fail != nil {
			room.fail(room.conn)
		}
		return room.conn
	}
	r.Settings.Online.Name = "Ada"
	r.App.Join(protocol.Invite{Server: roomtest.Name, Code: roomtest.Code})
	r.Draw()
	r.Until("the room", func() bool { return r.Screen() == "room" || r.Screen() == "match" })
}

// Begin has every player say Ready, and waits for the match's screen.
func (room *Room) Begin() {
	r := room.rig
	r.Helper()
	for _, p := range room.Present() {
		p.Ready()
	}
	if r.Screen() == "room" {
		r.Tap("Enter")
	}
	r.Until("the match", func() bool { return r.Screen() == "match" })
}

// Play is Begin, and then waits until every player has their first piece.
func (room *Room) Play() {
	room.rig.Helper()
	room.Begin()
	room.rig.Wait(protocol.Countdown + 100)
}

// Cut takes the rig's connection away until Restore, as if the server had stopped.
func (room *Room) Cut() {
	room.fail = (*roomtest.Conn).Refuse
	room.conn.Cut()
}

// Sever is Cut for a network that has gone, so that the rig goes on trying.
func (room *Room) Sever() {
	room.fail = (*roomtest.Conn).Cut
	room.conn.Cut()
}

// Crash is [Rig.Crash], of which the room hears nothing.
func (room *Room) Crash() {
	room.rig.Helper()
	room.rig.Settle()
	room.conn.Cut()
	room.rig.Crash()
}

// Crash starts the program again, with its files as a kill would have left them.
func (r *Rig) Crash() {
	r.Helper()
	r.Settle()
	left := filepath.Join(r.TempDir(), "left")
	err := os.CopyFS(left, os.DirFS(r.Dirs.Data))
	r.Close()
	if err := errors.Join(err, os.RemoveAll(r.Dirs.Data), os.Rename(left, r.Dirs.Data)); err != nil {
		r.Fatal(err)
	}
	r.open()
}

// Restore lets the rig connect again.
func (room *Room) Restore() { room.fail = nil }
