// Package server puts rooms on the network: it accepts WebSockets, holds clients to the limits, and
// finds each one its room. The game embeds it to host, and `minofall serve` runs it alone.
//
// Each connection has a goroutine that reads and one that writes, and each room has a lock and a
// goroutine that ticks. Nothing waits for the network or the directory while it holds a lock.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// Options configures a server. Only Listen is needed.
type Options struct {
	// Listen is a host and a port. An empty host is every address, and port 0 is any free one.
	Listen string
	// Public is the URL at which players reach the server, for invites and for the directory.
	Public string
	// Aliases are any other URLs at which they do, such as a load balancer's.
	Aliases []string
	// Certificate, if set, turns TLS on.
	Certificate *tls.Certificate
	// Hosting is set, in place of Certificate, for a room on a player's computer.
	Hosting *Hosting
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// Limits is DefaultLimits if it is zero.
	Limits Limits
	// Directory is one of the server's own, in memory, if it is nil.
	Directory Directory
	Log       *slog.Logger
	// KeepsHost never hands an idle host's room to someone else.
	KeepsHost bool
	// Seed gives each match its seed, which is random if this is nil.
	Seed func() uint64
}

// Server is a running server.
type Server struct {
	options Options
	log     *slog.Logger
	// refusals keeps a flood of refused clients from filling the log.
	refusals *rate.Limiter
	address  netip.AddrPort
	url      string
	http     *http.Server
	usage    *usage
	// thinkers gives the bots of all rooms half of the cores, so that people's messages do not wait behind them.
	thinkers chan struct{}
	// changed wakes the goroutine that tells the directory.
	changed chan struct{}
	// directoryFails is the outcome of the latest check.
	directoryFails atomic.Bool
	certificate    atomic.Pointer[tls.Certificate]
	// internet and router matter only with Hosting.
	internet atomic.Bool
	router   atomic.Pointer[netip.Addr]

	// ctx ends when the server closes, and running counts the goroutines that Close waits for.
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex // taken after a room's lock, never before
	rooms    map[string]*hostedRoom
	conns    map[*conn]struct{}
	stale    map[string]struct{} // the codes of rooms whose entries in the directory are out of date
	draining bool
	closed   bool
	drained  chan struct{}
}

// Start listens, and serves until Close.
func Start(options Options) (*Server, error) {
	options.Limits = cmp.Or(options.Limits, DefaultLimits())
	options.Directory = cmp.Or[Directory](options.Directory, new(MemoryDirectory))
	if options.Hosting != nil {
		options.Limits.Rooms = 1
	}
	if options.Seed == nil {
		options.Seed = rand.Uint64
	}
	tcp, err := new(net.ListenConfig).Listen(context.Background(), "tcp", options.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot start the server: %w", err)
	}
	s := &Server{
		options: options, log: cmp.Or(options.Log, slog.New(slog.DiscardHandler)), refusals: rate.NewLimiter(10, 100),
		address: addressOf(tcp.Addr()), usage: newUsage(options.Limits),
		changed: make(chan struct{}, 1), drained: make(chan struct{}),
		rooms: map[string]*hostedRoom{}, conns: map[*conn]struct{}{}, stale: map[string]struct{}{},
	}
	s.thinkers = make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.url, s.http = s.localURL(), s.newHTTPServer()
	var sockets net.Listener = &listener{tcp, s}
	config := &tls.Config{
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return s.certificate.Load(), nil },
		NextProtos:     []string{"http/1.1"},
	}
	switch {
	case options.Hosting != nil:
		s.SetCertificate(options.Hosting.Certificate)
		sockets = eitherListener{sockets, config}
	case options.Certificate != nil:
		s.SetCertificate(options.Certificate)
		sockets = tls.NewListener(sockets, config)
	}
	s.running.Go(func() { _ = s.http.Serve(sockets) }) // it returns only when the listener is closed
	s.running.Go(s.keepPublished)
	return s, nil
}

// SetCertificate changes the certificate for new connections, on a server that started with one.
func (s *Server) SetCertificate(certificate *tls.Certificate) { s.certificate.Store(certificate) }

// Addr returns the address that the server listens on.
func (s *Server) Addr() netip.AddrPort { return s.address }

// URL returns the URL at which this machine reaches the server.
func (s *Server) URL() string { return s.url }

func (s *Server) localURL() string {
	host, _, _ := net.SplitHostPort(s.options.Listen) // it has been listened on
	if s.address.Addr().IsUnspecified() {
		host = "127.0.0.1"
	}
	port := fmt.Sprint(s.address.Port())
	if s.options.Certificate != nil {
		return "wss://" + net.JoinHostPort(host, port)
	}
	return "ws://" + net.JoinHostPort(host, port)
}

// name is how the directory knows this server.
func (s *Server) name() string { return cmp.Or(s.options.Public, s.url) }

// Drain stops new rooms, members and matches. Matches that are on go on, and their members can still
// return after a cut. The channel is closed when the last room has closed; the caller then calls Close.
func (s *Server) Drain() <-chan struct{} {
	for _, h := range s.stopOpeningRooms() {
		h.drain()
	}
	return s.drained
}

// stopOpeningRooms returns the rooms that are open.
func (s *Server) stopOpeningRooms() []*hostedRoom {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.draining && len(s.rooms) == 0 {
		close(s.drained)
	}
	s.draining = true
	return slices.Collect(maps.Values(s.rooms))
}

// Close tells every client that the server is closing, and stops. It may wait a few seconds for
// a client or a directory that does not answer, so a game calls it off the frame's path.
func (s *Server) Close() {
	_ = s.http.Close()
	for _, h := range s.stopOpeningRooms() {
		h.close()
	}
	s.mu.Lock()
	s.closed = true
	for c := range s.conns {
		c.Close()
	}
	s.mu.Unlock()
	s.cancel()
	s.running.Wait()
}
