package link_test

import (
	"crypto/tls"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch"
	"minofall/internal/online/punch/punchtest"
	"minofall/internal/online/server"
)

const roomCode = "ACFHJKLN"

// home is a room on a player's computer, which takes TLS and QUIC.
type home struct {
	testing.TB
	server *server.Server
	udp    *punch.Socket
	key    protocol.Fingerprint
	links  []*link.Link
}

func startHome(t testing.TB, limits server.Limits) *home {
	t.Helper()
	h := &home{TB: t}
	certificate := punchtest.Certificate(t)
	h.key = protocol.FingerprintOf(certificate.Leaf)
	var err error
	h.udp, err = punch.Open("127.0.0.1:0")
	h.must(err)
	t.Cleanup(h.udp.Close)
	hosting := &server.Hosting{Code: roomCode, Certificate: certificate}
	h.server, err = server.Start(server.Options{Listen: "127.0.0.1:0", Hosting: hosting, KeepsHost: true, Limits: limits})
	h.must(err)
	t.Cleanup(h.server.Close)
	listener, err := h.udp.Listen(certificate, h.server.Admit)
	h.must(err)
	h.server.Serve(listener)
	h.server.SetInternet(true)
	return h
}

func openHome(t testing.TB) *home {
	t.Helper()
	h := startHome(t, server.Limits{})
	h.expect(h.open(protocol.Invite{Server: h.server.URL()}), "")
	return h
}

func (h *home) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *home) tcp(kind protocol.AddressKind) protocol.Address {
	return protocol.Address{Kind: kind, At: h.server.Addr()}
}

func udpAt(at netip.AddrPort) protocol.Address { return protocol.Address{Kind: protocol.UDP, At: at} }

func (h *home) invite(addresses ...protocol.Address) protocol.Invite {
	return protocol.HostInvite(roomCode, h.key, protocol.NATPlain, addresses)
}

func (h *home) keep(l *link.Link) *link.Link {
	h.links = append(h.links, l)
	h.Cleanup(func() { <-l.Close() })
	return l
}

func (h *home) open(at protocol.Invite) *link.Link {
	hello := protocol.Hello{Name: "Host", Create: &protocol.Configure{Settings: protocol.DefaultSettings()}}
	return h.keep(link.Connect(at, hello, link.Options{Internet: true}))
}

func (h *home) join(invite protocol.Invite, options link.Options) *link.Link {
	return h.keep(link.Connect(invite, protocol.Hello{Name: "Guest"}, options))
}

func (h *home) await(what string, holds func() bool) {
	h.Helper()
	for end := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			h.Fatalf("gave up waiting for %s", what)
		}
		for _, l := range h.links {
			l.PumpToNow()
		}
	}
}

// expect waits for a link to join, or to fail with a message.
func (h *home) expect(l *link.Link, want i18n.Msg) {
	h.Helper()
	h.await("an outcome", func() bool { return l.State() == link.Joined || l.State() == link.Ended })
	if got := l.Failure(); (got == nil) != (want == "") || (got != nil && got.Message != want) {
		h.Fatalf("got %#v, want %q", got, want)
	}
}

func TestEachWayIntoARoom(t *testing.T) {
	t.Parallel()
	h, neighbour := openHome(t), openHome(t)
	online := link.Options{Internet: true}
	for _, l := range []*link.Link{
		h.join(h.invite(h.tcp(protocol.LocalNetwork)), link.Options{}),
		h.join(h.invite(h.tcp(protocol.LocalNetwork)).Plain(), link.Options{}),
		h.join(h.invite(udpAt(h.udp.Addr())), online),
		h.join(h.invite(neighbour.tcp(protocol.LocalNetwork), h.tcp(protocol.Public)), online),
		h.join(h.invite(h.tcp(protocol.LocalNetwork), h.tcp(protocol.Public), udpAt(h.udp.Addr())), online),
	} {
		h.expect(l, "")
	}
	members := func(want int) func() bool { return func() bool { return len(h.links[0].Room.Members) == want } }
	h.await("each guest to be there once", members(6))
	for _, l := range h.links[1:] {
		l.Close()
	}
	h.await("the guests to leave", members(1))
}

func TestWhyARoomIsNotReached(t *testing.T) {
	t.Parallel()
	h, other, closed, unopened := openHome(t), openHome(t), openHome(t), startHome(t, server.Limits{})
	closed.server.Close()
	var asked atomic.Bool
	unwanted := punchtest.STUN(t, func(from netip.AddrPort) netip.AddrPort {
		asked.Store(true)
		return from
	}, netip.AddrPort{})
	router, online := punchtest.NewRouter(t, h.udp.Addr()), link.Options{Internet: true}
	withoutConsent := h.invite(closed.tcp(protocol.LocalNetwork), h.tcp(protocol.Public), udpAt(router.Outside))
	for l, want := range map[*link.Link]i18n.Msg{
		h.join(withoutConsent, link.Options{STUN: unwanted.String()}):  link.NeedsInternet,
		h.join(h.invite(other.tcp(protocol.Public)), online):           link.WrongKey,
		h.join(h.invite(other.tcp(protocol.LocalNetwork)), online):     link.WrongKey,
		h.join(h.invite(udpAt(other.udp.Addr())), online):              link.WrongKey,
		h.join(h.invite(closed.tcp(protocol.Public)), online):          link.RoomClosed,
		h.join(unopened.invite(unopened.tcp(protocol.Public)), online): link.RoomClosed,
		h.open(unopened.invite(unopened.tcp(protocol.Public))):         protocol.ServerFull.Message(),
		h.open(unopened.invite(udpAt(unopened.udp.Addr()))):            protocol.ServerFull.Message(),
	} {
		h.expect(l, want)
	}
	if asked.Load() || router.Dropped.Load() > 0 {
		t.Error("the internet was used without consent")
	}
}

