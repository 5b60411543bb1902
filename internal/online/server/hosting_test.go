package server

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"minofall/internal/online/protocol"
)

func TestWhoMayVisitAHostedRoom(t *testing.T) {
	const home, stranger = "192.168.1.11", "203.0.113.5"
	const localOnly, needsLink = protocol.LocalOnly, protocol.NeedsLink
	for name, c := range map[string]struct {
		from, to          string
		how               visit
		atHome, onTheInet protocol.Reason
	}{
		"a released client at home":   {"192.168.1.21", home, visit{local: true}, "", ""},
		"the list at home":            {"192.168.1.21", home, visit{local: true, page: true}, "", ""},
		"the list from outside":       {stranger, home, visit{page: true, encrypted: true}, localOnly, localOnly},
		"TLS from outside":            {stranger, home, visit{encrypted: true}, localOnly, ""},
		"a port forwarded by hand":    {stranger, home, visit{}, "", needsLink},
		"a public IPv4 address":       {stranger, "198.51.100.1", visit{}, localOnly, needsLink},
		"IPv6 in the clear":           {"2001:db8:2::1", "2001:db8:1::1", visit{}, localOnly, needsLink},
		"IPv6 with TLS":               {"2001:db8:2::1", "2001:db8:1::1", visit{encrypted: true}, localOnly, ""},
		"another subnet of an office": {"10.0.2.1", "10.0.1.1", visit{encrypted: true}, "", ""},
	} {
		v := c.how
		v.from, v.to = netip.MustParseAddr(c.from), netip.MustParseAddr(c.to)
		if atHome, onTheInet := v.refusal(false), v.refusal(true); atHome != c.atHome || onTheInet != c.onTheInet {
			t.Errorf("%s: got %q and %q", name, atHome, onTheInet)
		}
	}
}

// madeUpConn only has addresses.
type madeUpConn struct {
	net.Conn
	from string
}

func (madeUpConn) LocalAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP("169.254.1.11"), Port: 1} }

func (c madeUpConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(c.from), Port: 1} }

func TestTheRouterIsNotANeighbourAndNoNeighbourOpensTheRoom(t *testing.T) {
	s, err := Start(Options{Listen: "127.0.0.1:0", Hosting: &Hosting{Code: "ACFHJKLN"}})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	s.SetInternet(true)
	s.SetRouter(netip.MustParseAddr("169.254.1.1"))
	for from, want := range map[string]struct {
		status int
		opens  bool
	}{
		"169.254.1.1": {http.StatusForbidden, false}, "169.254.1.21": {http.StatusOK, false},
		"169.254.1.11": {http.StatusOK, true}, "127.0.0.1": {http.StatusOK, true},
	} {
		socket, answer := &eitherConn{Conn: madeUpConn{from: from}}, httptest.NewRecorder()
		ctx := s.http.ConnContext(t.Context(), socket)
		s.route(answer, httptest.NewRequestWithContext(ctx, http.MethodGet, "/rooms", http.NoBody))
		opens := s.mayOpenRoom(newConn(socket, netip.MustParseAddr(from), s.options.Limits))
		if answer.Code != want.status || opens != want.opens {
			t.Errorf("%s: status %d, opens %t", from, answer.Code, opens)
		}
	}
}
