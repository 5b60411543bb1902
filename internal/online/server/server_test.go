package server_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

func TestAnyPathJoinsAndOnlyListedRoomsAreListed(t *testing.T) {
	s := start(t, nil)
	host, private := greet(t, s, creating()).welcomed(), creating()
	private.Create.Settings.Listed = false
	greet(t, s, private).welcomed().stillServed()
	dial(t, s.URL()+"/prefix/ACFH-JKLN", nil).hello(host.joining()).welcomed().stillServed()
	var rooms []protocol.Listing
	get(t, s, "/prefix/rooms", &rooms)
	if len(rooms) != 1 || rooms[0].Code != host.welcome.Code || rooms[0].Players != 2 {
		t.Errorf("listed %+v", rooms)
	}
}

func TestARefusalSaysWhichSideIsOlder(t *testing.T) {
	s := start(t, nil)
	for fields, want := range map[string]protocol.Reason{
		`{"protocol":0,"simulation":1}`:                 protocol.ClientOlder,
		`{"protocol":1,"simulation":999}`:               protocol.ServerOlder,
		`{"protocol":99,"name":{"given":7},"code":[1]}`: protocol.ServerOlder,
		`{"protocol":`: protocol.Malformed,
	} {
		dial(t, s.URL(), nil).sendBytes([]byte("\x01" + fields)).refused(want)
	}
}

func TestAReturnReplacesTheOldConnectionAndNoTokenIsLogged(t *testing.T) {
	var log bytes.Buffer
	s := start(t, func(o *server.Options) { o.Log = slog.New(slog.NewJSONHandler(&log, nil)) })
	host, guest := startMatch(t, s)
	again := greet(t, s, host.returning()).welcomed()
	host.refused(protocol.Replaced)
	if again.welcome.Member != host.welcome.Member {
		t.Error("the return made another member")
	}
	greet(t, s, protocol.Hello{Code: host.welcome.Code, Token: "another"}).refused(protocol.SeatLost)
	var closing sync.WaitGroup
	closing.Go(s.Close) // it waits for the clients to read their last messages
	again.refused(protocol.Closing)
	guest.refused(protocol.Closing)
	closing.Wait()
	if text := log.String(); strings.Contains(text, host.welcome.Token) || !strings.Contains(text, `"name":"Ada"`) {
		t.Errorf("logged %s", text)
	}
}

func TestServersThatShareADirectoryRedirect(t *testing.T) {
	shared := new(server.MemoryDirectory)
	share := func(o *server.Options) { o.Directory = shared }
	a, b := start(t, share), start(t, share)
	host := greet(t, a, creating()).welcomed()
	if got := await[*protocol.Redirect](greet(t, b, host.joining())).Server; got != a.URL() {
		t.Errorf("redirected to %s", got)
	}
	var rooms []protocol.Listing
	eventually(t, "the listing", func() bool { get(t, b, "/rooms", &rooms); return len(rooms) == 1 })
	host.send(&protocol.Leave{})
	eventually(t, "the release", func() bool { get(t, b, "/rooms", &rooms); return len(rooms) == 0 })
	greet(t, b, host.joining()).refused(protocol.NoSuchRoom)
}

func TestALeaseExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d server.MemoryDirectory
		first, _ := d.Claim(t.Context(), "a", "CODE")
		second, _ := d.Claim(t.Context(), "b", "CODE")
		time.Sleep(server.Lease + time.Second)
		if third, _ := d.Claim(t.Context(), "b", "CODE"); !first || second || !third {
			t.Errorf("claims: %v, %v, %v", first, second, third)
		}
	})
}

type brokenDirectory struct{ server.MemoryDirectory }

func (*brokenDirectory) Claim(context.Context, string, string) (bool, error) {
	return false, errors.New("down")
}
func (*brokenDirectory) Owner(context.Context, string) (string, error) { return "", errors.New("down") }

func TestPlayGoesOnWithoutTheDirectory(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Directory = new(brokenDirectory) })
	startMatch(t, s)
	greet(t, s, protocol.Hello{Code: "AAAAAAAA"}).refused(protocol.NoDirectory)
}

func TestADrainLetsMatchesFinish(t *testing.T) {
	s := start(t, nil)
	idle := greet(t, s, creating()).welcomed()
	host, guest := startMatch(t, s)
	before := get(t, s, "/healthz", nil)
	drained := s.Drain()
	idle.refused(protocol.Closing)
	greet(t, s, creating()).refused(protocol.Draining)
	greet(t, s, host.joining()).refused(protocol.Draining)
	var health struct {
		Status  string
		Matches int
	}
	after := get(t, s, "/healthz", &health)
	if before != http.StatusOK || after != http.StatusServiceUnavailable ||
		health.Status != "draining" || health.Matches != 1 {
		t.Errorf("health went from %d to %d, %+v", before, after, health)
	}
	must(t, guest.ws.CloseNow())
	guest = greet(t, s, guest.returning()).welcomed()
	guest.stillServed()
	host.send(&protocol.Leave{})
	guest.send(&protocol.Leave{})
	select {
	case <-drained:
	case <-time.After(patience):
		t.Error("the drain did not end")
	}
}

func TestAPanicClosesOnlyItsRoom(t *testing.T) {
	s := start(t, func(o *server.Options) {
		o.Seed = func() uint64 { panic("a fault") }
		o.Limits.Bots = 1
	})
	other, host := greet(t, s, creating()).welcomed(), greet(t, s, creating()).welcomed()
	host.send(&protocol.AddBot{Strength: 1}).send(ready()).refused(protocol.ServerFault)
	other.stillServed()
	var health struct{ Rooms, Bots int }
	eventually(t, "the room and its bot to go", func() bool {
		get(t, s, "/healthz", &health)
		return health.Rooms == 1 && health.Bots == 0
	})
}

func TestTLS(t *testing.T) {
	sample := httptest.NewTLSServer(nil) // for its certificate, and a client that trusts it
	defer sample.Close()
	s := start(t, func(o *server.Options) { o.Certificate = &sample.TLS.Certificates[0] })
	if !strings.HasPrefix(s.URL(), "wss://127.0.0.1:") {
		t.Errorf("the URL is %s", s.URL())
	}
	dial(t, s.URL(), &websocket.DialOptions{HTTPClient: sample.Client()}).hello(creating()).welcomed().stillServed()
}
