package lan

import (
	"net"
	"net/netip"
	"testing"
)

func TestNeighbours(t *testing.T) {
	const wire, tunnel = net.FlagUp | net.FlagBroadcast, net.FlagUp | net.FlagPointToPoint
	for _, c := range []struct {
		own   string
		flags net.Flags
		peer  string
		want  bool
	}{
		{"192.168.1.11/24", wire, "192.168.1.21", true},
		{"192.168.1.11/24", wire, "192.168.2.21", false},
		{"192.168.1.11/24", net.FlagBroadcast, "192.168.1.21", false},
		{"2001:db8:1::1/64", wire, "2001:db8:1::2", true},
		{"2001:db8:1::1/64", wire, "2001:db8:2::2", false},
		{"100.70.0.1/32", tunnel, "100.99.0.5", true},
		{"100.70.0.1/24", wire, "100.99.0.5", false},
		{"10.8.0.2/32", tunnel, "203.0.113.5", false},
		{"203.0.113.1/32", tunnel, "10.0.0.5", false},
	} {
		if reaches(netip.MustParsePrefix(c.own), c.flags, netip.MustParseAddr(c.peer)) != c.want {
			t.Errorf("%+v", c)
		}
	}
}
