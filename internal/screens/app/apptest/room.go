package apptest

import (
	"cmp"
	"strings"

	"minofall/internal/online/client"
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
	down bool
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
	r.Dial = func(string, func()) client.Conn {
		room.conn = room.Connect(room.Delay, func() int { return from + int(r.now.Sub(began).Milliseconds()) })
		if room.down {
			room.conn.Cut()
		}
		return room.conn
	}
	r.Settings.Online.Name = "Ada"
	r.App.Join(protocol.Invite{Server: "ws://127.0.0.1:1", Code: roomtest.Code})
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

// Cut takes the rig's connection away until Restore.
func (room *Room) Cut() {
	room.down = true
	room.conn.Cut()
}

// Restore lets the rig connect again.
func (room *Room) Restore() { room.down = false }

// AwaitMatchResult waits until the result of an online match has come up and takes input.
func (r *Rig) AwaitMatchResult() {
	r.Helper()
	r.Until("the result", func() bool { return r.Screen() == "match result" && r.App.TakesPresses() })
	r.Settle()
}
