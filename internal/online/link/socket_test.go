package link

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

func serveHTTP(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return "ws" + strings.TrimPrefix(server.URL, "http")
}

// serveMessages answers each client's Hello with some messages, and passes on what the client sends.
func serveMessages(
	t *testing.T, kind websocket.MessageType, messages ...[]byte,
) (server string, heard <-chan protocol.Message) {
	t.Helper()
	received := make(chan protocol.Message, 16)
	return serveHTTP(t, func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = ws.CloseNow() }()
		for unsent := messages; ; unsent = nil {
			_, data, err := ws.Read(t.Context())
			if err != nil {
				return
			}
			message, _ := protocol.FromClient(data)
			received <- message
			for _, message := range unsent {
				_ = ws.Write(t.Context(), kind, message)
			}
		}
	}), received
}

// connectUntil pumps a link only when it is woken, until it has a state or has ended.
func connectUntil(t *testing.T, server string, state State) *Link {
	t.Helper()
	woken := make(chan struct{}, maxQueued)
	options := Options{Wake: func() { woken <- struct{}{} }}
	l := Connect(protocol.Invite{Server: server, Code: linkCode}, protocol.Hello{Name: "Ann"}, options)
	t.Cleanup(func() { <-l.Close() })
	for l.State() != state && l.State() != Ended {
		select {
		case <-woken:
			l.PumpToNow()
		case <-time.After(20 * time.Second):
			t.Fatal("the link was not woken")
		}
	}
	return l
}

