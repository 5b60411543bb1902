// Package punchtest has stand-ins on loopback for a STUN server and a router, and makes certificates.
package punchtest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/netip"
	"sync/atomic"
	"testing"

	"github.com/pion/stun/v3"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Certificate returns one with a new key.
func Certificate(tb testing.TB) *tls.Certificate {
	tb.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	must(tb, err)
	der, err := x509.CreateCertificate(rand.Reader, new(x509.Certificate), new(x509.Certificate), public, private)
	must(tb, err)
	leaf, err := x509.ParseCertificate(der)
	must(tb, err)
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private, Leaf: leaf}
}

// Serve gives each packet that comes to a new UDP port to handle, until the test ends, and returns the port's address.
func Serve(tb testing.TB, handle func(udp *net.UDPConn, packet []byte, from netip.AddrPort)) netip.AddrPort {
	tb.Helper()
	udp, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(tb, err)
	tb.Cleanup(func() { _ = udp.Close() })
	go func() {
		packet := make([]byte, 2048)
		for {
			n, from, err := udp.ReadFromUDPAddrPort(packet)
			if err != nil {
				return
			}
			handle(udp, packet[:n], from)
		}
	}()
	return netip.MustParseAddrPort(udp.LocalAddr().String())
}

// STUN starts a server. see says what it tells a client of its address, and it is
// silent if that is the zero address. It names other as its other address, unless that is zero.
func STUN(tb testing.TB, see func(from netip.AddrPort) netip.AddrPort, other netip.AddrPort) netip.AddrPort {
	tb.Helper()
	return Serve(tb, func(udp *net.UDPConn, packet []byte, from netip.AddrPort) {
		question := new(stun.Message)
		seen := see(from)
		if stun.Decode(packet, question) != nil || !seen.IsValid() {
			return
		}
		parts := []stun.Setter{
			question, stun.BindingSuccess, &stun.XORMappedAddress{IP: seen.Addr().AsSlice(), Port: int(seen.Port())},
		}
		if other.IsValid() {
			parts = append(parts, &stun.OtherAddress{IP: other.Addr().AsSlice(), Port: int(other.Port())})
		}
		_, _ = udp.WriteToUDPAddrPort(stun.MustBuild(parts...).Raw, from)
	})
}

// Truthful is how a STUN server sees a client with no router.
func Truthful(from netip.AddrPort) netip.AddrPort { return from }

// Shifted is how a STUN server sees a client whose router adds to its port.
func Shifted(by uint16) func(netip.AddrPort) netip.AddrPort {
	return func(from netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(from.Addr(), from.Port()+by) }
}

// Router stands in front of a host's UDP socket, and passes on the packets of one guest.
type Router struct {
	// Outside is the address for the invite.
	Outside netip.AddrPort
	// Dropped counts the packets that were not let in.
	Dropped atomic.Int32
	guest   atomic.Value
}

// NewRouter starts a router that is open to nobody.
func NewRouter(tb testing.TB, host netip.AddrPort) *Router {
	tb.Helper()
	r := new(Router)
	r.OpenTo(netip.AddrPort{})
	r.Outside = Serve(tb, func(udp *net.UDPConn, packet []byte, from netip.AddrPort) {
		switch guest, _ := r.guest.Load().(netip.AddrPort); from {
		case host:
			_, _ = udp.WriteToUDPAddrPort(packet, guest)
		case guest:
			_, _ = udp.WriteToUDPAddrPort(packet, host)
		default:
			r.Dropped.Add(1)
		}
	})
	return r
}

// OpenTo lets one address in, in place of the last.
func (r *Router) OpenTo(guest netip.AddrPort) { r.guest.Store(guest) }
