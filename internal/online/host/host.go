// Package host runs a server for one room inside the game, and finds and announces rooms on the local network by
// multicast DNS. It opens nothing until [Start], [Announce] or [Browse] is called.
package host

import (
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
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

// ReplyWait is how long a friend is awaited after their reply code.
const ReplyWait = 10 * time.Second

// ErrLocal is the error for a reply code in a room that does not face the internet.
var ErrLocal = errors.New("the room is only for this network, so it takes no reply code")

// Options configures a room. Only Listen is needed.
type Options struct {
	// Listen is a host and a port. If that port cannot be had, a free one is taken.
	Listen string
	// Announce tells the local network of the room.
	Announce bool
	// Internet asks the router to open a port, and the STUN server for the public address. Without it, neither is asked.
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

	server    *server.Server
	announcer *Announcer
	status    Status
}

// Start opens a server for one room, which the host then creates by connecting to Local.
func Start(o Options) (*Server, error) {
	if o.Keys.Code == "" {
		o.Keys = NewKeys()
	}
	if err := o.Keys.Check(); err != nil {
		return nil, err
	}
	options := server.Options{Listen: o.Listen, Limits: server.DefaultLimits(), KeepsHost: true, Log: o.Log}
	options.Limits.Rooms = 1 // strangers may not open rooms of their own on a player's computer
	s, err := server.Start(options)
	if name, _, malformed := net.SplitHostPort(o.Listen); err != nil && malformed == nil {
		options.Listen = net.JoinHostPort(name, "0")
		s, err = server.Start(options)
	}
	if err != nil {
		return nil, err
	}
	h := &Server{Local: s.URL(), Port: int(s.Addr().Port()), server: s}
	h.status = Status{Reach: Local, Why: ChosenLocal, Invite: protocol.Invite{Server: ServerURL(s.Addr()), Code: o.Keys.Code}}
	if public, err := url.Parse(h.status.Invite.Server); err == nil {
		if address, _ := netip.ParseAddr(public.Hostname()); address.IsLoopback() {
			h.status.Why = Offline
		}
	}
	if o.Announce {
		h.announcer, h.Problem = Announce(s.Addr())
	}
	return h, nil
}

// Status returns what is known of who can reach the room. It does not block.
func (h *Server) Status() Status { return h.status }

// SetInternet changes [Options.Internet] while the room is open. It does not block.
func (h *Server) SetInternet(bool) {}

// Reply takes a friend's reply code, and lets them in. It does not block: Status tells what comes of it.
func (h *Server) Reply(string) error { return ErrLocal }

// Describe sets what the local network is told of the room. It does not block.
func (h *Server) Describe(room protocol.Listing) {
	if h.announcer != nil {
		h.announcer.Update(room)
	}
}

// Close closes the room for everyone in it.
func (h *Server) Close() {
	if h.announcer != nil {
		h.announcer.Close()
	}
	h.server.Close()
}
