// Package portmap asks the home's router to forward a TCP port to this computer, by UPnP or NAT-PMP.
// It talks only to the default gateway, and bounds the time and the size of every answer.
package portmap

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"time"

	"github.com/jackpal/gateway"

	"minofall/internal/online/protocol"
)

const (
	// lease is how long a mapping outlives a game that crashes.
	lease = 2 * time.Minute
	// checkEvery is how soon a router that has restarted, or changed its address, is noticed.
	checkEvery = 5 * time.Second
	// A router that has never opened a port is asked this many times less often.
	backOff = 12
	// A router has searchWithin to make itself known, and attemptWithin for that and all that follows.
	searchWithin, attemptWithin = 2 * time.Second, 6 * time.Second
	// removeWithin bounds the removal of a mapping.
	removeWithin = 1500 * time.Millisecond
)

// Mapping is what the router has done.
type Mapping struct {
	// Addr is the router's outside address, or zero if it gave none. It may be private.
	Addr netip.Addr
	// Port is the outside port, or 0 if none is forwarded. None is asked for unless Addr is public.
	Port uint16
}

// IsPublic reports whether the internet can send to an address. Besides the private ranges,
// some reserved ones turn up behind providers' tunnels and proxies.
func IsPublic(addr netip.Addr) bool {
	for _, reserved := range []string{"0.0.0.0/8", "192.0.0.0/24", "198.18.0.0/15", "240.0.0.0/4"} {
		if netip.MustParsePrefix(reserved).Contains(addr) {
			return false
		}
	}
	return addr.IsGlobalUnicast() && !protocol.IsPrivate(addr)
}

// Gateway returns the default route's router, or zero if there is none. It sends nothing, but may run a program.
func Gateway() netip.Addr {
	ip, _ := gateway.DiscoverGateway() // a failure gives no address
	if addr, ok := netip.AddrFromSlice(ip.To4()); ok && !addr.IsUnspecified() {
		return addr
	}
	return netip.Addr{}
}

// Keep has the router forward to a listening address until the context ends, and then removes the mapping, which
// takes three seconds at most. It asks for the preferred outside port first. report is called after each check.
func Keep(ctx context.Context, listening netip.AddrPort, preferred uint16, log *slog.Logger, report func(Mapping)) {
	k := keeper{
		listening: listening, preferred: preferred, log: log,
		gateway: Gateway, checkEvery: checkEvery, attemptWithin: attemptWithin,
	}
	k.run(ctx, report)
}

// router is a gateway that speaks one of the two protocols.
type router interface {
	fmt.Stringer
	// address returns its outside address.
	address(ctx context.Context) (netip.Addr, error)
	// forward makes or renews the mapping, on the preferred port if it can, and returns the outside port.
	forward(ctx context.Context, preferred uint16) (uint16, error)
	// remove undoes forward, even one that got no answer.
	remove(ctx context.Context) error
}

// route is the way to the gateway.
type route struct {
	gateway netip.Addr
	// inside is this computer's address on the gateway's network, with the port to forward to.
	inside netip.AddrPort
}

type keeper struct {
	listening netip.AddrPort
	// preferred becomes the port that was given, so that the invite holds through a router's restart.
	preferred uint16
	log       *slog.Logger

	gateway                   func() netip.Addr
	checkEvery, attemptWithin time.Duration

	// current answered the last check, or is nil.
	current router
	// asked is the last to have been asked for a mapping, or nil.
	asked router
}

func (k *keeper) run(ctx context.Context, report func(Mapping)) {
	defer k.remove(ctx)
	pause := backOff * k.checkEvery
	for {
		mapping, err := k.check(ctx)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			k.log.Debug("no port is forwarded", "cause", err)
		}
		if mapping.Port != 0 {
			k.preferred, pause = mapping.Port, k.checkEvery
		}
		report(mapping)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
}

// check renews the mapping. If that fails it searches afresh, since a router that restarts may move its service.
func (k *keeper) check(ctx context.Context) (Mapping, error) {
	if k.current != nil {
		mapping, err := k.renew(ctx)
		if err == nil || ctx.Err() != nil {
			return mapping, err
		}
		k.current = nil
	}
	return k.search(ctx)
}

func (k *keeper) renew(ctx context.Context) (Mapping, error) {
	ctx, cancel := context.WithTimeout(ctx, k.attemptWithin)
	defer cancel()
	addr, err := k.current.address(ctx)
	if err != nil {
		return Mapping{}, err
	}
	return k.forward(ctx, k.current, addr)
}

// search looks for the router by both protocols at once, and maps by the first that will.
func (k *keeper) search(ctx context.Context) (best Mapping, failures error) {
	way, err := k.route()
	if err != nil {
		return Mapping{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, k.attemptWithin)
	defer cancel()
	type answer struct {
		router
		addr netip.Addr
		err  error
	}
	routers := []router{newPMP(way), newUPnP(way)}
	answers := make(chan answer, len(routers))
	for _, r := range routers {
		go func() {
			addr, err := r.address(ctx)
			answers <- answer{r, addr, err}
		}()
	}
	for range routers {
		a := <-answers
		if a.err == nil {
			best, a.err = k.forward(ctx, a.router, a.addr)
		}
		if a.err == nil {
			k.current = a.router
			k.log.Info("port forwarded", "by", a.router, "outside", netip.AddrPortFrom(best.Addr, best.Port))
			return best, nil
		}
		failures = errors.Join(failures, fmt.Errorf("%v: %w", a.router, a.err))
	}
	return best, failures
}

func (k *keeper) forward(ctx context.Context, r router, addr netip.Addr) (Mapping, error) {
	if !addr.Is4() || !addr.IsGlobalUnicast() {
		return Mapping{}, errors.New("the router has no outside address")
	}
	if !IsPublic(addr) {
		return Mapping{Addr: addr}, fmt.Errorf("the router's outside address, %v, is not public", addr)
	}
	if err := ctx.Err(); err != nil {
		return Mapping{Addr: addr}, err
	}
	k.asked = r
	port, err := r.forward(ctx, k.preferred)
	return Mapping{addr, port}, err
}

func (k *keeper) remove(ctx context.Context) {
	if k.asked == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), removeWithin)
	defer cancel()
	if err := k.asked.remove(ctx); err != nil {
		k.log.Info("the router did not remove the forwarded port", "cause", err)
	}
}

func (k *keeper) route() (route, error) {
	router := k.gateway()
	if !router.IsValid() {
		return route{}, errors.New("there is no gateway")
	}
	// Connecting a UDP socket sends nothing. It only chooses this computer's address.
	probe, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: router.AsSlice(), Port: ssdpPort})
	if err != nil {
		return route{}, err
	}
	defer probe.Close()
	own, err := netip.ParseAddrPort(probe.LocalAddr().String())
	if err != nil {
		return route{}, err
	}
	if addr := k.listening.Addr().Unmap(); !addr.IsUnspecified() && addr != own.Addr() {
		return route{}, errors.New("the room does not listen on the gateway's network")
	}
	return route{router, netip.AddrPortFrom(own.Addr(), k.listening.Port())}, nil
}