func TestAReplyCodeLetsAGuestInAndBackAfterACut(t *testing.T) {
	t.Parallel()
	h := openHome(t)
	router := punchtest.NewRouter(t, h.udp.Addr())
	invite, stun := h.invite(udpAt(router.Outside)), punchtest.STUN(t, punchtest.Truthful, netip.AddrPort{})
	var skipped time.Duration
	l := h.join(invite, link.Options{
		Internet: true, STUN: stun.String(), Identity: protocol.NewIdentity(),
		Clock: func() time.Time { return time.Now().Add(skipped) },
	})
	h.await("a reply code", func() bool { return l.Reply() != "" })
	reply, err := protocol.ParseReply(l.Reply(), invite)
	h.must(err)
	router.OpenTo(reply.At)
	h.expect(l, "")
	if l.Reply() != "" || l.Advice() != "" || l.Invite() != invite {
		t.Errorf("in the room, the reply is %q, the advice %q and the invite %v", l.Reply(), l.Advice(), l.Invite())
	}

	member := l.Welcome.Member
	router.OpenTo(netip.AddrPort{})
	h.await("the cut", func() bool { return l.State() == link.Cut })
	router.OpenTo(reply.At) // only the same socket gets through
	h.expect(l, "")

	router.OpenTo(netip.AddrPort{})
	h.await("a second cut", func() bool { return l.State() == link.Cut })
	skipped = time.Minute // after which a real router has closed
	h.await("another reply code", func() bool { return l.Reply() != "" })
	reply, err = protocol.ParseReply(l.Reply(), invite)
	h.must(err)
	router.OpenTo(reply.At)
	h.expect(l, "")
	if l.Welcome.Member != member {
		t.Error("the guest came back as another member")
	}
	h.server.Close()
	h.await("the end", func() bool { return l.State() == link.Ended })
	h.expect(l, protocol.HostClosed.Message())
}

func TestASilentOrWrongSTUNServerIsNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out a whole search")
	}
	t.Parallel()
	h := openHome(t)
	invite := h.invite(udpAt(punchtest.NewRouter(t, h.udp.Addr()).Outside))
	for _, said := range []netip.AddrPort{{}, netip.MustParseAddrPort("224.0.0.1:9")} {
		stun := punchtest.STUN(t, func(netip.AddrPort) netip.AddrPort { return said }, netip.AddrPort{})
		h.join(invite, link.Options{Internet: true, STUN: stun.String()})
	}
	for _, l := range h.links[1:] {
		h.expect(l, link.STUNSilent)
	}
}

func TestAMatchIsPlayedOverQUIC(t *testing.T) {
	t.Parallel()
	h := openHome(t)
	guest := h.join(h.invite(udpAt(h.udp.Addr())), link.Options{Internet: true})
	h.expect(guest, "")
	for _, l := range h.links {
		l.Send(&protocol.Ready{Ready: true, Handling: core.DefaultHandling()})
	}
	host := h.links[0]
	h.await("the first piece", func() bool { return guest.Match != nil && guest.Match.Countdown() == 0 })
	h.await("the host to see the guest top out", func() bool {
		guest.Match.Apply(guest.Match.Seat, seat.Command{Verb: seat.Press, Button: core.HardDrop})
		guest.Match.Apply(guest.Match.Seat, seat.Command{Verb: seat.Release, Button: core.HardDrop})
		return host.Match != nil && host.Match.Battle().Seat(guest.Match.Seat).Over()
	})
	h.expect(guest, "")
}

// BenchmarkRoundTrip times a message to the server, and its answer.
func BenchmarkRoundTrip(b *testing.B) {
	limits := server.DefaultLimits()
	limits.MessageRate, limits.ByteRate = 1<<20, 1<<26
	h := startHome(b, limits)
	h.expect(h.open(protocol.Invite{Server: h.server.URL()}), "")
	for name, address := range map[string]protocol.Address{"TLS": h.tcp(protocol.Public), "QUIC": udpAt(h.udp.Addr())} {
		woken := make(chan struct{}, 1)
		wake := func() {
			select {
			case woken <- struct{}{}:
			default:
			}
		}
		l := h.join(h.invite(address), link.Options{Internet: true, Wake: wake})
		h.expect(l, "")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ready := !l.Self().Ready
				l.Send(&protocol.Ready{Ready: ready, Handling: core.DefaultHandling()})
				for l.Self().Ready != ready && l.State() == link.Joined {
					<-woken
					l.PumpToNow()
					h.links[0].PumpToNow()
				}
			}
		})
		<-l.Close()
	}
}

func TestQUICIsHeldToTheLimits(t *testing.T) {
	t.Parallel()
	limits := server.DefaultLimits()
	limits.ConnectionsPerAddress = 2
	h := startHome(t, limits)
	h.expect(h.open(protocol.Invite{Server: h.server.URL()}), "")
	invite, online := h.invite(udpAt(h.udp.Addr())), link.Options{Internet: true}
	h.expect(h.join(invite, online), "")
	h.expect(h.join(invite, online), protocol.TooMany.Message())

	// Connections that never say anything count as sockets.
	guest, err := punch.Open("127.0.0.1:0")
	h.must(err)
	defer guest.Close()
	const sockets = 2*2 + 16
	trusting := &tls.Config{InsecureSkipVerify: true} //nolint:gosec // the server is the test's own
	for range sockets {
		_, err = guest.Dial(t.Context(), h.udp.Addr(), trusting)
	}
	if err == nil {
		t.Error("there is no limit on QUIC's sockets")
	}
}
