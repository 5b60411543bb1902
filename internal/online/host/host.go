// Package host runs a server for one room inside the game, and works out who can reach it. It also finds and announces
// rooms on the local network by multicast DNS. It opens nothing until [Start], [Announce] or [Browse] is called.
package host

import (
	"cmp"
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch"
	"minofall/internal/online/server"
)

// Why rooms cannot be found or announced.
const (
	NoNetwork   i18n.Msg = "This computer is not on a local network"
	NoMulticast i18n.Msg = "This network does not let games find each other. Use an invite"
	PortTaken   i18n.Msg = "Another program may have taken UDP port 5353. Use an invite"
	Firewalled  i18n.Msg = "A firewall blocks UDP port 5353. Allow it, or use an invite"
	// NoAnswer is the only one that may be no fault: perhaps nobody is hosting.
	NoAnswer i18n.Msg = "None found. If a firewall or guest Wi-Fi hides one, use an invite"
)

// Options configures a room. Only Listen is needed.
type Options struct {
	// Listen is a host and a port. If that port cannot be had, a free one is taken.
	Listen string
	// Announce tells the local network of the room.
	Announce bool
	// Internet asks the router to open a port, and the STUN server for the public address.
	// Neither is asked without it, or for a room that listens on loopback.
	Internet bool
	// STUN is a host and a port. If it is empty, no STUN server is asked.
	STUN string
	// Keys are new ones if they have no Code.
	Keys Keys
	// Wake is called, from any goroutine, when Status changes.
	Wake func()
	Log  *slog.Logger
}

// Server is a running server. Start and Close may take a while, so they belong off the frame's path.
type Server struct {
	// Local is the server's URL on this computer.
	Local string
	// Port is the one that it listens on.
	Port int
	// Problem says why the room will not be found on the local network, if so.
	Problem i18n.Msg

	options     Options
	certificate *tls.Certificate
	server      *server.Server
	announcer   *Announcer
	status      atomic.Pointer[Status]

	// ctx ends when the server closes, and running counts the goroutines that Close waits for.
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex // never held while the network is waited for
	findings findings
	// stopAsking ends the present round of asking the router and STUN, and asked is closed once it has ended.
	stopAsking context.CancelFunc
	asked      chan struct{}
	// udp is nil until it is first needed. It then stays open, since guests may be on it.
	udp     *punch.Socket
	replies replies
}

// Start opens a server for one room, which the host then creates by connecting to Local.
func Start(o Options) (*Server, error) {
	if o.Keys.Code == "" {
		o.Keys = NewKeys()
	}
	if o.Wake == nil {
		o.Wake = func() {}
	}
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	certificate, err := o.Keys.certificate()
	if err != nil {
		return nil, err
	}
	hosting := &server.Hosting{Code: o.Keys.Code, Certificate: certificate}
	options := server.Options{Listen: o.Listen, Hosting: hosting, KeepsHost: true, Log: o.Log}
	s, err := server.Start(options)
	if name, _, malformed := net.SplitHostPort(o.Listen); err != nil && malformed == nil {
		options.Listen = net.JoinHostPort(name, "0")
		s, err = server.Start(options)
	}
	if err != nil {
		return nil, err
	}
	h := &Server{
		Local: s.URL(), Port: int(s.Addr().Port()), options: o, certificate: certificate, server: s,
		findings: findings{listening: s.Addr(), own: reaching(s.Addr()), hasSTUN: o.STUN != ""},
	}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.SetInternet(o.Internet)
	h.running.Go(h.followNetworks)
	if o.Announce {
		h.announcer, h.Problem = Announce(s.Addr())
	}
	return h, nil
}

// Status returns what is known of who can reach the room. It does not block.
func (h *Server) Status() Status { return *h.status.Load() }

// update makes a change under the lock, and wakes the program if that changes the Status.
func (h *Server) update(change func()) {
	h.mu.Lock()
	change()
	f, key := &h.findings, protocol.FingerprintOf(h.certificate.Leaf)
	now := Status{Invite: protocol.HostInvite(h.options.Keys.Code, key, f.nat, f.addresses()), Friend: h.replies.friend}
	now.Reach, now.Why = f.verdict()
	before := h.status.Swap(&now)
	h.mu.Unlock()

	if before == nil || before.Why != now.Why {
		h.options.Log.Info("reach", "reach", now.Reach, "why", now.Why)
	}
	if before != nil && *before != now {
		h.options.Wake()
	}
}

// Describe sets what the local network is told of the room. It does not block.
func (h *Server) Describe(room protocol.Listing) {
	if h.announcer != nil {
		h.announcer.Update(room)
	}
}

// Close closes the room for everyone in it, and has the router close its port. That takes a few seconds at most.
func (h *Server) Close() {
	h.update(h.cancel) // under the lock, so that no goroutine starts after this
	if h.announcer != nil {
		h.announcer.Close()
	}
	h.server.Close()
	h.running.Wait()
	if h.udp != nil {
		h.udp.Close()
	}
}
