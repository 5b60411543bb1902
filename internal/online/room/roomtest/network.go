// Package roomtest runs a room and its clients over a simulated network, with no real time or sockets.
package roomtest

import (
	"log/slog"
	"math/rand/v2"
	"net"
	"testing"
	"time"

	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
)

// Step is the simulation's smallest time, in milliseconds.
const Step = 10

// Code is the room's.
const Code = "ACFHJKLN"

// Name is the server's, as its clients know it, unless the Network has another.
const Name = "ws://127.0.0.1:1"

// Network is one room, and the clients that have dialled it.
type Network struct {
	testing.TB
	Random *rand.Rand
	// Room is nil until the first Hello arrives.
	Room  *room.Room
	Peers []*Peer
	Now   int

	// Hosted puts the room on its first member's computer. It and the server's Name must be set before they dial.
	Hosted bool
	Name   string
	// Overhear, if set, is given each message that reaches the server, with a value that stands for its connection.
	Overhear func(connection any, data []byte)

	conns []*Conn
	// The room does not run before wakeAt, and its clock is slept behind Now.
	wakeAt, slept int
	asleep        bool
}

// Peer is a client, and its way to the room.
type Peer struct {
	*client.Client
	// A message takes Delay milliseconds each way, and up to Jitter more.
	Delay, Jitter int
	Address       string
	// Err is why the client is no longer in the room.
	Err error
	// Act, if set, is called in each step, as the player.
	Act func()
	// Ignores, if set, says which of the server's messages the client never sees.
	Ignores func(protocol.Message) bool
	// Busy is what the room is told of the connection's queue.
	Busy bool
	// SentBytes counts all that the client has sent.
	SentBytes int

	hello    protocol.Hello
	identity *protocol.Identity
	network  *Network
	wire     *wire // nil during a cut
	redialAt int
	// The client last ran at ranAt, and does not run again before wakeAt.
	ranAt, wakeAt int
}

// wire is one connection. Like TCP, it keeps each direction in order.
type wire struct {
	peer           *Peer
	up, down       []packet
	joined, closed bool
	// hello waits for the answer to challenge.
	hello     *protocol.Hello
	challenge *protocol.Challenge
}

type packet struct {
	due  int
	data []byte
}

// New returns a network with nobody on it.
func New(tb testing.TB, seed uint64) *Network {
	return &Network{TB: tb, Name: Name, Random: rand.New(rand.NewPCG(seed, 16))}
}

// Dial adds a client.
func (n *Network) Dial(hello protocol.Hello, delay, jitter int) *Peer {
	return n.DialAs(nil, hello, delay, jitter)
}

// DialAs adds a client that has a key, unless that is nil.
func (n *Network) DialAs(identity *protocol.Identity, hello protocol.Hello, delay, jitter int) *Peer {
	if hello.Create == nil {
		hello.Code = Code
	}
	p := &Peer{Client: client.NewClient(hello), Delay: delay, Jitter: jitter, network: n, ranAt: n.Now}
	p.hello, p.identity, n.Peers = hello, identity, append(n.Peers, p)
	if identity != nil {
		p.Identify(identity, n.Name)
	}
	p.connect()
	return p
}

func (p *Peer) connect() {
	p.wire = &wire{peer: p}
	p.Connected(p.SendBytes)
}

// SendBytes sends anything at all to the room.
func (p *Peer) SendBytes(data []byte) {
	p.wire.up, p.SentBytes = append(p.wire.up, p.packet(data)), p.SentBytes+len(data)
}

// Leave has the client leave the room. It is then no longer Present.
func (p *Peer) Leave() {
	p.Client.Leave()
	p.Err = net.ErrClosed
}

// Stall stops the client's program for a time. Its connection stays up.
func (p *Peer) Stall(ms int) { p.wakeAt = p.network.Now + ms }

func (p *Peer) packet(data []byte) packet {
	return packet{p.network.Now + p.Delay + p.network.Random.IntN(p.Jitter+1), data}
}

