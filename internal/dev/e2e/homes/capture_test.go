//go:build linux

package homes

import (
	"bytes"
	"encoding/binary"
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"minofall/internal/dev/sealed"
)

// packet is one of TCP or UDP.
type packet struct {
	from, to netip.Addr
	protocol byte
	// data begins with the header of TCP or UDP.
	data []byte
}

// capture records what crosses a bridge, as an eavesdropper would.
type capture struct {
	socket int
	mu     sync.Mutex
	seen   []packet
}

func startCapture(t *testing.T, on sealed.Host, bridge string) *capture {
	t.Helper()
	c := &capture{}
	on.IP("link set dev " + bridge + " promisc on")
	on.Do(func() {
		device, err := net.InterfaceByName(bridge)
		must(t, err)
		c.socket, err = unix.Socket(unix.AF_PACKET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, 0)
		must(t, err)
		everything := binary.NativeEndian.Uint16([]byte{0, unix.ETH_P_ALL}) // in the network's byte order
		must(t, unix.Bind(c.socket, &unix.SockaddrLinklayer{Protocol: everything, Ifindex: device.Index}))
	})
	// The kernel holds only a few seconds of packets.
	var reader sync.WaitGroup
	reader.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(50 * time.Millisecond) {
			c.packets()
		}
	})
	t.Cleanup(func() {
		reader.Wait()
		_ = unix.Close(c.socket)
	})
	return c
}

// packets returns all that have crossed so far.
func (c *capture) packets() []packet {
	c.mu.Lock()
	defer c.mu.Unlock()
	var buffer [1 << 16]byte
	for {
		size, err := unix.Read(c.socket, buffer[:])
		if err != nil {
			return c.seen
		}
		if p := parsePacket(buffer[:size]); p.protocol == unix.IPPROTO_TCP || p.protocol == unix.IPPROTO_UDP {
			p.data = bytes.Clone(p.data)
			c.seen = append(c.seen, p)
		}
	}
}

// parsePacket reads a header of IPv4 or IPv6. For anything else, such as ARP, it returns the zero packet.
func parsePacket(raw []byte) packet {
	address := func(at, size int) netip.Addr {
		addr, _ := netip.AddrFromSlice(raw[at : at+size])
		return addr
	}
	switch raw[0] >> 4 {
	case 4:
		return packet{from: address(12, 4), to: address(16, 4), protocol: raw[9], data: raw[4*(raw[0]&0xF):]}
	case 6:
		return packet{from: address(8, 16), to: address(24, 16), protocol: raw[6], data: raw[40:]}
	default:
		return packet{}
	}
}

// readable returns those of the words that any packet holds.
func (c *capture) readable(words []string) []string {
	packets := c.packets()
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !slices.ContainsFunc(packets, func(p packet) bool { return bytes.Contains(p.data, []byte(word)) })
	})
}

// path names the protocols that carry a packet.
type path string

const tcp4, udp4, tcp6, udp6 path = "TCP over IPv4", "UDP over IPv4", "TCP over IPv6", "UDP over IPv6"

func (p packet) path() path {
	switch isTCP := p.protocol == unix.IPPROTO_TCP; {
	case isTCP && p.to.Is4():
		return tcp4
	case isTCP:
		return tcp6
	case p.to.Is4():
		return udp4
	default:
		return udp6
	}
}

// busiest returns the path that most packets took.
func (c *capture) busiest() (busiest path) {
	counts := map[path]int{}
	for _, p := range c.packets() {
		counts[p.path()]++
		if counts[p.path()] > counts[busiest] {
			busiest = p.path()
		}
	}
	return busiest
}
