package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"minofall/internal/online/protocol"
)

const (
	// writeTimeout is how long one message may wait for a client to read. By then a cut has cost the seat anyway.
	writeTimeout = burstSeconds * time.Second
	// closeTimeout is how long a client has to read its last messages.
	closeTimeout = 2 * time.Second
	// keptBuffer is the largest buffer for reading that a connection holds on to.
	keptBuffer = 4 << 10
	// framing is more than WebSocket adds to one message.
	framing = 1 << 10
)

// conn is a client's WebSocket, as a room.Conn.
type conn struct {
	ws *websocket.Conn
	// socket lies under ws and any TLS. Closing it never blocks.
	socket  net.Conn
	address netip.Addr

	messages, bytes *rate.Limiter
	incoming        bytes.Buffer

	mu       sync.Mutex
	queue    [][]byte
	queued   int // bytes, with those being written
	maxQueue int
	closing  *time.Timer // set once nothing more will be queued
	tooSlow  bool
	wake     chan struct{}
}

func newConn(socket net.Conn, address netip.Addr, l Limits) *conn {
	byteBurst := max(l.ByteRate*burstSeconds, protocol.MaxClientMessage+framing)
	return &conn{
		socket: socket, address: address, maxQueue: l.SendQueue, wake: make(chan struct{}, 1),
		messages: rate.NewLimiter(rate.Limit(l.MessageRate), l.MessageRate*burstSeconds),
		bytes:    rate.NewLimiter(rate.Limit(l.ByteRate), byteBurst),
	}
}

// read returns the next message. An error is a *protocol.Refusal if the client broke a limit or sent text.
// Any other is a cut, even a broken frame: a proxy may have written that, as Caddy 2.6 does when it reloads.
func (c *conn) read() ([]byte, error) {
	kind, message, err := c.ws.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	c.incoming.Reset()
	if c.incoming.Cap() > keptBuffer {
		c.incoming = bytes.Buffer{}
	}
	size, err := c.incoming.ReadFrom(io.LimitReader(message, protocol.MaxClientMessage+1))
	switch {
	case err != nil:
		return nil, err
	case size > protocol.MaxClientMessage:
		return nil, refusal(protocol.TooLarge)
	case kind != websocket.MessageBinary:
		return nil, refusal(protocol.Malformed)
	case !c.messages.Allow():
		return nil, refusal(protocol.TooFast)
	}
	return bytes.Clone(c.incoming.Bytes()), nil
}

// allowControl counts one of WebSocket's own pings or pongs as a message.
func (c *conn) allowControl() bool {
	allowed := c.messages.Allow()
	if !allowed {
		c.refuse(protocol.TooFast)
	}
	return allowed
}

// Send implements room.Conn. A client whose queue is full is cut off, and may return as after any cut.
func (c *conn) Send(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.closing != nil:
	case c.queued+len(message) > c.maxQueue:
		c.queue, c.tooSlow = nil, true
		c.closeWithin(0)
	default:
		c.queue, c.queued = append(c.queue, message), c.queued+len(message)
		signal(c.wake)
	}
}

// Busy implements room.Conn. It leaves most of the queue for messages that cannot wait.
func (c *conn) Busy() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closing != nil || c.queued > c.maxQueue/8
}

// Close implements room.Conn.
func (c *conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing == nil {
		c.closeWithin(closeTimeout)
	}
}

func (c *conn) closeWithin(limit time.Duration) {
	c.closing = time.AfterFunc(limit, func() { _ = c.socket.Close() })
	signal(c.wake)
}

// Address implements room.Conn. Loopback is the host's own machine, or a proxy, and so identifies nobody.
func (c *conn) Address() string {
	if c.address.IsLoopback() {
		return ""
	}
	return c.address.String()
}

func (c *conn) refuse(reason protocol.Reason) {
	c.Send(protocol.Encode(&protocol.Refusal{Reason: reason}))
	c.Close()
}

// errTooSlow is for the log. The client cannot be told, since it does not read.
var errTooSlow = errors.New("the client does not read what it is sent")

// write sends what is queued until the connection ends, and then closes it.
func (c *conn) write() error {
	defer func() { _ = c.ws.CloseNow() }()
	var batch [][]byte
	for written := 0; ; {
		c.mu.Lock()
		batch, c.queue, c.queued = c.queue, batch[:0], c.queued-written
		closing, tooSlow := c.closing, c.tooSlow
		c.mu.Unlock()
		written = 0
		switch {
		case tooSlow:
			return errTooSlow
		case len(batch) == 0 && closing != nil:
			_ = c.ws.Close(websocket.StatusNormalClosure, "")
			closing.Stop()
			return nil
		case len(batch) == 0:
			<-c.wake
		}
		for i, message := range batch {
			deadline := time.Now().Add(writeTimeout)
			_ = c.socket.SetWriteDeadline(deadline)
			if c.ws.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return c.failed(!time.Now().Before(deadline))
			}
			batch[i], written = nil, written+len(message)
		}
	}
}

// failed closes the connection after a write that did not go through. Only a client that is too slow is an error.
func (c *conn) failed(timedOut bool) error {
	c.Close()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tooSlow || timedOut {
		return errTooSlow
	}
	return nil
}

// signal wakes whoever waits on a channel with room for one, without waiting itself.
func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
