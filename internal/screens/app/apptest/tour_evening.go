package apptest

import (
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// InFormat returns a way to set up a room that plays a format, under the usual rules.
func InFormat(format protocol.Format, rounds int) func(*roomtest.Network) *protocol.Configure {
	return func(n *roomtest.Network) *protocol.Configure {
		c := League(rounds, false)(n)
		c.Settings.Format = format
		return c
	}
}

// BeginWithout has the others begin the room's format, and waits until they play. The rig's player sits out.
func (room *Room) BeginWithout() {
	r := room.rig
	r.Helper()
	for _, p := range room.Present() {
		p.Ready()
	}
	room.Peers[0].StartTimer(1)
	r.Until("the first match", func() bool { return room.Peers[0].Evening().Running })
	r.Wait(protocol.Countdown + 100)
}

// tourEvening goes from the title screen through each format, and back.
func (r *Rig) tourEvening(see func(screen, state string)) {
	defer func() { r.Dial = nil }()
	r.tourWinnerStays(see)
	r.tourPairings(protocol.RoundRobin, 6, "grid", see)
	r.tourPairings(protocol.RoundRobin, 15, "grid-full", see)
	r.tourPairings(protocol.Bracket, 13, "bracket", see)
}

// stackOthers gives the boards of the rig's peers some pieces.
func (room *Room) stackOthers() {
	for i, p := range room.Present() {
		if p.Match != nil && p.Match.Seat >= 0 {
			for range 6 + i%5 {
				p.Place()
			}
		}
	}
	room.rig.Wait(1100)
}

func (r *Rig) tourWinnerStays(see func(screen, state string)) {
	room := r.NewRoom(2, InFormat(protocol.WinnerStays, 1))
	room.Join()
	room.Peers[0].StartTimer(60)
	r.Wait(3000)
	see("room", "timer")
	r.Open("Room options")
	see("room options", "guest")
	r.Tap("Esc Home")
	room.BeginWithout()
	r.Tap("Enter")
	room.stackOthers()
	see("room", "playing")
	r.Tap("Enter Left Left Left Space Right Right Right Space")
	see("warm-up", "")
	room.Peers[1].TopOut()
	r.Wait(3000)
	see("warm-up", "called")
	r.Tap("Esc")
	see("room", "called")
	r.Tap("Esc Right Enter Esc")
}

func (r *Rig) tourPairings(format protocol.Format, others int, state string, see func(screen, state string)) {
	room := r.NewRoom(others, InFormat(format, 1))
	room.Join()
	room.BeginWithout()
	room.stackOthers()
	room.Peers[room.Peers[0].Evening().Matches[0].Members[0]-1].TopOut()
	r.Wait(3000)
	see("room", state)
	if format == protocol.Bracket {
		r.Open("Bracket")
	} else {
		r.Open("Pairings")
	}
	see("pairings", state)
	r.Tap("Esc Esc Right Enter Esc")
}
