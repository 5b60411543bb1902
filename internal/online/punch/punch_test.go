package punch

import (
	"bytes"
	"context"
	"errors"
	"log"
	"net"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"minofall/internal/online/protocol"
	"minofall/internal/online/punch/punchtest"
)

func open(t *testing.T) *Socket {
	t.Helper()
	s, err := Open("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func saying(text string) func(netip.AddrPort) netip.AddrPort {
	at, _ := netip.ParseAddrPort(text)
	return func(netip.AddrPort) netip.AddrPort { return at }
}

// quic-go warns only once in a program, so this test comes first.
func TestOpeningPrintsNothing(t *testing.T) {
	var printed bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&printed)
	open(t)
	if printed.Len() > 0 {
		t.Error(printed.String())
	}
}

func TestNoMoreIsClaimedOfARouterThanIsKnown(t *testing.T) {
	type sight = func(netip.AddrPort) netip.AddrPort
	same, moved := punchtest.Truthful, punchtest.Shifted(1)
	for name, c := range map[string]struct {
		first, second sight
		want          protocol.NAT
	}{
		"one address, port kept":      {same, nil, protocol.NATPlain},
		"one address, port changed":   {moved, nil, protocol.NATChangesPort},
		"two ports agree":             {moved, moved, protocol.NATChangesPort},
		"two ports differ":            {same, moved, protocol.NATSymmetric},
		"the other address is silent": {moved, saying(""), protocol.NATChangesPort},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var other netip.AddrPort
			if c.second != nil {
				other = punchtest.STUN(t, c.second, other)
			}
			s := open(t)
			got, err := s.Ask(t.Context(), punchtest.STUN(t, c.first, other).String())
			if want := (Mapping{c.first(s.Addr()), c.want}); got != want || err != nil {
				t.Errorf("got %v, %v, want %v", got, err, want)
			}
		})
	}
}

func TestSlowSilentAndWrongServers(t *testing.T) {
	server := func(see func(netip.AddrPort) netip.AddrPort) string {
		return punchtest.STUN(t, see, netip.AddrPort{}).String()
	}
	var asked atomic.Int32
	slow := server(func(from netip.AddrPort) netip.AddrPort {
		if asked.Add(1) < 2 {
			return netip.AddrPort{}
		}
		return from
	})
	babbling := punchtest.Serve(t, func(udp *net.UDPConn, _ []byte, from netip.AddrPort) {
		_, _ = udp.WriteToUDPAddrPort([]byte("\x01\x01 not STUN, though as long"), from)
	})
	for address, want := range map[string]error{
		slow: nil, server(saying("")): ErrSilent, babbling.String(): ErrSilent, "no port": ErrSilent,
		server(saying("224.0.0.1:9")): ErrWrong, server(saying("0.0.0.0:9")): ErrWrong,
		server(saying("127.0.0.1:0")): ErrWrong, server(saying("[::1]:9")): ErrWrong,
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if errors.Is(want, ErrSilent) {
				time.AfterFunc(resendAfter, cancel)
			}
			if _, err := open(t).Ask(ctx, address); !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
		})
	}
}

func TestAServerOnTheInternetCannotNameAPrivateAddress(t *testing.T) {
	server := netip.MustParseAddrPort("203.0.113.1:3478")
	for named, want := range map[string]bool{
		"198.51.100.7:9": true, "192.168.1.1:9": false, "127.0.0.1:9": false, "100.64.0.1:9": false,
	} {
		if isPlausible(netip.MustParseAddrPort(named), server) != want {
			t.Errorf("%s: want %t", named, want)
		}
	}
}

func TestWatchReportsOnlyChanges(t *testing.T) {
	var shift atomic.Uint32
	server := punchtest.STUN(t, func(from netip.AddrPort) netip.AddrPort {
		return punchtest.Shifted(uint16(shift.Load()))(from)
	}, netip.AddrPort{})
	s, due, reports := open(t), make(chan time.Time), make(chan Mapping, 8)
	go s.watch(t.Context(), server.String(), due, func(m Mapping, _ error) { reports <- m })
	due <- time.Time{}
	due <- time.Time{}
	shift.Store(1)
	due <- time.Time{}
	for _, want := range []netip.AddrPort{s.Addr(), punchtest.Shifted(1)(s.Addr())} {
		if got := <-reports; got.At != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAReplyCausesAFixedNumberOfPackets(t *testing.T) {
	packets := make(chan string, 64)
	guest := punchtest.Serve(t, func(_ *net.UDPConn, packet []byte, _ netip.AddrPort) { packets <- string(packet) })
	s := open(t)
	if err := errors.Join(s.Punch(guest), s.send([]byte("end"), guest)); err != nil {
		t.Fatal(err)
	}
	count := 0
	for <-packets != "end" {
		count++
	}
	if count != OpeningPackets {
		t.Errorf("%d packets came", count)
	}
}