// Cut loses the connection and all that is in flight, and dials again after a time.
// Unless noticed is set, the room learns of it only from the silence.
func (p *Peer) Cut(ms int, noticed bool) {
	if p.wire == nil {
		return
	}
	if noticed && p.wire.joined {
		p.network.Room.Disconnected(p.wire, p.network.clock())
	}
	p.wire.closed = true
	p.wire, p.redialAt = nil, p.network.Now+ms
	p.Disconnected()
}

func (l *wire) Send(data []byte) {
	if !l.closed {
		l.down = append(l.down, l.peer.packet(data))
	}
}

func (l *wire) Busy() bool      { return l.peer.Busy }
func (l *wire) Close()          { l.closed = true }
func (l *wire) Address() string { return l.peer.Address }

// Wait lets time pass.
func (n *Network) Wait(ms int) {
	for end := n.Now + ms; n.Now < end; {
		n.step()
	}
}

// Until lets time pass until something holds, and fails if that takes more than limit milliseconds.
func (n *Network) Until(what string, limit int, holds func() bool) {
	n.Helper()
	for end := n.Now + limit; !holds(); n.step() {
		if n.Now >= end {
			n.Fatalf("waited %d ms for %s", limit, what)
		}
	}
}

func (n *Network) step() {
	n.Now += Step
	n.sleepOn()
	for _, p := range n.Peers {
		if p.Err == nil && n.Now >= p.wakeAt {
			p.step()
		}
		n.serveDue(p.wire)
	}
	for _, c := range n.conns {
		n.serveDue(c.wire)
	}
	if n.Room != nil && n.Now%room.TickEvery == 0 && !n.asleep {
		n.Room.Tick(n.clock())
	}
}

func (p *Peer) step() {
	if p.wire == nil && p.network.Now >= p.redialAt {
		p.connect()
	}
	p.Err, p.ranAt = p.Advance(p.network.Now-p.ranAt), p.network.Now
	l := p.wire
	for p.Err == nil && l != nil && len(l.down) > 0 && l.down[0].due <= p.network.Now {
		var message protocol.Message
		message, p.Err = protocol.FromServer(l.down[0].data)
		if p.Err == nil && (p.Ignores == nil || !p.Ignores(message)) {
			p.Err = p.Receive(message)
		}
		l.down = l.down[1:]
	}
	switch {
	case p.identity != nil && p.StartAfresh(p.Err), p.isHungUpOn():
		p.Err = nil
		p.Cut(0, false)
	case p.Err != nil && p.Match != nil:
		p.Match.Abandon()
	case p.Err == nil && p.Act != nil:
		p.Act()
	}
}

func (n *Network) serveDue(l *wire) {
	for ; l != nil && len(l.up) > 0 && l.up[0].due <= n.Now && !l.closed && !n.asleep; l.up = l.up[1:] {
		n.serve(l, l.up[0].data)
	}
}

// serve does what a server does with a message.
func (n *Network) serve(l *wire, data []byte) {
	if n.Overhear != nil {
		n.Overhear(l, data)
	}
	if l.joined {
		n.Room.Receive(l, data, n.clock())
		return
	}
	hello, err := l.greet(data)
	if hello == nil && err == nil {
		return
	}
	if err == nil && hello.Create != nil {
		n.Room, err = room.New(room.Options{
			Code: Code, Log: slog.New(slog.DiscardHandler), Seed: n.Random.Uint64, KeepsHost: n.Hosted,
			Clock:      func() time.Time { return time.Unix(0, 0) },
			ReserveBot: func() (func(), bool) { return func() {}, true },
		}, hello.Create, n.clock())
	}
	if err == nil {
		err = n.Room.Join(l, hello, n.clock())
	}
	l.joined = err == nil
	if !l.joined {
		l.Send(protocol.Encode(err.(*protocol.Refusal))) //nolint:errorlint // a room returns nothing else
		l.Close()
	}
}
