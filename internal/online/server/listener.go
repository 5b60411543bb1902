package server

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// socketBuffer keeps the system from hiding megabytes of backlog, behind which a ping would come too late.
const socketBuffer = 128 << 10

// listener bounds the open sockets, including those that have not yet sent a request.
type listener struct {
	net.Listener
	server *Server
}

// socket is counted until it is closed.
type socket struct {
	net.Conn
	release func()
}

func (l *listener) Accept() (net.Conn, error) {
	for {
		c, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		release, err := l.server.Admit(c.RemoteAddr())
		if err != nil {
			_ = c.Close()
			continue
		}
		if tcp, ok := c.(*net.TCPConn); ok {
			_ = tcp.SetWriteBuffer(socketBuffer)
		}
		return &socket{c, release}, nil
	}
}

// Admit counts a peer's socket against the limits until release is called, or refuses it.
func (s *Server) Admit(from net.Addr) (release func(), err error) {
	peer := addressOf(from).Addr()
	if s.trusts(peer) {
		peer = netip.Addr{} // all of its clients come from it
	}
	release, err = s.usage.take(socketsOpen, peer)
	if err != nil {
		s.logRefusal(peer, err)
	}
	return release, err
}

func (s *socket) Close() error {
	s.release()
	return s.Conn.Close()
}

func addressOf(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // a TCP or UDP address always parses
	return parsed
}

func (s *Server) trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(s.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(peer) })
}

// clientAddress returns where a request comes from. Each proxy appends its own peer to
// X-Forwarded-For, so the list is read from the end, as far as the first that is not trusted.
func (s *Server) clientAddress(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !s.trusts(address) {
			break
		}
		address = forwarded.Unmap().WithZone("")
	}
	return address
}

// parseHop reads one address of X-Forwarded-For. Some proxies add the port, or brackets around IPv6.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(hop, "[]"))
}
