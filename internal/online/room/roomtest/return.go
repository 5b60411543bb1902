package roomtest

import (
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
)

// Enter is Arrive for a client that has a new key, so that its place is kept while it is away.
func (n *Network) Enter(hello protocol.Hello, delay int) *Peer {
	n.Helper()
	return n.EnterAs(protocol.NewIdentity(), hello, delay)
}

// EnterAs is Enter with a given key.
func (n *Network) EnterAs(identity *protocol.Identity, hello protocol.Hello, delay int) *Peer {
	n.Helper()
	p := n.DialAs(identity, hello, delay, 0)
	n.Until("an answer to Hello", 4*delay+100, func() bool { return p.Self() != nil || p.Err != nil })
	return p
}

// Identity returns the client's key, or nil.
func (p *Peer) Identity() *protocol.Identity { return p.identity }

// Restart kills the client's program, and starts it again after a time. It keeps only its key and its token.
func (p *Peer) Restart(ms int) {
	hello := p.hello
	hello.Create, hello.Code, hello.Token = nil, Code, p.Welcome.Token
	p.Cut(0, true)
	p.Client, p.redialAt = client.NewClient(hello), p.network.Now+ms
	p.Identify(p.identity, p.network.Name)
}

// isHungUpOn reports whether the room has closed the connection without a reason, so that a link would dial again.
func (p *Peer) isHungUpOn() bool {
	return p.identity != nil && p.Err == nil && p.wire != nil && p.wire.closed && len(p.wire.down) == 0
}

// Sleep stops the server for a time, and the first client too if the room is Hosted.
func (n *Network) Sleep(ms int) {
	n.asleep, n.wakeAt = true, n.Now+ms
	if n.Hosted {
		n.Peers[0].Stall(ms)
	}
}

func (n *Network) sleepOn() {
	if !n.asleep {
		return
	}
	n.slept += Step
	if n.Now >= n.wakeAt {
		n.asleep = false
		n.Room.Woke(n.clock())
	}
}

// clock is the room's, which stands still while the server sleeps.
func (n *Network) clock() int { return n.Now - n.slept }

// greet reads a message from a client that has not joined. It returns neither result until any key has been proved.
func (l *wire) greet(data []byte) (*protocol.Hello, error) {
	if l.challenge != nil {
		isOwn := func(name string) bool { return name == l.peer.network.Name }
		return l.hello, l.challenge.Verify(l.hello, data, isOwn)
	}
	hello, err := protocol.ReadHello(data)
	if err != nil || hello.Key == "" {
		return hello, err
	}
	l.hello, l.challenge = hello, protocol.NewChallenge()
	l.Send(protocol.Encode(l.challenge))
	return nil, nil //nolint:nilnil // as the comment says
}