func TestEachFaultHasItsOwnMessage(t *testing.T) {
	status := func(code int) string {
		return serveHTTP(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/", code) })
	}
	saying := func(kind websocket.MessageType, messages ...[]byte) string {
		server, _ := serveMessages(t, kind, messages...)
		return server
	}
	selfSigned := httptest.NewUnstartedServer(nil)
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	defer selfSigned.Close()
	cutShort := serveHTTP(t, func(w http.ResponseWriter, r *http.Request) {
		if ws, err := websocket.Accept(w, r, nil); err == nil {
			_, _, _ = ws.Read(t.Context())
			// With its header of four bytes this fills the library's buffer, which the next write sends.
			unfinished, _ := ws.Writer(t.Context(), websocket.MessageBinary)
			_, _ = unfinished.Write(make([]byte, 4<<10-4))
			_, _ = unfinished.Write([]byte{0})
			_ = ws.CloseNow()
		}
	})
	welcome, binary := protocol.Encode(linkWelcome()), websocket.MessageBinary
	cases := []struct {
		name, server string
		want         i18n.Msg
		listToo      bool
	}{
		{"a web page", status(http.StatusOK), NotAServer, true},
		{"an HTTP redirect", status(http.StatusFound), NotAServer, true},
		{"no TLS", "wss" + status(http.StatusOK)[2:], LacksTLS, true},
		{"only TLS", "ws://" + selfSigned.Listener.Addr().String(), NeedsTLS, true},
		{"a bad request", status(http.StatusBadRequest), NotAServer, true},
		{"a proxy with no server", status(http.StatusBadGateway), NothingListening, true},
		{"too many requests", status(http.StatusTooManyRequests), protocol.TooMany.Message(), true},
		{"a certificate", "wss://" + selfSigned.Listener.Addr().String(), BadCertificate, true},
		{"another WebSocket", saying(websocket.MessageText, []byte("hello")), NotAServer, false},
		{
			"a refusal", saying(binary, protocol.Encode(&protocol.Refusal{Reason: protocol.RoomFull})),
			protocol.RoomFull.Message(), false,
		},
		{"nonsense", saying(binary, welcome, []byte{255}), Damaged, false},
		{"a huge message", saying(binary, welcome, make([]byte, protocol.MaxServerMessage+1)), Damaged, false},
		{"a cut within a message", cutShort, ServerGone, false},
		{"a closed port", "", NothingListening, true},
	}
	closed := httptest.NewServer(nil)
	closed.Close()
	cases[len(cases)-1].server = "ws://" + closed.Listener.Addr().String()

	for _, c := range cases {
		if got := connectUntil(t, c.server, Ended).Failure(); got.Message != c.want {
			t.Errorf("%s gives %q (%v), want %q", c.name, got, got.Cause, c.want)
		}
		if _, err := List(t.Context(), c.server); c.listToo && (err == nil || err.Error() != string(c.want)) {
			t.Errorf("listing %s gives %v, want %q", c.name, err, c.want)
		}
	}
}

func TestAServerUnderAPathIsReachedWithOrWithoutItsSlash(t *testing.T) {
	for _, served := range []string{"/blocks/", "/blocks"} {
		proxy := http.NewServeMux() // like nginx, it redirects /blocks if it serves /blocks/
		proxy.HandleFunc(served, func(w http.ResponseWriter, r *http.Request) {
			if ws, err := websocket.Accept(w, r, nil); err == nil {
				answer := protocol.Encode(&protocol.Refusal{Reason: protocol.RoomFull})
				_ = ws.Write(t.Context(), websocket.MessageBinary, answer)
				_ = ws.Close(websocket.StatusNormalClosure, "")
			}
		})
		got := connectUntil(t, serveHTTP(t, proxy.ServeHTTP)+"/blocks", Ended).Failure()
		if got.Message != protocol.RoomFull.Message() {
			t.Errorf("a proxy that serves %s gives %q", served, got)
		}
	}
}

// These faults cannot be had on loopback.
func TestFaultsOfTheNetworkAreExplained(t *testing.T) {
	for want, cause := range map[i18n.Msg]error{
		UnknownHost: &net.DNSError{IsNotFound: true},
		Unreachable: os.NewSyscallError("connect", syscall.ENETUNREACH),
		TimedOut:    os.ErrDeadlineExceeded,
	} {
		if got := requestFailure(nil, &url.Error{Err: &net.OpError{Op: "dial", Err: cause}}); got.Message != want {
			t.Errorf("%v gives %q, want %q", cause, got, want)
		}
	}
}

func TestAPingIsAnsweredOnceWithoutAPumpAndLeaveArrives(t *testing.T) {
	server, heard := serveMessages(t, websocket.MessageBinary,
		protocol.Encode(linkWelcome()), protocol.Encode(&protocol.Ping{Stamp: 7}), protocol.Encode(linkRoom()))
	l := Connect(protocol.Invite{Server: server}, protocol.Hello{Name: "Ann", Code: linkCode}, Options{})
	<-heard // the Hello
	if pong, ok := (<-heard).(*protocol.Pong); !ok || pong.Stamp != 7 {
		t.Fatalf("the answer is %v", pong)
	}
	for l.State() == Connecting {
		l.PumpToNow()
	}
	<-l.Close()
	select {
	case message := <-heard:
		if _, ok := message.(*protocol.Leave); !ok {
			t.Errorf("a %T followed the Pong", message)
		}
	default:
		t.Error("the link closed before Leave had arrived")
	}
}

func TestAServerThatNeverReadsHoldsNothingUp(t *testing.T) {
	server := serveHTTP(t, func(w http.ResponseWriter, r *http.Request) {
		if ws, err := websocket.Accept(w, r, nil); err == nil {
			_ = ws.Write(t.Context(), websocket.MessageBinary, protocol.Encode(linkWelcome()))
			_ = ws.Write(t.Context(), websocket.MessageBinary, protocol.Encode(linkRoom()))
			<-t.Context().Done()
			_ = ws.CloseNow()
		}
	})
	<-connectUntil(t, server, Joined).Close()

	conn, message := DialWebSocket(server, func() {}), make([]byte, protocol.MaxClientMessage)
	for err := error(nil); err == nil; _, err = conn.Next() {
		conn.Send(message)
	}
	<-conn.Close()
}

func TestAListIsCheckedAndBounded(t *testing.T) {
	good := protocol.Listing{
		Code: linkCode, Host: strings.Repeat("<", protocol.MaxName), Settings: protocol.DefaultSettings(),
	}
	good.Settings.Rules = good.Host
	bad := good
	bad.Host = "\x1b[2J"
	serving := func(count int) string {
		return serveHTTP(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/game/rooms" {
				_ = json.NewEncoder(w).Encode(append([]protocol.Listing{bad},
					slices.Repeat([]protocol.Listing{good}, count)...))
			}
		}) + "/game"
	}
	rooms, err := List(t.Context(), serving(protocol.MaxListings+5))
	if err != nil || len(rooms) != protocol.MaxListings || rooms[0] != good {
		t.Errorf("%d rooms came, with %v", len(rooms), err)
	}
	if _, err := List(t.Context(), serving(10*protocol.MaxListings)); err == nil {
		t.Error("a list far past the limit was read")
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	_, err = List(ctx, serveHTTP(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	if failure, ok := errors.AsType[*Failure](err); !ok || failure.Message != TimedOut {
		t.Errorf("a silent server gives %v", err)
	}
}

func TestWindowsNumbersForNoRouteAreUnreachable(t *testing.T) {
	for number, want := range map[syscall.Errno]i18n.Msg{
		10051: Unreachable, 10065: Unreachable, 1231: Unreachable, 10061: NothingListening,
	} {
		err := &net.OpError{Op: "dial", Err: os.NewSyscallError("connectex", number)}
		if got := requestFailure(nil, err).Message; got != want {
			t.Errorf("error %d reads %q", number, got)
		}
	}
}
