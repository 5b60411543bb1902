// Package host runs a server for one room inside the game, and finds and announces rooms on the local network by
// multicast DNS. It opens nothing until [Start], [Announce] or [Browse] is called.
package host

import (
	"log/slog"
	"net"
	"net/netip"
	"net/url"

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

// Server is a running server. Start and Close may take a while, so they belong off the frame's path.
type Server struct {
	// Local is the server's URL on this computer, and Public the one that invites name.
	Local, Public string
	Port          int
	// Private says that no other computer can reach it.
	Private bool
	// Problem says why the room will not be found on the local network, if so.
	Problem i18n.Msg

	server    *server.Server
	announcer *Announcer
}

// Start listens on an address, or on a free port of the same host if that port cannot be had.
func Start(listen string, announce bool, log *slog.Logger) (*Server, error) {
	options := server.Options{Listen: listen, Limits: server.DefaultLimits(), KeepsHost: true, Log: log}
	options.Limits.Rooms = 1 // strangers may not open rooms of their own on a player's computer
	s, err := server.Start(options)
	if name, _, malformed := net.SplitHostPort(listen); err != nil && malformed == nil {
		options.Listen = net.JoinHostPort(name, "0")
		s, err = server.Start(options)
	}
	if err != nil {
		return nil, err
	}
	h := &Server{Local: s.URL(), Public: ServerURL(s.Addr()), Port: int(s.Addr().Port()), server: s}
	if public, err := url.Parse(h.Public); err == nil {
		address, _ := netip.ParseAddr(public.Hostname())
		h.Private = address.IsLoopback()
	}
	if announce {
		h.announcer, h.Problem = Announce(s.Addr())
	}
	return h, nil
}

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
