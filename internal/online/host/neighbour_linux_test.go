package host

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"minofall/internal/dev/sealed"
)

// These tests have two computers, each a network namespace, with a cable between them and no way out.
const (
	here, there = "192.168.1.23", "192.168.1.24"
	// stranger is a second address of the other computer, outside the subnet.
	stranger = "203.0.113.9"

	// allowMulticastDNS is among ufw's default rules.
	allowMulticastDNS = "ip daddr 224.0.0.251 udp dport 5353 accept;"
)

// moveToNeighbour makes the second computer, and moves the test's goroutine there. What that goroutine then opens
// is there too, while other goroutines, such as a browser's, stay here. The result runs a function here.
func moveToNeighbour(t *testing.T) (atHome func(func())) {
	t.Helper()
	home, neighbour := sealed.Here(t), sealed.NewHost(t)
	home.Wire("wire", neighbour, "wire")
	home.IP("link set dev lo up", "addr add "+here+"/24 dev wire", "route add "+stranger+" dev wire")
	neighbour.IP("addr add " + there + "/24 dev wire")
	awaitNetwork("wire")
	neighbour.Move()
	awaitNetwork("wire")
	return home.Do
}

// firewall drops what passes a hook, but for replies and what the rules accept.
func firewall(t *testing.T, hook, rules string) {
	t.Helper()
	sealed.Here(t).Firewall(fmt.Sprintf(`flush ruleset
		table inet filter {
			chain rules { type filter hook %s priority 0; policy drop; ct state established,related accept; %s }
		}`, hook, rules))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func udp(address string) *net.UDPAddr {
	return net.UDPAddrFromAddrPort(netip.MustParseAddrPort(address))
}

// askFrom sends a one-shot query, as a released game does.
func askFrom(from, to string) *net.UDPConn {
	conn := must(net.ListenUDP("udp4", udp(from+":0")))
	must(conn.WriteTo([]byte("not DNS"), udp(to)))
	must(conn.WriteTo(must(new(dns.Msg).SetQuestion("_minofall._tcp.local.", dns.TypePTR).Pack()), udp(to)))
	return conn
}

// next returns the next DNS message that comes within a time, or nil.
func next(conn *net.UDPConn, within time.Duration) *dns.Msg {
	_ = conn.SetDeadline(time.Now().Add(within))
	for packet := make([]byte, 1500); ; {
		size, err := conn.Read(packet)
		if err != nil {
			return nil
		}
		if message := new(dns.Msg); message.Unpack(packet[:size]) == nil {
			return message
		}
	}
}

// awaitAnswer asks from the subnet until the room answers.
func awaitAnswer(t *testing.T) *dns.Msg {
	t.Helper()
	for range 200 {
		if response := next(askFrom(there, "224.0.0.251:5353"), 100*time.Millisecond); response != nil {
			return response
		}
	}
	t.Fatal("a one-shot query gets no answer")
	return nil
}

func TestARoomIsFoundThroughFirewallsThatLetInOnlyMulticast(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	atHome := moveToNeighbour(t)
	firewall(t, "input", allowMulticastDNS)
	atHome(func() { firewall(t, "input", allowMulticastDNS) })
	overhear := must(net.ListenMulticastUDP("udp4", must(net.InterfaceByName("wire")), udp("224.0.0.251:5353")))
	ann := Room{listing("Ann"), "ws://" + there + ":1"}
	announce(t, "0.0.0.0:1", ann)
	// Once the announcements are over, the browser has to ask.
	next(overhear, 3*time.Second)
	next(overhear, 3*time.Second)
	watch(t).until(t, Found{Rooms: []Room{ann}})
}

func TestABrowserSaysThatNobodyAnswersOrThatAFirewallIsInTheWay(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	plugIn(t, "home", here+"/24")
	firewall(t, "output", "")
	w := watch(t)
	w.until(t, Found{Problem: Firewalled})
	firewall(t, "input", allowMulticastDNS)
	w.until(t, Found{Problem: NoAnswer})
	firewall(t, "input", "")
	w.until(t, Found{Problem: Firewalled})
}

func TestAQueryFromOffTheSubnetIsNotAnswered(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	atHome := moveToNeighbour(t)
	sealed.Here(t).IP("addr add " + stranger + "/32 dev wire")
	atHome(func() { announce(t, "0.0.0.0:1", Room{Listing: listing("Ann")}) })
	awaitAnswer(t)
	direct, multicast := askFrom(stranger, here+":5353"), askFrom(stranger, "224.0.0.251:5353")
	awaitAnswer(t) // queries are taken in order
	for _, conn := range []*net.UDPConn{direct, multicast} {
		if response := next(conn, 50*time.Millisecond); response != nil {
			t.Errorf("a stranger is told %v", response)
		}
	}
}

func TestUnicastQueriesStillReachTheSystemsResponder(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	atHome := moveToNeighbour(t)
	var avahi *net.UDPConn
	atHome(func() {
		// This is bound as Avahi's is: to every address, and willing to share.
		avahi = must(net.ListenMulticastUDP("udp4", must(net.InterfaceByName("wire")), udp("224.0.0.251:5353")))
		announce(t, "0.0.0.0:1", Room{Listing: listing("Ann")})
	})
	w := watch(t)
	<-w.woken
	query := new(dns.Msg).SetQuestion("printer.local.", dns.TypeA)
	must(must(net.DialUDP("udp4", nil, udp(here+":5353"))).Write(must(query.Pack())))
	for limit := time.Now().Add(10 * time.Second); time.Now().Before(limit); {
		if got := next(avahi, time.Until(limit)); got != nil && slices.Equal(got.Question, query.Question) {
			return
		}
	}
	t.Error("the query never arrived")
}

func TestAPortThatIsFreeOnlyForIPv6IsAProblem(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	atHome := moveToNeighbour(t)
	atHome(func() {
		holder := must(net.ListenUDP("udp4", udp("0.0.0.0:5353")))
		t.Cleanup(func() { _ = holder.Close() })
		if _, problem := Announce(netip.MustParseAddrPort("[::]:1")); problem != PortTaken {
			t.Errorf("the problem is %q", problem)
		}
	})
	w := watch(t)
	w.until(t, Found{Problem: PortTaken})

	// One-shot queries need no particular port.
	ann := Room{listing("Ann"), "ws://" + there + ":1"}
	announce(t, "0.0.0.0:1", ann)
	w.until(t, Found{Rooms: []Room{ann}})
}

func TestARoomSaysGoodbyeWhenItClosesOrIsUnlisted(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	moveToNeighbour(t)
	room := func(name string, port int) Room { return Room{listing(name), fmt.Sprint("ws://", there, ":", port)} }
	ann, bob, cat := room("Ann", 1), room("Bob", 2), room("Cat", 3)
	anns, bobs := announce(t, "0.0.0.0:1", ann), announce(t, "0.0.0.0:2", bob)
	announce(t, "0.0.0.0:3", cat)
	w := watch(t)
	w.until(t, Found{Rooms: []Room{ann, bob, cat}})
	anns.Close()
	bob.Settings.Listed = false
	bobs.Update(bob.Listing)

	// Silence alone takes four rounds to remove a room, and the browser asks at the start of each.
	overhear := must(net.ListenMulticastUDP("udp4", must(net.InterfaceByName("wire")), udp("224.0.0.251:5353")))
	const questionsInARound = 2
	for questions := 0; questions <= questionsInARound; {
		if message := next(overhear, 10*time.Second); message == nil || !message.Response {
			questions++
		}
	}
	if got := w.Found().Rooms; !slices.Equal(got, []Room{cat}) {
		t.Errorf("a round later, the rooms are %v", got)
	}
}

func TestReleasedGamesFindOurRoomsAndWeTheirs(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	atHome := moveToNeighbour(t)
	ann, bob := Room{listing("Ann"), "ws://" + here + ":1"}, Room{listing("Bob"), "ws://" + there + ":2"}
	atHome(func() { announce(t, "0.0.0.0:1", ann) })
	// They read only the answer section, of a single unicast packet.
	got := fmt.Sprint(awaitAnswer(t).Answer)
	for _, want := range []string{"\tIN\tA\t" + here, " 1 minofall-", encodeListing(ann.Listing)[0]} {
		if !strings.Contains(got, want) {
			t.Errorf("the answer lacks %q: %s", want, got)
		}
	}

	// They answer with this library.
	ips := []net.IP{net.ParseIP(there)}
	zone := must(mdns.NewMDNSService("x", "_minofall._tcp", "", "x.local.", 2, ips, encodeListing(bob.Listing)))
	released := must(mdns.NewServer(&mdns.Config{Zone: zone, Iface: must(net.InterfaceByName("wire"))}))
	defer func() { _ = released.Shutdown() }()
	watch(t).until(t, Found{Rooms: []Room{ann, bob}})
}
