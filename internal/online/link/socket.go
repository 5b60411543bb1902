package link

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/online/protocol"
)

const (
	// maxQueued is the most messages that wait each way. Beyond it, reading pauses, and writing counts as a cut.
	maxQueued = 256
	// closeWithin bounds the delivery of a connection's last messages.
	closeWithin = time.Second
)

// socket is a [Conn] on a WebSocket. One goroutine dials and then reads, and another writes.
type socket struct {
	in  chan protocol.Message // closed after err is set
	err error
	out chan []byte
	// pongTag is the first byte of a Pong.
	pongTag byte
	// rulings counts the rulings that have been read, and that the caller has not finished with.
	rulings atomic.Int32
	// given is what Next last returned. Only the caller's goroutine uses it.
	given protocol.Message

	abort    context.CancelFunc
	dialled  atomic.Bool
	closing  chan struct{}
	finished chan struct{}
}

// DialWebSocket starts a connection to a server. wake is called from another goroutine when Next has news.
func DialWebSocket(server string, wake func()) Conn {
	open := func(ctx context.Context, _ func()) (*websocket.Conn, *Failure) { return dial(ctx, server) }
	return startSocket(wake, open)
}

// opener makes a socket's WebSocket. It may wake the caller meanwhile.
type opener func(ctx context.Context, wake func()) (*websocket.Conn, *Failure)

func startSocket(wake func(), open opener) *socket {
	ctx, abort := context.WithCancel(context.Background())
	s := &socket{
		in: make(chan protocol.Message, maxQueued), out: make(chan []byte, maxQueued),
		pongTag: protocol.Encode(&protocol.Pong{})[0],
		abort:   abort, closing: make(chan struct{}), finished: make(chan struct{}),
	}
	go func() {
		defer close(s.finished)
		s.err = s.run(ctx, open, wake)
		abort()
		close(s.in)
		s.notify(wake)
	}()
	return s
}

// unansweredPing is a Ping that came behind a ruling. Its Pong tells the server that the ruling
// is in the journal, so only the caller may send it.
type unansweredPing struct{ *protocol.Ping }

// Send drops a Pong that the reading goroutine has already sent. That goroutine answers
// a Ping at once, so that the round trip measures the network and not the frame rate.
func (s *socket) Send(message []byte) {
	if _, owed := s.given.(unansweredPing); owed || message[0] != s.pongTag {
		s.queue(message)
	}
}

func (s *socket) queue(message []byte) {
	select {
	case s.out <- message:
	default:
		s.abort() // what matters is sent again after the cut
	}
}

func (s *socket) Next() (protocol.Message, error) {
	if _, ok := s.given.(*protocol.Ruling); ok {
		s.rulings.Add(-1)
	}
	s.given = nil
	select {
	case message, open := <-s.in:
		if !open {
			return nil, s.err
		}
		s.given = message
		if late, ok := message.(unansweredPing); ok {
			return late.Ping, nil
		}
		return message, nil
	default:
		return nil, nil //nolint:nilnil // as Conn says
	}
}

func (s *socket) Close() <-chan struct{} {
	close(s.closing)
	if s.dialled.Load() {
		time.AfterFunc(closeWithin, s.abort)
	} else {
		s.abort()
	}
	return s.finished
}

// notify wakes the caller, unless it has closed the connection and so may be shutting down.
func (s *socket) notify(wake func()) {
	select {
	case <-s.closing:
	default:
		wake()
	}
}

