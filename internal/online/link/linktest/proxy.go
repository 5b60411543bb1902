// Package linktest puts a bad network between a client and a server, for tests and benchmarks.
package linktest

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"testing"
	"time"
)

// Proxy passes TCP connections on to a server on loopback. Any goroutine may use it.
type Proxy struct {
	// URL is the server's, with the proxy's address.
	URL string

	target string
	mu     sync.Mutex
	delay  time.Duration
	// While cut, new connections are closed. While silent, they are left hanging.
	cut, silent bool
	routes      []*route
}

// route is one connection through the proxy.
type route struct {
	ends []net.Conn
	// lost is set once it has gone silent. It never carries anything again, not even its own closing.
	lost bool
}

// NewProxy starts a proxy to a server's URL, which lasts until the test ends.
func NewProxy(tb testing.TB, server string) *Proxy {
	tb.Helper()
	u, err := url.Parse(server)
	if err != nil {
		tb.Fatal(err)
	}
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	p := &Proxy{target: u.Host}
	u.Host = listener.Addr().String()
	p.URL = u.String()
	tb.Cleanup(func() {
		_ = listener.Close()
		p.Cut()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.accept(client)
		}
	}()
	return p
}

// Delay sets the time that bytes take each way, which is half of the ping.
func (p *Proxy) Delay(oneWay time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.delay = oneWay
}

// Cut closes every connection, and each new one until Restore. Both sides learn of it at once.
func (p *Proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, r := range p.routes {
		r.close()
	}
	p.cut, p.routes = true, nil
}

// Silence loses all that is sent on every connection, and on each new one until Restore. Neither side is told.
func (p *Proxy) Silence() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silent = true
	for _, r := range p.routes {
		r.lost = true
	}
}

// Restore lets new connections through.
func (p *Proxy) Restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut, p.silent = false, false
}

func (p *Proxy) accept(client net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := &route{ends: []net.Conn{client}, lost: p.silent}
	p.routes = append(p.routes, r)
	if p.cut {
		r.close()
	}
	if p.cut || p.silent {
		return
	}
	server, err := net.Dial("tcp", p.target) //nolint:noctx // loopback answers at once
	if err != nil {
		r.close()
		return
	}
	r.ends = append(r.ends, server)
	go p.carry(r, client, server)
	go p.carry(r, server, client)
}

func (r *route) close() {
	for _, end := range r.ends {
		_ = end.Close()
	}
}

func (p *Proxy) conditions(r *route) (delay time.Duration, lost bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.delay, r.lost
}

// carry copies one way. Each piece is delayed from its own arrival, so the delay does not limit the rate.
func (p *Proxy) carry(r *route, from, to net.Conn) {
	type piece struct {
		bytes []byte // none at the end
		due   time.Time
	}
	inFlight := make(chan piece, 1024)
	go func() {
		defer close(inFlight)
		buffer := make([]byte, 32<<10)
		for n := 1; n > 0; {
			n, _ = from.Read(buffer)
			delay, _ := p.conditions(r)
			inFlight <- piece{bytes.Clone(buffer[:n]), time.Now().Add(delay)}
		}
	}()
	for next := range inFlight {
		time.Sleep(time.Until(next.due))
		switch _, lost := p.conditions(r); {
		case lost:
		case len(next.bytes) == 0:
			_ = to.Close()
		default:
			_, _ = to.Write(next.bytes)
		}
	}
}
