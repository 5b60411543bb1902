package apptest

import (
	"strconv"
	"strings"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// League returns a way to set up a room with the usual rules.
func League(rounds int, teams bool) func(*roomtest.Network) *protocol.Configure {
	return func(*roomtest.Network) *protocol.Configure {
		return &protocol.Configure{Settings: protocol.Settings{
			Rules: "league", Seats: 16, Rounds: rounds, Teams: teams,
		}}
	}
}

// tourMatches goes from the title screen through online matches, and back.
func (r *Rig) tourMatches(see func(screen, state string)) {
	defer func() { r.Dial = nil }()
	r.tourDuel(see)
	r.tourReturn(see)
	r.tourMatchOf(7, false, see)
	r.tourMatchOf(16, false, see)
	r.tourMatchOf(6, true, see)
}

// stackUp gives every board some pieces.
func (room *Room) stackUp() {
	for i, p := range room.Present() {
		for range 3 + i%5 {
			p.Place()
		}
	}
	room.rig.Tap("C Left Left Left Space Right Right Right Space X Space")
	room.rig.Wait(1100)
}

func (r *Rig) tourDuel(see func(screen, state string)) {
	room := r.NewRoom(1, League(1, false))
	room.Join()
	room.Begin()
	see("match", "ready")
	r.Wait(protocol.Countdown)
	room.stackUp()
	see("match", "2")
	r.Tap("Esc")
	see("match menu", "")
	r.Tap("Down Enter")
	see("match menu", "phrases")
	r.Tap("Down Enter")
	r.Wait(300)
	see("match", "phrase")
	room.Cut()
	see("match", "cut")
	room.Restore()
	r.Wait(1000)
	room.Peers[0].TopOut()
	r.AwaitMatchResult()
	see("match result", "2")

	r.Tap("Enter")
	room.Play()
	room.Cut()
	r.AwaitMatchResult()
	see("match result", "lost")
	r.Tap("Esc")
	r.Until("the failure to take presses", r.App.TakesPresses)
	r.Tap("Esc Esc")
}

func (r *Rig) tourMatchOf(seats int, teams bool, see func(screen, state string)) {
	state := strconv.Itoa(seats)
	if teams {
		state = "teams"
	}
	room := r.NewRoom(seats-1, League(1, teams))
	room.Join()
	room.Play()
	for _, p := range room.Peers[:3] {
		p.Send(&protocol.Aim{Strategy: protocol.Chosen, Seat: seats - 1})
	}
	room.stackUp()
	room.Peers[3].TopOut()
	room.Peers[4].Cut(2500, true)
	r.Wait(1600)
	see("match", state)
	r.Tap(strings.Repeat("Space ", 30))
	r.Wait(1600)
	see("match", state+"-spectator")
	for _, p := range room.Peers[1:] {
		p.TopOut()
		r.Wait(20)
	}
	r.AwaitMatchResult()
	room.Peers[1].Ready()
	room.Peers[0].Send(&protocol.Say{Phrase: 2})
	r.Wait(1000)
	see("match result", state)
	r.tourFigures(see, state)
	r.Tap("Esc Esc Right Enter Esc")
}
