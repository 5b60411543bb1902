package link

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"minofall/internal/online/lan"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch"
)

// The pauses between two tries at one address bound the traffic of a long wait.
const tcpPause, udpPause = 10 * time.Second, time.Second

// errWrongKey is the error for a certificate that is not the one in the invite.
var errWrongKey = errors.New("the key is not the invite's")

// direct makes a link's connections to a room on a player's computer.
type direct struct {
	invite  protocol.Invite
	options Options
	// udp is opened when it is first needed, and kept, because the host's router is open to that socket alone.
	udp func() (*punch.Socket, error)
	// running counts the connections, which close waits for.
	running sync.WaitGroup
	opened  *punch.Socket
}

func newDirect(invite protocol.Invite, options Options) *direct {
	d := &direct{invite: invite, options: options}
	d.udp = sync.OnceValues(func() (socket *punch.Socket, err error) {
		d.opened, err = punch.Open(":0")
		return d.opened, err
	})
	return d
}

// dial starts a connection. With offersReply, its search may wait for the host to enter a reply code.
func (d *direct) dial(offersReply bool) Conn {
	c := &directConn{search: Search{Active: true}}
	c.socket = startSocket(d.options.Wake, func(ctx context.Context, wake func()) (*websocket.Conn, *Failure) {
		s := &search{direct: d, offersReply: offersReply, report: func(news Search) {
			c.set(news)
			wake()
		}}
		conn, failure := s.run(ctx)
		s.report(Search{})
		if failure != nil {
			return nil, failure
		}
		return upgrade(ctx, conn)
	})
	d.running.Go(func() { <-c.finished })
	return c
}

// close gives up the UDP socket once every connection has ended, and then closes the channel.
func (d *direct) close() <-chan struct{} {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		d.running.Wait()
		if d.opened != nil {
			d.opened.Close()
		}
	}()
	return closed
}

// allowed returns the addresses that the player has agreed to.
func (d *direct) allowed() []protocol.Address {
	return slices.DeleteFunc(d.invite.Addresses(), func(a protocol.Address) bool {
		// A home's IPv6 addresses are public, and so are the addresses of some campuses and VPNs.
		neighbour := a.Kind != protocol.UDP && !protocol.IsPrivate(a.At.Addr()) && lan.Contains(a.At.Addr())
		return a.Outside() && !d.options.Internet && !neighbour
	})
}

// attempt is the outcome of one try at an address.
type attempt struct {
	address protocol.Address
	conn    net.Conn
	err     error
}

// keepTrying dials an address until the host or another computer answers, or ctx ends.
func (d *direct) keepTrying(ctx context.Context, address protocol.Address, attempts chan<- attempt) {
	dial, pause := d.dialTCP, tcpPause
	if address.Kind == protocol.UDP {
		dial, pause = d.dialUDP, udpPause
	}
	for {
		conn, err := dial(ctx, address.At)
		select {
		case attempts <- attempt{address, conn, err}:
		case <-ctx.Done():
			if err == nil {
				_ = conn.Close()
			}
			return
		}
		if err == nil || errors.Is(err, errWrongKey) {
			return
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
}

func (d *direct) dialTCP(ctx context.Context, to netip.AddrPort) (net.Conn, error) {
	dialer := tls.Dialer{NetDialer: &net.Dialer{Timeout: connectWithin}, Config: d.pinned()}
	return dialer.DialContext(ctx, "tcp", to.String())
}

func (d *direct) dialUDP(ctx context.Context, to netip.AddrPort) (net.Conn, error) {
	socket, err := d.udp()
	if err != nil {
		return nil, err
	}
	return socket.Dial(ctx, to, d.pinned())
}

// pinned trusts the invite's key, and nothing else.
func (d *direct) pinned() *tls.Config {
	return &tls.Config{
		MinVersion:         tls.VersionTLS13,
		InsecureSkipVerify: true, //nolint:gosec // the fingerprint takes the place of an authority and a name
		VerifyConnection: func(state tls.ConnectionState) error {
			if protocol.FingerprintOf(state.PeerCertificates[0]) != d.invite.Fingerprint {
				return errWrongKey
			}
			return nil
		},
	}
}

// upgrade opens a WebSocket on a connection that is already encrypted.
func upgrade(ctx context.Context, conn net.Conn) (*websocket.Conn, *Failure) {
	client := httpClient(func(context.Context, string, string) (net.Conn, error) { return conn, nil })
	ws, failure := dialExactly(ctx, "ws://minofall/", client)
	if failure != nil {
		_ = conn.Close()
	}
	return ws, failure
}

// directConn is a socket that is also a [Searcher].
type directConn struct {
	*socket
	mu     sync.Mutex
	search Search
}

func (c *directConn) set(search Search) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.search = search
}

func (c *directConn) Search() Search {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.search
}
