package server_test

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

func openSocket(t *testing.T, s *server.Server) net.Conn {
	t.Helper()
	socket, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.Addr().String())
	must(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	must(t, socket.SetDeadline(time.Now().Add(patience)))
	return socket
}

// dialWithSocket also returns what lies under the client's WebSocket.
func dialWithSocket(t *testing.T, s *server.Server) (*rawClient, net.Conn) {
	t.Helper()
	socket := openSocket(t, s)
	transport := &http.Transport{
		DialContext: func(context.Context, string, string) (net.Conn, error) { return socket, nil },
	}
	return dial(t, s.URL(), &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}}), socket
}

func TestBadFramesAreRefusedWithAReason(t *testing.T) {
	// A frame is its kind with a bit for the last one, its length with a bit for the mask, and a mask of zeros.
	const mask = "\x00\x00\x00\x00"
	fragment := "\x00\xfd" + mask + strings.Repeat("a", 125)
	for name, c := range map[string]struct {
		frames string
		want   protocol.Reason
	}{
		"text": {"\x81\x83" + mask + "\x06{}", protocol.Malformed},
		"too large, in fragments": {
			"\x02\x80" + mask + strings.Repeat(fragment, protocol.MaxClientMessage/125+1), protocol.TooLarge,
		},
		"endless empty fragments": {"\x02\x80" + mask + strings.Repeat("\x00\x80"+mask, 10_000), protocol.TooFast},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, func(o *server.Options) { o.Limits.ByteRate = 4 << 10 })
			host, _ := startMatch(t, s)
			bad, socket := dialWithSocket(t, s)
			bad.hello(host.joining()).welcomed()
			_, err := io.WriteString(socket, c.frames)
			must(t, err)
			bad.refused(c.want)
			host.stillServed()
		})
	}
}

func TestAConnectionThatEndsInAnyWayKeepsItsSeat(t *testing.T) {
	for name, end := range map[string]func(*rawClient, net.Conn){
		"a close frame": func(c *rawClient, _ net.Conn) { _ = c.ws.Close(websocket.StatusGoingAway, "") },
		"a reset":       func(_ *rawClient, socket net.Conn) { _ = socket.(*net.TCPConn).SetLinger(0) },
		"junk":          func(_ *rawClient, socket net.Conn) { _, _ = io.WriteString(socket, strings.Repeat("\xff", 20)) },
		"a close frame with no mask, as Caddy 2.6 sends": func(_ *rawClient, socket net.Conn) {
			_, _ = io.WriteString(socket, "\x88\x02\x03\xe9")
		},
		"half a frame": func(_ *rawClient, socket net.Conn) {
			_, _ = io.WriteString(socket, "\x82\x85\x00\x00\x00\x00a")
		},
		"half its header": func(_ *rawClient, socket net.Conn) { _, _ = io.WriteString(socket, "\x82\x85\x00") },
		"only its header": func(_ *rawClient, socket net.Conn) {
			_, _ = io.WriteString(socket, "\x82\x85\x00\x00\x00\x00")
		},
		"between fragments": func(_ *rawClient, socket net.Conn) {
			_, _ = io.WriteString(socket, "\x02\x80\x00\x00\x00\x00")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, nil)
			host := greet(t, s, creating()).welcomed()
			guest, socket := dialWithSocket(t, s)
			end(guest.hello(host.joining()).welcomed(), socket)
			_ = socket.Close()
			for cut := false; !cut; {
				m := await[*protocol.Room](host).Member(guest.welcome.Member)
				cut = m != nil && m.Cut
			}
			greet(t, s, guest.returning()).welcomed()
		})
	}
}

func askHealth(socket net.Conn, headers string) (healthy bool) {
	_, _ = io.WriteString(socket, "GET /healthz HTTP/1.1\r\nHost: server\r\n"+headers+"\r\n")
	status, _ := bufio.NewReader(socket).ReadString('\n')
	return strings.Contains(status, " 200 ")
}

func TestAHealthCheckMayOfferHTTP2(t *testing.T) {
	if !askHealth(openSocket(t, start(t, nil)), "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n") {
		t.Error("it got no answer of health")
	}
}

func TestSocketsAreBoundedBeforeTheySayAnything(t *testing.T) {
	for _, limit := range []func(*server.Limits){
		func(l *server.Limits) { l.Connections = 1 }, func(l *server.Limits) { l.ConnectionsPerAddress = 1 },
	} {
		s := start(t, func(o *server.Options) { limit(&o.Limits); o.Limits.HelloTimeout = time.Hour })
		member := greet(t, s, creating()).welcomed()
		var last net.Conn
		for range 2*1 + 16 - 1 {
			last = openSocket(t, s)
		}
		if askHealth(openSocket(t, s), "") || !askHealth(last, "") {
			t.Error("the limit is not twice the connections, and 16")
		}
		member.stillServed()
		must(t, last.Close())
		eventually(t, "its place to be free", func() bool { return askHealth(openSocket(t, s), "") })
	}
}

func TestTheRateOfRequestsFromAnAddress(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Limits.ConnectionsPerAddress = 2 }) // 24 at once, and one in 2 s
	host := greet(t, s, creating()).welcomed()
	allowed := 1
	eventually(t, "the list to be refused", func() bool {
		allowed++
		return get(t, s, "/rooms", nil) == http.StatusTooManyRequests
	})
	if allowed <= 24 {
		t.Errorf("request %d was refused", allowed)
	}
	eventually(t, "a Hello to be refused", func() bool {
		return await[*protocol.Refusal](greet(t, s, protocol.Hello{Code: "AAAAAAAA"})).Reason == protocol.TooMany
	})
	greet(t, s, host.returning()).welcomed()
	if status := get(t, s, "/healthz", nil); status != http.StatusOK {
		t.Errorf("the health check got %d", status)
	}
}

func TestTheListIsCutToThoseWithAFreeSeatFirst(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Limits.RoomsPerAddress, o.Limits.ConnectionsPerAddress = 1000, 1000 })
	const full = 10
	for i := range protocol.MaxListings + full/2 {
		create := creating()
		create.Create.Settings.Seats = 2
		host := greet(t, s, create).welcomed()
		if i < full {
			host.send(&protocol.AddBot{Strength: 1})
		}
		host.stillServed() // a room is listed just after it answers
	}
	var rooms []protocol.Listing
	get(t, s, "/rooms", &rooms)
	if len(rooms) != protocol.MaxListings {
		t.Fatalf("%d rooms are listed", len(rooms))
	}
	for i, room := range rooms {
		if free := room.Players < room.Settings.Seats; free != (i < protocol.MaxListings-full/2) {
			t.Errorf("room %d of the list has %d players", i, room.Players)
		}
	}
}

// panicsOn is a log that panics at a line with some text.
type panicsOn string

func (p panicsOn) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(p)) {
		panic("a fault")
	}
	return len(line), nil
}

func TestAPanicWhileARoomOpensClosesOnlyThatRoom(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Log = slog.New(slog.NewTextHandler(panicsOn("name=Eve"), nil)) })
	other, hello := greet(t, s, creating()).welcomed(), creating()
	hello.Versions, hello.Name = protocol.OurVersions(), "Eve"
	dial(t, s.URL(), nil).send(&hello).refused(protocol.ServerFault)
	var health struct{ Rooms, Connections int }
	eventually(t, "the room to go", func() bool {
		get(t, s, "/healthz", &health)
		return health.Rooms == 1 && health.Connections == 1
	})
	other.stillServed()
}
