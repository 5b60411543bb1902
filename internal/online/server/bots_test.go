package server_test

import (
	"net/netip"
	"slices"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

func startWithBots(t *testing.T, bots int) *server.Server {
	t.Helper()
	return start(t, func(o *server.Options) {
		o.Limits.Bots, o.TrustedProxies = bots, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
}

// openWithBots opens a room from an address, and adds bots until it has those wanted or is refused one.
func openWithBots(t *testing.T, s *server.Server, address string, wanted int) *rawClient {
	t.Helper()
	create := creating()
	create.Create.Settings.Seats = seat.MaxPlayers
	host := dialFrom(t, s, address).hello(create).welcomed()
	for got := 0; got < wanted; {
		host.send(&protocol.AddBot{Strength: 1})
		for before := got; got == before; {
			switch m := await[protocol.Message](host).(type) {
			case *protocol.Room:
				got = len(m.Members) - 1
			case *protocol.Notice:
				if m.Reason != protocol.NoMoreBots {
					t.Errorf("the notice is %s", m.Reason)
				}
				return host
			}
		}
	}
	return host
}

// expectBots checks the bots in each room, in rising order, and that the health page has their sum.
func expectBots(t *testing.T, s *server.Server, want ...int) {
	t.Helper()
	eventually(t, "each room to have its share", func() bool {
		var rooms []protocol.Listing
		var health struct{ Bots int }
		get(t, s, "/rooms", &rooms)
		get(t, s, "/healthz", &health)
		var got []int
		for _, room := range rooms {
			got = append(got, room.Players-1)
			health.Bots -= room.Players - 1
		}
		slices.Sort(got)
		return slices.Equal(got, want) && health.Bots == 0
	})
}

func TestIdleRoomsShareTheBots(t *testing.T) {
	s := startWithBots(t, 30)
	first := openWithBots(t, s, "192.0.2.1", 15)
	openWithBots(t, s, "192.0.2.1", 15)
	expectBots(t, s, 15, 15)
	third := openWithBots(t, s, "192.0.2.1", 15)
	expectBots(t, s, 10, 10, 10)
	if got := await[*protocol.Notice](first).Reason; got != protocol.NoMoreBots {
		t.Errorf("a host who lost a bot is told %s", got)
	}
	third.leave()
	expectBots(t, s, 10, 10)
}

func TestMoreRoomsGetAnAddressNoMoreBots(t *testing.T) {
	s := startWithBots(t, 4)
	for range 4 {
		openWithBots(t, s, "192.0.2.1", 1)
	}
	openWithBots(t, s, "192.0.2.2", 4)
	expectBots(t, s, 0, 0, 1, 1, 2)
}

func TestNoBotIsTakenFromAMatch(t *testing.T) {
	s := startWithBots(t, 3)
	playing := openWithBots(t, s, "192.0.2.1", 4)
	await[*protocol.Start](playing.send(ready()))
	playing.stillServed()
	openWithBots(t, s, "192.0.2.2", 1)
	expectBots(t, s, 0, 3)
}
