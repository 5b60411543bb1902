package host

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"minofall/internal/online/portmap"
	"minofall/internal/online/punch"
)

// networksEvery is how often this computer's addresses are read, since a cable or a VPN may come or go.
const networksEvery = 3 * time.Second

// SetInternet changes [Options.Internet] while the room is open. Those who are in it stay. It does not block.
func (h *Server) SetInternet(on bool) {
	h.update(func() {
		if h.findings.internet != on {
			h.findings.internet = on
			h.server.SetInternet(on)
			h.replies.forget()
			h.askAfresh()
		}
	})
}

func (h *Server) followNetworks() {
	for due := time.Tick(networksEvery); ; {
		select {
		case <-due:
		case <-h.ctx.Done():
			return
		}
		own := reaching(h.findings.listening)
		h.update(func() {
			before := h.findings.own
			h.findings.own = own
			if len(own) == 0 || len(before) == 0 || !own[0].equal(before[0]) {
				h.askAfresh()
			}
		})
	}
}

// askAfresh forgets what the router and the STUN server have said, and asks again if the room faces the
// internet. The caller holds the lock.
func (h *Server) askAfresh() {
	if h.stopAsking != nil {
		h.stopAsking()
	}
	f := &h.findings
	f.answers = answers{}
	if !f.internet || len(f.own) == 0 || h.ctx.Err() != nil {
		return
	}
	f.routerPending, f.stunPending = true, f.hasSTUN
	ctx, stop := context.WithCancel(h.ctx)
	previous, done := h.asked, make(chan struct{})
	h.stopAsking, h.asked = stop, done
	h.running.Go(func() {
		defer close(done)
		if previous != nil {
			<-previous // or it would remove the new mapping with its own
		}
		var both sync.WaitGroup
		both.Go(func() { h.askRouter(ctx) })
		if h.options.STUN != "" {
			both.Go(func() { h.askSTUN(ctx) })
		}
		both.Wait()
	})
}

// hear takes an answer, unless its round of asking has been stopped.
func (h *Server) hear(ctx context.Context, take func(*answers)) {
	h.update(func() {
		if ctx.Err() == nil {
			take(&h.findings.answers)
		}
	})
}

func (h *Server) askRouter(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	h.server.SetRouter(portmap.Gateway())
	var outside netip.Addr
	portmap.Keep(ctx, h.server.Addr(), h.options.Keys.Port, h.options.Log, func(mapping portmap.Mapping) {
		moved := outside.IsValid() && mapping.Addr.IsValid() && mapping.Addr != outside
		outside = cmp.Or(mapping.Addr, outside)
		h.hear(ctx, func(a *answers) {
			a.mapping, a.routerPending = mapping, false
			if moved { // what STUN saw is out of date, and would make the new address look shared
				h.askAfresh()
			}
		})
	})
}

func (h *Server) askSTUN(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	report := func(seen punch.Mapping, err error) {
		if !portmap.IsPublic(seen.At.Addr()) {
			h.options.Log.Info("no public address", "stun", h.options.STUN, "given", seen.At, "cause", err)
			seen = punch.Mapping{}
		}
		h.hear(ctx, func(a *answers) {
			agreed := a.seen.IsValid() && a.seen.Addr() == a.mapping.Addr
			a.seen, a.nat, a.stunPending = seen.At, seen.NAT, false
			if agreed && h.findings.isShared() { // what the router said is probably out of date
				h.askAfresh()
			}
		})
	}
	// One round runs at a time, so no other goroutine sets udp.
	if h.udp == nil {
		udp, err := h.listenUDP()
		if err != nil {
			report(punch.Mapping{}, err)
			return
		}
		h.update(func() { h.udp = udp })
	}
	h.udp.Watch(ctx, h.options.STUN, report)
}

// listenUDP takes QUIC on the room's port if it can, since most routers then keep the same outside port each time.
func (h *Server) listenUDP() (*punch.Socket, error) {
	var name string
	if addr := h.server.Addr().Addr(); !addr.IsUnspecified() {
		name = addr.Unmap().String()
	}
	udp, err := punch.Open(net.JoinHostPort(name, strconv.Itoa(h.Port)))
	if err != nil {
		udp, err = punch.Open(net.JoinHostPort(name, "0"))
	}
	if err != nil {
		return nil, err
	}
	listener, err := udp.Listen(h.certificate, h.admit)
	if err != nil {
		udp.Close()
		return nil, err
	}
	h.server.Serve(listener)
	return udp, nil
}

// admit holds a QUIC peer to the server's limits, and notes that it has come.
func (h *Server) admit(from net.Addr) (release func(), err error) {
	uncount, err := h.server.Admit(from)
	if err != nil {
		return nil, err
	}
	peer, _ := netip.ParseAddrPort(from.String()) // a UDP address always parses
	h.update(func() { h.replies.arrive(peer) })
	return func() {
		uncount()
		h.update(func() { h.replies.leave(peer) })
	}, nil
}
