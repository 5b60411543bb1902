package roomtest

import (
	"io"

	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// Conn is a connection to the room for a [link.Link], which keeps time by a clock of its own.
type Conn struct {
	wire  *wire
	clock func() int
	// err is why the connection has ended at this side, or nil.
	err error
}

// Connect returns a connection with a delay each way. Whenever it is used, the network first catches up with the clock.
func (n *Network) Connect(delay int, clock func() int) *Conn {
	c := &Conn{wire: &wire{peer: &Peer{Delay: delay, network: n}}, clock: clock}
	n.conns = append(n.conns, c)
	return c
}

func (c *Conn) catchUp() *Network {
	n := c.wire.peer.network
	n.Wait((c.clock() - n.Now) / Step * Step)
	return n
}

// Send implements link.Conn.
func (c *Conn) Send(message []byte) {
	c.catchUp()
	c.wire.up = append(c.wire.up, c.wire.peer.packet(message))
}

// Next implements link.Conn.
func (c *Conn) Next() (protocol.Message, error) {
	switch n, l := c.catchUp(), c.wire; {
	case c.err != nil:
		return nil, c.err
	case l.closed && len(l.down) == 0:
		return nil, io.EOF
	case len(l.down) == 0 || l.down[0].due > n.Now:
		return nil, nil //nolint:nilnil // as the interface asks
	default:
		data := l.down[0].data
		l.down = l.down[1:]
		return protocol.FromServer(data)
	}
}

// Close implements link.Conn. What has been sent still arrives.
func (c *Conn) Close() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}

// Cut loses the connection and all that is in flight. Both sides learn of it at once.
func (c *Conn) Cut() {
	if n := c.catchUp(); c.wire.joined && !c.wire.closed {
		n.Room.Disconnected(c.wire, n.clock())
	}
	c.err, c.wire.closed = io.EOF, true
}

// Refuse ends a new connection as if no server were running.
func (c *Conn) Refuse() {
	c.Cut()
	c.err = &link.Failure{Message: link.NothingListening}
}

var _ link.Conn = (*Conn)(nil)
