package room_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

func TestTargetsSpreadAfreshEachRound(t *testing.T) {
	n := roomtest.New(t, 1)
	players := n.Gather(n.Narrow(3), make([]int, 6)...)
	n.Play(players...)
	for _, p := range players[1:] {
		p.TopOut()
		n.Wait(300)
	}
	n.Until("the second round", 10_000, func() bool {
		return !slices.ContainsFunc(players, func(p *roomtest.Peer) bool { return p.Own().Round() == 0 })
	})
	for seat, p := range players {
		equal(t, "a seat's target", p.Own().Aim().Target, (seat+1)%len(players))
		equal(t, "its bonus", p.Own().Aim().Bonus(), 0)
	}
}

func olderHello(create *protocol.Configure) protocol.Hello {
	return protocol.Hello{Name: "Older", Newest: replay.SharedSimulation, Create: create}
}

func extraRows(p *roomtest.Peer) int {
	return strings.Count(p.Own().Setup().Rules.String(), "extra_rows = 1")
}

func TestARoomThatAnOlderClientOpensKeepsItsLeague(t *testing.T) {
	n := roomtest.New(t, 1)
	opener := n.Arrive(olderHello(&protocol.Configure{Settings: protocol.DefaultSettings()}), 0)
	players := n.Gather(nil, 0, 0)[1:]
	opener.Leave()
	n.Wait(100)
	n.Start(players...)
	equal(t, "extra rows", extraRows(players[0]), 0)
}

func TestAnOlderClientWaitsForAMatchThatItCanPlay(t *testing.T) {
	for _, own := range []bool{false, true} {
		n := roomtest.New(t, 1)
		create := &protocol.Configure{Settings: protocol.Settings{Rules: "league", Seats: 3, Rounds: 1}}
		if own {
			create = n.Narrow(1)
		}
		players := n.Gather(create, 0, 0)
		n.Play(players...)
		equal(t, "extra rows among new clients", extraRows(players[0]), 1)

		older := n.Arrive(olderHello(nil), 0)
		players[1].TopOut()
		n.Until("the end", 5000, func() bool { return !n.Room.Playing() })
		n.Wait(100)
		equal(t, "it was sent the match", older.Match != nil, false)

		n.Start(append(players, older)...)
		equal(t, "extra rows with an older client", extraRows(older), 0)
	}
}

// Whether an older client can play a match is slow to work out, so a room must not ask at every message.
func TestAnOlderClientCostsARoomNoMoreThanANewOne(t *testing.T) {
	allocations := func(guest protocol.Hello) float64 {
		n := roomtest.New(t, 1)
		host := n.Gather(n.Narrow(1), 0)[0]
		n.Play(host, n.Arrive(guest, 0))
		return testing.AllocsPerRun(1, func() { n.Wait(1000) })
	}
	if older, newer := allocations(olderHello(nil)), allocations(protocol.Hello{Name: "Newer"}); older > 2*newer {
		t.Errorf("a second of play makes %v allocations with an older client, and %v with a new one", older, newer)
	}
}
