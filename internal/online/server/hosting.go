package server

import (
	"bufio"
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"minofall/internal/online/lan"
	"minofall/internal/online/protocol"
)

// Hosting makes a server one for a single room on a player's computer. Only that computer may open the room.
// Its port takes both TLS and plain WebSockets, and its pages are for the local network alone.
type Hosting struct {
	// Code is the room's.
	Code string
	// Certificate is the host's own, whose fingerprint is in the invite.
	Certificate *tls.Certificate
}

// SetInternet says whether a hosted room faces the internet, which at first it does not. Those who are in it stay.
func (s *Server) SetInternet(on bool) { s.internet.Store(on) }

// SetRouter names the local network's router. Some put their own address on what they pass on from outside.
func (s *Server) SetRouter(router netip.Addr) { s.router.Store(&router) }

// Serve also takes connections from a listener that encrypts them, such as QUIC's, until the server closes.
// The listener calls Admit for each. It returns at once.
func (s *Server) Serve(encrypting net.Listener) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		_ = encrypting.Close()
		return
	}
	s.running.Go(func() { _ = s.http.Serve(encrypting) }) // it returns only when the listener is closed
}

// allowsRequest reports whether a hosted room serves a request, and answers one that it does not.
func (s *Server) allowsRequest(w http.ResponseWriter, r *http.Request) bool {
	if s.options.Hosting == nil {
		return true
	}
	socket := socketOf(r)
	either, isTCP := socket.(*eitherConn)
	v := visit{
		from: addressOf(socket.RemoteAddr()).Addr(), to: addressOf(socket.LocalAddr()).Addr(),
		encrypted: !isTCP || either.encrypted, page: !isUpgrade(r),
	}
	router := s.router.Load()
	v.local = lan.Contains(v.from) && (router == nil || *router != v.from || v.from.IsLoopback())
	reason := v.refusal(s.internet.Load())
	if reason == "" {
		return true
	}
	s.logRefusal(v.from, refusal(reason))
	w.Header().Set(protocol.RefusalHeader, string(reason))
	w.Header().Set("Connection", "close")
	http.Error(w, string(reason.Message()), http.StatusForbidden)
	return false
}

// visit is how a request came to a hosted room.
type visit struct {
	from, to               netip.Addr
	local, encrypted, page bool
}

// refusal returns why a visit is refused, or "".
// That is before the Hello, so nothing of the player's is sent in the clear.
func (v visit) refusal(internet bool) protocol.Reason {
	// A stranger reaches a private IPv4 address only through a port that the player has forwarded
	// by hand. That is how the first releases played between homes, with a ws:// invite.
	forwarded := !v.encrypted && v.to.Is4() && protocol.IsPrivate(v.to)
	// Another subnet of the same home or office.
	routed := v.from.IsPrivate() && v.to.IsPrivate()
	switch {
	case v.local:
		return ""
	case v.page, !internet && !forwarded && !routed:
		return protocol.LocalOnly
	case internet && !v.encrypted:
		return protocol.NeedsLink
	}
	return ""
}

// mayOpenRoom reports whether a client may open a room.
func (s *Server) mayOpenRoom(c *conn) bool {
	if s.options.Hosting == nil {
		return true
	}
	either, isTCP := c.socket.(*eitherConn)
	ownComputer := c.address.IsLoopback() || c.address == addressOf(c.socket.LocalAddr()).Addr()
	return isTCP && !either.encrypted && ownComputer
}

// eitherListener gives connections that may or may not begin TLS.
type eitherListener struct {
	net.Listener
	config *tls.Config
}

func (l eitherListener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &eitherConn{Conn: c, config: l.config}, nil
}

// eitherConn looks at its first byte when it is first used, so that a silent peer holds up no other.
type eitherConn struct {
	net.Conn
	config *tls.Config

	once      sync.Once
	inner     net.Conn
	encrypted bool
}

func (c *eitherConn) choose() net.Conn {
	c.once.Do(func() {
		const tlsHandshake, smallestBuffer = 0x16, 16
		buffered := bufio.NewReaderSize(c.Conn, smallestBuffer)
		first, err := buffered.Peek(1)
		c.inner = peekedConn{c.Conn, buffered}
		if err == nil && first[0] == tlsHandshake {
			c.inner, c.encrypted = tls.Server(c.inner, c.config), true
		}
	})
	return c.inner
}

func (c *eitherConn) Read(p []byte) (int, error)  { return c.choose().Read(p) }
func (c *eitherConn) Write(p []byte) (int, error) { return c.choose().Write(p) }

// peekedConn gives again the bytes that were looked at.
type peekedConn struct {
	net.Conn
	buffered *bufio.Reader
}

func (c peekedConn) Read(p []byte) (int, error) { return c.buffered.Read(p) }
