package host

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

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
		return network{Prefix: netip.MustParsePrefix(prefix), device: net.Interface{Flags: flags}}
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

func TestAStableIPv6AddressComesBeforeATemporaryOne(t *testing.T) {
	const table = "20010db8000000000000000000000001 02 40 00 01 eth0\n20010db8000000000000000000000002 02 80 00 80 eth0\n"
	for _, c := range []struct{ temporary, stable, table string }{
		{"2001:db8::1/64", "2001:db8::2/128", table}, {"2001:db8::1/128", "2001:db8::2/64", ""},
	} {
		var all []network
		for _, text := range []string{c.temporary, c.stable} {
			prefix := netip.MustParsePrefix(text)
			all = append(all, network{prefix, net.Interface{Flags: net.FlagUp | net.FlagRunning}, isTemporary(prefix, c.table)})
		}
		if first := ranked(all)[0]; first.String() != c.stable {
			t.Errorf("%v comes first, want %s", first.Prefix, c.stable)
		}
	}
}

func TestOnlyASoundAnswerFromTheSubnetIsARoom(t *testing.T) {
	room, home := listing("Ann"), network{Prefix: netip.MustParsePrefix("192.0.2.7/24")}
	const srv, txt, a = 1, 2, 3
	text := func(m *dns.Msg) *dns.TXT { return m.Answer[txt].(*dns.TXT) }
	for name, change := range map[string]func(*dns.Msg){
		"":               func(*dns.Msg) {},
		"a query":        func(m *dns.Msg) { m.Response = false },
		"another subnet": func(m *dns.Msg) { m.Answer[a].(*dns.A).A = net.IPv4(198, 51, 100, 1) },
		"loopback":       func(m *dns.Msg) { m.Answer[a].(*dns.A).A = net.IPv4(127, 0, 0, 1) },
		"no address":     func(m *dns.Msg) { m.Answer = m.Answer[:a] },
		"no port":        func(m *dns.Msg) { m.Answer[srv].(*dns.SRV).Port = 0 },
		"no text":        func(m *dns.Msg) { text(m).Txt = nil },
		"cut text":       func(m *dns.Msg) { text(m).Txt[0] = text(m).Txt[0][:50] },
		"an escape":      func(m *dns.Msg) { text(m).Txt = encodeListing(listing("\x1b[2J")) },
		"a long name":    func(m *dns.Msg) { text(m).Txt = encodeListing(listing(strings.Repeat("a", 25))) },
	} {
		response := instance{"x", netip.MustParseAddrPort("192.0.2.9:47470")}.response(room, multicastTTL)
		change(response)
		got, ok := answerOf(response, home)
		if ok != (name == "") || (ok && got.Room != Room{room, "ws://192.0.2.9:47470"}) {
			t.Errorf("%q gives %v, %v", name, got, ok)
		}
	}
}

func TestOnlyAQuestionForWhatTheAskerLacksIsAnswered(t *testing.T) {
	in := instance{"x", netip.MustParseAddrPort("192.0.2.9:47470")}
	room := listing("Ann")
	for _, c := range []struct {
		name     string
		kind     uint16
		knownFor uint32
		want     bool
	}{
		{"_minofall._tcp.local.", dns.TypePTR, 0, true},
		{"_MINOFALL._tcp.local.", dns.TypeANY, 0, true},
		{"_minofall._tcp.local.", dns.TypePTR, 59, true},
		{"_minofall._tcp.local.", dns.TypePTR, 60, false},
		{"_services._dns-sd._udp.local.", dns.TypePTR, 0, true},
		{"x._minofall._tcp.local.", dns.TypeSRV, 0, true},
		{"x.local.", dns.TypeA, 0, true},
		{"y.local.", dns.TypeA, 0, false},
		{"_ipp._tcp.local.", dns.TypePTR, 0, false},
	} {
		query := new(dns.Msg).SetQuestion(c.name, c.kind)
		if c.knownFor > 0 {
			query.Answer = in.response(room, c.knownFor).Answer
		}
		if got := asksFor(query, in.response(room, multicastTTL).Answer); got != c.want {
			t.Errorf("%v gives %v", c, got)
		}
	}
}

// round gives a roster a round's answers, and returns what it shows as the next begins.
func round(known *roster, heard ...answer) []Room {
	for _, a := range heard {
		known.hear(a)
	}
	known.age()
	return known.rooms()
}

func TestARoomOutlastsLostPacketsAndThenVanishes(t *testing.T) {
	var known roster
	ann, bob := Room{listing("Ann"), "ws://192.0.2.1:1"}, Room{listing("Bob"), "ws://192.0.2.2:1"}
	annElsewhere := answer{Room: Room{ann.Listing, "ws://198.51.100.1:1"}, rank: 1}
	known.hear(answer{Room: bob})
	for i, want := range [][]Room{{ann, bob}, {ann, bob}, {ann, bob}, {ann}} {
		if got := round(&known, annElsewhere, answer{Room: ann}, annElsewhere); !slices.Equal(got, want) {
			t.Errorf("round %d shows %v, want %v", i, got, want)
		}
	}
}

func TestALateAnswerDoesNotUndoAGoodbye(t *testing.T) {
	var known roster
	ann := answer{Room: Room{listing("Ann"), "ws://192.0.2.1:1"}}
	if got := round(&known, ann, answer{Room: ann.Room, goodbye: true}, ann); len(got) > 0 {
		t.Errorf("%v is shown after its goodbye", got)
	}
	round(&known)
	if got := round(&known, ann); len(got) != 1 {
		t.Errorf("a room that is listed again gives %v", got)
	}
}

func TestManyRoomsDoNotPushOutThoseShown(t *testing.T) {
	var known roster
	heard := []answer{{Room: Room{Listing: listing("Zed")}}}
	round(&known, heard...)
	for range 3 * MaxRooms {
		heard = append(heard, answer{Room: Room{Listing: listing("Ann")}})
	}
	slices.Reverse(heard)
	if got := round(&known, heard...); len(got) != MaxRooms || got[MaxRooms-1].Host != "Zed" {
		t.Errorf("%d rooms are shown, and the last is %s's", len(got), got[len(got)-1].Host)
	}
}
