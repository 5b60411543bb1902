package room_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

func TestALateSpectatorCatchesUpWithALongMatch(t *testing.T) {
	const long = 6 * 60_000
	n := roomtest.New(t, 1)
	seats := seat.MaxPlayers
	if testing.Short() {
		seats = 3
	}
	weightless := n.Narrow(1, "gravity.speeds = [60000000]", "versus.gravity = 0", "versus.gravity_rise = 0")
	players := n.Gather(weightless, make([]int, seats)...)
	n.Play(players...)
	for _, p := range players {
		// Following each other would take most of the test's time.
		p.Ignores = func(m protocol.Message) bool { _, is := m.(*protocol.Records); return is }
		p.Act = func() {
			if n.Now%100 == 0 {
				p.Tap(core.TurnCW)
			}
		}
	}
	n.Wait(long)
	for seat := range players {
		if size := len(players[seat].Match.Journal().Encoded(seat)); size <= protocol.MaxRecords {
			t.Fatalf("seat %d has %d bytes, which one message would hold", seat, size)
		}
	}

	late := n.Arrive(protocol.Hello{Name: "Late"}, 50)
	n.Until("it to catch up", 1000, func() bool {
		return late.Match != nil && !slices.ContainsFunc(players, func(p *roomtest.Peer) bool {
			return late.Match.Battle().Seat(p.Match.Seat).Now() < p.Own().Now()-500
		})
	})
	for _, p := range players[1:] {
		p.TopOut()
	}
	n.Until("the end", 2000, late.Match.Complete)
	end := late.Replay()
	equal(t, "the winner", end.Winner(), 0)
	for seat, p := range players {
		equal(t, "a seat's state", end.Seat(seat).Hash(), p.Own().Hash())
	}
}
