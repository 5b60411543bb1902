package roomtest

import (
	"io"

	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
)

// Conn is a connection to the room for a [client.Link], which keeps time by a clock of its own.
type Conn struct {
	link  *link
	clock func() int
	// err is why the connection has ended at this side, or nil.
	err error
}

// Connect returns a connection with a delay each way. Whenever it is used, the network first catches up with the clock.
func (n *Network) Connect(delay int, clock func() int) *Conn {
	c := &Conn{link: &link{peer: &Peer{Delay: delay, network: n}}, clock: clock}
	n.conns = append(n.conns, c)
	return c
}

func (c *Conn) catchUp() *Network {
	n := c.link.peer.network
	n.Wait((c.clock() - n.Now) / Step * Step)
	return n
}

// Send implements client.Conn.
func (c *Conn) Send(message []byte) {
	c.catchUp()
	c.link.up = append(c.link.up, c.link.peer.packet(message))
}

// Next implements client.Conn.
func (c *Conn) Next() (protocol.Message, error) {
	switch n, l := c.catchUp(), c.link; {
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

// Close implements client.Conn. What has been sent still arrives.
func (c *Conn) Close() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}

// Cut loses the connection and all that is in flight. Both sides learn of it at once.
func (c *Conn) Cut() {
	if n := c.catchUp(); c.link.joined && !c.link.closed {
		n.Room.Disconnected(c.link, n.clock())
	}
	c.err, c.link.closed = io.EOF, true
}

// Refuse ends a new connection as if no server were running.
func (c *Conn) Refuse() {
	c.Cut()
	c.err = &client.Failure{Message: client.NothingListening}
}

var _ client.Conn = (*Conn)(nil)
