package server

import (
	"net"
	"net/netip"
	"testing"
	"time"
)

// arrivedAt is a socket that has only a local address.
type arrivedAt struct {
	net.Conn
	local string
}

func (a arrivedAt) LocalAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(a.local))
}

func TestAServerKnowsOnlyItsOwnNames(t *testing.T) {
	s := &Server{options: Options{Public: "wss://play.example.org/blocks", Aliases: []string{"ws://pool.example.org"}}}
	for _, c := range []struct {
		dialled, local, from string
		want                 bool
	}{
		{"wss://PLAY.example.org:443/blocks", "127.0.0.1:47470", "203.0.113.9", true},
		{"ws://pool.example.org:80", "127.0.0.1:47470", "203.0.113.9", true},
		{"ws://play.example.org/blocks", "127.0.0.1:47470", "203.0.113.9", false},
		{"wss://play.example.org/other", "127.0.0.1:47470", "203.0.113.9", false},
		{"wss://elsewhere.example.org/blocks", "127.0.0.1:47470", "203.0.113.9", false},
		{"ws://localhost:47470", "127.0.0.1:47470", "127.0.0.1", true},
		{"ws://127.0.0.1:47471", "127.0.0.1:47470", "127.0.0.1", false},
		{"ws://127.0.0.1:47470", "127.0.0.1:47470", "203.0.113.9", false},
		{"ws://192.168.1.5:47470", "192.168.1.5:47470", "192.168.1.6", true},
		{"ws://192.168.1.5:47470", "192.168.1.5:47470", "203.0.113.9", false},
		{"ws://198.51.100.1:47470", "198.51.100.1:47470", "203.0.113.9", true},
		{"key:00000000000000000000000000000000", "127.0.0.1:47470", "127.0.0.1", false},
	} {
		from := &conn{socket: arrivedAt{local: c.local}, address: netip.MustParseAddr(c.from)}
		if got := s.isOwnName(c.dialled, from); got != c.want {
			t.Errorf("%s, from %s to %s: got %v", c.dialled, c.from, c.local, got)
		}
	}
}

func TestARoomsClockLeavesOutASleep(t *testing.T) {
	var clock roomClock
	start := time.Now()
	for _, c := range []struct {
		at, want int
		slept    bool
	}{{0, 0, false}, {50, 50, false}, {5050, 5050, false}, {25_050, 5050, true}, {25_100, 5100, false}} {
		if got, slept := clock.read(start.Add(time.Duration(c.at) * time.Millisecond)); got != c.want || slept != c.slept {
			t.Errorf("at %d ms the clock reads %d, and slept is %v", c.at, got, slept)
		}
	}
}