// run returns why the connection ended.
func (s *socket) run(ctx context.Context, open opener, wake func()) error {
	ws, failure := open(ctx, func() { s.notify(wake) })
	if failure != nil {
		return failure
	}
	s.dialled.Store(true)
	ws.SetReadLimit(protocol.MaxServerMessage)
	go s.write(ctx, ws)

	for first := true; ; first = false {
		message, err := readMessage(ctx, ws)
		if first && errors.Is(err, protocol.ErrMalformed) {
			return &Failure{NotAServer, err}
		} else if err != nil {
			return err
		}
		switch m := message.(type) {
		case *protocol.Ruling:
			s.rulings.Add(1)
		case *protocol.Ping:
			if s.rulings.Load() > 0 {
				message = unansweredPing{m}
			} else {
				s.queue(protocol.Encode(&protocol.Pong{Stamp: m.Stamp}))
			}
		}
		select {
		case s.in <- message:
			s.notify(wake)
		case <-s.closing: // reading goes on, until the server has heard the last message and closed its side
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// dial opens a WebSocket. A proxy usually passes on what is under a server's path, as it must for the list of rooms,
// so a slash is added. One that passes on only the path itself is tried next.
func dial(ctx context.Context, server string) (*websocket.Conn, *Failure) {
	ws, failure := dialExactly(ctx, server+"/", httpClient(nil))
	hasPath := strings.Count(server, "/") > len("//")
	if failure != nil && failure.Message == NotAServer && hasPath {
		return dialExactly(ctx, server, httpClient(nil))
	}
	return ws, failure
}

func dialExactly(ctx context.Context, address string, client *http.Client) (*websocket.Conn, *Failure) {
	options := &websocket.DialOptions{HTTPClient: client}
	ws, response, err := websocket.Dial(ctx, address, options) //nolint:bodyclose // Dial does
	if err != nil {
		return nil, requestFailure(response, err)
	}
	return ws, nil
}

func readMessage(ctx context.Context, ws *websocket.Conn) (protocol.Message, error) {
	kind, data, err := ws.Read(ctx)
	switch {
	case errors.Is(err, websocket.ErrMessageTooBig):
		return nil, fmt.Errorf("%w: %w", protocol.ErrMalformed, err)
	case err != nil:
		return nil, err
	case kind != websocket.MessageBinary:
		return nil, fmt.Errorf("%w: it is text", protocol.ErrMalformed)
	}
	return protocol.FromServer(data)
}

// write sends the queue. It leaves errors to the reader, which may yet have the server's reason to read.
func (s *socket) write(ctx context.Context, ws *websocket.Conn) {
	defer func() { _ = ws.CloseNow() }()
	for {
		select {
		case message := <-s.out:
			_ = ws.Write(ctx, websocket.MessageBinary, message)
		case <-s.closing:
			for range len(s.out) {
				_ = ws.Write(ctx, websocket.MessageBinary, <-s.out)
			}
			_ = ws.Close(websocket.StatusNormalClosure, "")
			return
		case <-ctx.Done():
			return
		}
	}
}

// httpClient returns a client for one request. It follows no HTTP redirect, which could lead anywhere.
// dial, if not nil, takes the place of the network and any proxy.
func httpClient(dial func(ctx context.Context, network, address string) (net.Conn, error)) *http.Client {
	const maxHeaderBytes = 64 << 10
	plain := &http.Transport{Proxy: proxyFor, DisableKeepAlives: true, MaxResponseHeaderBytes: maxHeaderBytes}
	if dial != nil {
		plain.Proxy, plain.DialContext = nil, dial
	}
	return &http.Client{
		Transport:     transport{plain},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// transport wraps an upgraded connection in a stream before the WebSocket library gets it.
type transport struct{ http.RoundTripper }

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if upgraded, ok := response.Body.(io.ReadWriteCloser); ok {
		response.Body = stream{upgraded}
	}
	return response, nil
}

// stream never ends with io.EOF.
// The library would take that for the end of a message, so a cut would pass for damaged data.
type stream struct{ io.ReadWriteCloser }

func (s stream) Read(p []byte) (int, error) {
	n, err := s.ReadWriteCloser.Read(p)
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// proxyFor returns the environment's proxy, except for the local network, which a proxy seldom reaches.
func proxyFor(request *http.Request) (*url.URL, error) {
	if ip, err := netip.ParseAddr(request.URL.Hostname()); err == nil && (ip.IsPrivate() || ip.IsLinkLocalUnicast()) {
		return nil, nil //nolint:nilnil // as http.Transport says
	}
	return http.ProxyFromEnvironment(request)
}
