package apptest

import (
	"context"
	"net/netip"
	"net/url"
	"time"

	"minofall/internal/files/config"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/online/session"
)

// keepToLoopback stops a test from hosting on a network, or searching one. It also answers Host's question.
func keepToLoopback(s *config.Settings) {
	s.Online.Listen, s.Online.Discovery, s.Online.STUN = "127.0.0.1:0", false, "stun.example.org:3478"
	if s.Online.Reach == config.AskReach {
		s.Online.Reach = config.ForNetwork
	}
}

// plainServer returns the ws:// URL of a host's link, and any other URL as it is.
func plainServer(server string) string {
	if invite, err := protocol.ParseInvite(server); err == nil && invite.Direct() {
		return invite.Plain().Server
	}
	return server
}

func isLoopback(server string) bool {
	u, err := url.Parse(server)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(u.Hostname())
	return address.IsLoopback()
}

// network reaches only loopback, whatever a test types. With Dial set it reaches nothing, and runs on the rig's clock.
func (r *Rig) network() session.Network {
	return session.Network{
		Dial: func(server string, wake func()) link.Conn {
			switch {
			case r.Dial != nil:
				return r.Dial(server, wake)
			case isLoopback(plainServer(server)):
				return link.DialWebSocket(plainServer(server), wake)
			default:
				return &ScriptedConn{Err: &link.Failure{Message: link.Unreachable}}
			}
		},
		List: func(ctx context.Context, server string) ([]protocol.Listing, error) {
			if isLoopback(server) {
				return link.List(ctx, server)
			}
			if rooms := r.Listings.Load(); rooms != nil {
				return *rooms, nil
			}
			return nil, &link.Failure{Message: link.Unreachable}
		},
		Host:   r.host,
		Browse: func(func()) session.Browser { return scriptedBrowser{&r.Nearby} },
		Clock: func() time.Time {
			if r.Dial != nil {
				return r.now
			}
			return time.Now()
		},
	}
}

// scriptedBrowser finds what the test says, and opens no socket.
type scriptedBrowser struct{ found *host.Found }

func (b scriptedBrowser) Found() *host.Found { return b.found }

func (scriptedBrowser) Close() {}

// ScriptedConn is a connection whose server is the test.
type ScriptedConn struct {
	// Waiting is delivered in order, and then Err, if set.
	Waiting []protocol.Message
	Err     error
	// Sent is what the game has sent.
	Sent [][]byte
	// Searching is how the search for a host stands.
	Searching link.Search
}

// Search implements link.Searcher.
func (c *ScriptedConn) Search() link.Search { return c.Searching }

// Send implements link.Conn.
func (c *ScriptedConn) Send(message []byte) { c.Sent = append(c.Sent, message) }

// Next implements link.Conn.
func (c *ScriptedConn) Next() (protocol.Message, error) {
	if len(c.Waiting) == 0 {
		return nil, c.Err
	}
	next := c.Waiting[0]
	c.Waiting = c.Waiting[1:]
	return next, nil
}

// Close implements link.Conn.
func (c *ScriptedConn) Close() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}

// AwaitOnline runs this rig and the others in real time, as a real server needs, until something holds.
func (r *Rig) AwaitOnline(what string, holds func() bool, others ...*Rig) {
	r.Helper()
	const step = 2
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(step * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("gave up waiting for %s; %s shows %q", what, r.Screen(), r.Words())
		}
		for _, rig := range append(others, r) {
			rig.Wait(step)
		}
	}
}
