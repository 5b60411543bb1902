package server

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"minofall/internal/online/protocol"
)

// checkKey has a client prove that it holds the key in its Hello, if that has one.
func (s *Server) checkKey(c *conn, hello *protocol.Hello) error {
	if hello.Key == "" {
		return nil
	}
	challenge := protocol.NewChallenge()
	c.Send(protocol.Encode(challenge))
	data, err := s.readInTime(c)
	if err != nil {
		return err
	}
	err = challenge.Verify(hello, data, func(name string) bool { return s.isOwnName(name, c) })
	if hello.Alias != "" && s.refusals.Allow() {
		s.log.Info("key not shown: the player dialled a name that is not --public or an --alias", "name", hello.Alias)
	}
	return err
}

// isOwnName reports whether a client that dialled a name must have meant this server. It goes only
// by what the operator has said and by the socket, since a server in between writes the request's headers.
func (s *Server) isOwnName(name string, c *conn) bool {
	if hosting := s.options.Hosting; hosting != nil && hosting.Certificate.Leaf != nil &&
		name == protocol.FingerprintOf(hosting.Certificate.Leaf).Name() {
		return true
	}
	dialled, ok := parseName(name)
	isDialled := func(own string) bool {
		parsed, ok := parseName(own)
		return ok && parsed == dialled
	}
	if !ok || isDialled(s.options.Public) || slices.ContainsFunc(s.options.Aliases, isDialled) {
		return ok
	}
	return isSocket(dialled, c)
}

// isSocket reports whether a name is the very address at which a connection arrived.
func isSocket(dialled serverName, c *conn) bool {
	local := addressOf(c.socket.LocalAddr()).Addr().Unmap()
	ip, _ := netip.ParseAddr(dialled.host)
	sameHost := ip.Unmap().WithZone("") == local.WithZone("") || (dialled.host == "localhost" && local.IsLoopback())
	// Every home has the same private addresses, so one counts only from a client that is as near.
	near := protocol.IsPrivate(c.address) && local.IsLoopback() == c.address.IsLoopback()
	near = near || !protocol.IsPrivate(local)
	return sameHost && near && dialled.port == portOf(c.socket.LocalAddr())
}

func portOf(address net.Addr) string {
	_, port, _ := net.SplitHostPort(address.String())
	return port
}

// serverName is a server's URL in a form that can be compared.
type serverName struct {
	secure           bool
	host, port, path string
}

func parseName(text string) (name serverName, ok bool) {
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" {
		return name, false
	}
	name = serverName{u.Scheme == "wss", strings.ToLower(u.Hostname()), u.Port(), strings.TrimRight(u.Path, "/")}
	if name.secure {
		name.port = cmp.Or(name.port, "443")
	}
	name.port = cmp.Or(name.port, "80")
	return name, true
}
