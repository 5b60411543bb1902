package portmap

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"
)

const inside, preferred = "127.0.0.1:47470", 25000

func mapped(addr string, port uint16) Mapping { return Mapping{netip.MustParseAddr(addr), port} }

// kept is a keeper that is running.
type kept struct {
	reports chan Mapping
	stop    func()
}

func keeperOf(f *fake) *keeper {
	return &keeper{
		listening: netip.MustParseAddrPort("[::]:47470"), preferred: preferred, log: slog.New(slog.DiscardHandler),
		gateway:    func() netip.Addr { return f.addr },
		checkEvery: 10 * time.Millisecond, attemptWithin: attemptWithin,
	}
}

func keep(t *testing.T, k *keeper) kept {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	reports := make(chan Mapping)
	var running sync.WaitGroup
	running.Go(func() {
		k.run(ctx, func(m Mapping) {
			select {
			case reports <- m:
			case <-ctx.Done():
			}
		})
	})
	stop := func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return kept{reports, stop}
}

func (k kept) next(t *testing.T, want Mapping) {
	t.Helper()
	if got := <-k.reports; got != want {
		t.Fatalf("the mapping is %v, want %v", got, want)
	}
}

// afterAChange passes over the check that may have been under way.
func (k kept) afterAChange(t *testing.T, want Mapping) {
	t.Helper()
	<-k.reports
	k.next(t, want)
}

func (f *fake) holds(t *testing.T, want map[uint16]forwarding) {
	t.Helper()
	if got := f.rows(); !maps.Equal(got, want) {
		t.Fatalf("the router holds %v, want %v", got, want)
	}
}

// eachProtocol runs a test against a router of each kind.
func eachProtocol(t *testing.T, test func(*testing.T, *fake)) {
	t.Helper()
	for _, kind := range []string{"NAT-PMP", "both", "WANIPConnection:1", "WANIPConnection:2", "WANPPPConnection:1"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			f := newFake()
			if strings.HasPrefix(kind, "WAN") {
				f.service = kind
			} else {
				f.speakPMP(t)
			}
			if kind != "NAT-PMP" {
				f.speakUPnP(t)
			}
			test(t, f)
		})
	}
}

func TestAMappingFollowsTheRouterAndIsRemoved(t *testing.T) {
	t.Parallel()
	eachProtocol(t, func(t *testing.T, f *fake) {
		k := keep(t, keeperOf(f))
		k.next(t, mapped("203.0.113.7", preferred))
		f.holds(t, map[uint16]forwarding{preferred: {inside, 120}})

		f.change(func() { f.table, f.outside = map[uint16]forwarding{}, "203.0.113.8" })
		k.afterAChange(t, mapped("203.0.113.8", preferred))
		f.holds(t, map[uint16]forwarding{preferred: {inside, 120}})

		k.stop()
		f.holds(t, nil)
	})
}

func TestATakenPortIsLeftToItsOwner(t *testing.T) {
	t.Parallel()
	eachProtocol(t, func(t *testing.T, f *fake) {
		other := forwarding{"127.0.0.1:80", 0}
		f.change(func() { f.table[preferred] = other })
		k := keep(t, keeperOf(f))
		k.next(t, mapped("203.0.113.7", preferred+1))
		k.next(t, mapped("203.0.113.7", preferred+1))
		k.stop()
		f.holds(t, map[uint16]forwarding{preferred: other})
	})
}

func TestNothingIsMappedOnAnAddressThatIsNotPublic(t *testing.T) {
	t.Parallel()
	for outside, want := range map[string]Mapping{
		"192.168.0.2": mapped("192.168.0.2", 0), "100.127.0.2": mapped("100.127.0.2", 0),
		"192.0.0.2": mapped("192.0.0.2", 0), "0.0.0.0": {}, "127.0.0.1": {},
	} {
		f := newFake()
		f.outside = outside
		f.speakPMP(t)
		f.speakUPnP(t)
		keep(t, keeperOf(f)).next(t, want)
		f.holds(t, nil)
	}
}

func TestAParticularRouterGetsWhatItAccepts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault   int
		accepts func(uint16, forwarding) bool
		port    uint16
		seconds int
	}{
		"permanent only": {725, func(_ uint16, f forwarding) bool { return f.seconds == 0 }, preferred, 0},
		"same port only": {724, func(port uint16, _ forwarding) bool { return port == 47470 }, 47470, 120},
		"a hidden clash": {718, func(port uint16, _ forwarding) bool { return port != preferred }, preferred + 1, 120},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFake()
			f.refuse = func(port uint16, row forwarding) int {
				if c.accepts(port, row) {
					return 0
				}
				return c.fault
			}
			f.speakPMP(t) // which refuses everything
			f.speakUPnP(t)
			k := keep(t, keeperOf(f))
			k.next(t, mapped("203.0.113.7", c.port))
			f.holds(t, map[uint16]forwarding{c.port: {inside, c.seconds}})
			k.stop()
			f.holds(t, nil)
		})
	}
}

func TestALeaseIsRenewedWhereThatCountsAsAClash(t *testing.T) {
	t.Parallel()
	f := newFake()
	f.table[preferred] = forwarding{inside, 1}
	f.refuse = func(port uint16, _ forwarding) int {
		if _, exists := f.table[port]; exists {
			return 718
		}
		return 0
	}
	f.speakUPnP(t)
	keep(t, keeperOf(f)).next(t, mapped("203.0.113.7", preferred))
	f.holds(t, map[uint16]forwarding{preferred: {inside, 120}})
}

func TestARouterThatRestartsIsFoundAgain(t *testing.T) {
	t.Parallel()
	f := newFake()
	stop := f.speakUPnP(t)
	k := keep(t, keeperOf(f))
	k.next(t, mapped("203.0.113.7", preferred))
	stop()
	k.afterAChange(t, Mapping{})
	f.change(func() { clear(f.table) })
	f.serveHTTP(t)
	k.afterAChange(t, mapped("203.0.113.7", preferred))
	f.holds(t, map[uint16]forwarding{preferred: {inside, 120}})
}

func TestAWrongRouterOpensNothing(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a host other than the gateway was asked")
	}))
	t.Cleanup(elsewhere.Close)
	for name, misbehave := range map[string]http.HandlerFunc{
		"slow":       func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"nonsense":   func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Log in") },
		"a redirect": http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP,
		"endless": func(w http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				fmt.Fprint(w, "<root>", strings.Repeat(" ", 1<<16))
			}
		},
		"another host": nil,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFake()
			f.misbehave = misbehave
			f.answerUDP(t, 5351, func([]byte) []byte { return []byte("nonsense") })
			f.speakUPnP(t)
			if misbehave == nil {
				f.change(func() { f.location = elsewhere.URL })
			}
			k := keeperOf(f)
			k.attemptWithin = 300 * time.Millisecond
			keep(t, k).next(t, Mapping{})
		})
	}
}

func TestASilentRouterOpensNothing(t *testing.T) {
	t.Parallel()
	keep(t, keeperOf(newFake())).next(t, Mapping{})
}

func TestARoomOnAnotherNetworkIsNotMapped(t *testing.T) {
	t.Parallel()
	f := newFake()
	f.speakPMP(t)
	k := keeperOf(f)
	k.listening = netip.MustParseAddrPort("127.0.0.2:47470")
	keep(t, k).next(t, Mapping{})
	f.holds(t, nil)
}
