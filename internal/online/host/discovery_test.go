package host

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"minofall/internal/online/protocol"
)

// No test in this file opens a socket.

func listing(host string) protocol.Listing {
	return protocol.Listing{Code: protocol.NewCode(), Host: host, Settings: protocol.DefaultSettings(), Players: 1}
}

func TestAnInviteNamesTheLikeliestAddress(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	const wired = up | net.FlagBroadcast | net.FlagMulticast
	on := func(prefix string, flags net.Flags) network {
		return network{netip.MustParsePrefix(prefix), net.Interface{Flags: flags}}
	}
	var got []string
	for _, n := range ranked([]network{
		on("127.0.0.1/8", up|net.FlagLoopback), on("fe80::1/64", wired),
		on("169.254.3.4/16", wired), on("2001:db8::5/64", wired),
		on("172.17.0.1/16", wired), on("100.64.0.9/32", up|net.FlagPointToPoint),
		on("192.168.7.7/24", wired&^net.FlagRunning),
		on("203.0.113.9/24", wired), on("192.168.1.23/24", wired),
	}) {
		got = append(got, n.Addr().String())
	}
	want := []string{"192.168.1.23", "203.0.113.9", "100.64.0.9", "172.17.0.1", "2001:db8::5", "169.254.3.4"}
	if !slices.Equal(got, want) {
		t.Errorf("the order is %v, want %v", got, want)
	}
}

func TestAServerOnOneAddressIsNamedByIt(t *testing.T) {
	for listening, want := range map[string]string{
		"127.0.0.1:80": "ws://127.0.0.1:80", "[::1]:80": "ws://[::1]:80", "[::ffff:192.0.2.1]:80": "ws://192.0.2.1:80",
	} {
		if got := ServerURL(netip.MustParseAddrPort(listening)); got != want {
			t.Errorf("%s is named %s, want %s", listening, got, want)
		}
	}
}

func TestOnlyASoundAnswerFromTheSubnetIsARoom(t *testing.T) {
	room, subnet := listing("Ann"), netip.MustParsePrefix("192.0.2.7/24")
	for name, change := range map[string]func(*mdns.MDNSService){
		"":               func(*mdns.MDNSService) {},
		"another subnet": func(s *mdns.MDNSService) { s.IPs[0] = net.IPv4(198, 51, 100, 1) },
		"loopback":       func(s *mdns.MDNSService) { s.IPs[0] = net.IPv4(127, 0, 0, 1) },
		"no address":     func(s *mdns.MDNSService) { s.IPs = nil },
		"no port":        func(s *mdns.MDNSService) { s.Port = 0 },
		"no text":        func(s *mdns.MDNSService) { s.TXT = nil },
		"cut text":       func(s *mdns.MDNSService) { s.TXT[0] = s.TXT[0][:50] },
		"an escape":      func(s *mdns.MDNSService) { s.TXT = encodeListing(listing("\x1b[2J")) },
		"a long name":    func(s *mdns.MDNSService) { s.TXT = encodeListing(listing(strings.Repeat("a", 25))) },
	} {
		records, err := mdns.NewMDNSService("x", service, "", "x.local.",
			47470, []net.IP{net.IPv4(192, 0, 2, 9)}, encodeListing(room))
		if err != nil {
			t.Fatal(err)
		}
		change(records)
		packet, err := (&dns.Msg{Answer: records.Records(question().Question[0])}).Pack()
		if err != nil {
			t.Fatal(err)
		}
		if got, ok := roomOf(packet, subnet); ok != (name == "") || (ok && got != Room{room, "ws://192.0.2.9:47470"}) {
			t.Errorf("%q gives %v, %v", name, got, ok)
		}
		if _, ok := roomOf(packet[:len(packet)/2], subnet); ok {
			t.Errorf("half of %q is a room", name)
		}
	}
}

func TestARoomOutlastsLostPacketsAndThenVanishes(t *testing.T) {
	var known roster
	ann, bob := Room{listing("Ann"), "ws://192.0.2.1:1"}, Room{listing("Bob"), "ws://192.0.2.2:1"}
	annElsewhere := Room{ann.Listing, "ws://198.51.100.1:1"}
	for round, want := range [][]Room{{ann, bob}, {ann, bob}, {ann, bob}, {ann}} {
		heard := []Room{ann, annElsewhere}
		if round == 0 {
			heard = append([]Room{bob}, heard...)
		}
		if got := known.update(heard); !slices.Equal(got, want) {
			t.Errorf("round %d shows %v, want %v", round, got, want)
		}
	}
}

func TestManyRoomsDoNotPushOutThoseShown(t *testing.T) {
	var known roster
	heard := []Room{{Listing: listing("Zed")}}
	known.update(heard)
	for range 3 * MaxRooms {
		heard = append(heard, Room{Listing: listing("Ann")})
	}
	slices.Reverse(heard)
	if got := known.update(heard); len(got) != MaxRooms || got[MaxRooms-1].Host != "Zed" {
		t.Errorf("%d rooms are shown, and the last is %s's", len(got), got[len(got)-1].Host)
	}
}
