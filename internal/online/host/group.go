package host

import (
	"errors"
	"net"
	"net/netip"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	mdnsPort = 5353
	// longestPacket is in bytes (RFC 6762, 17).
	longestPacket = 9000
)

// group is where multicast DNS is sent.
func group() netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{224, 0, 0, 251}), mdnsPort)
}

// socket sends and receives DNS messages on one network.
type socket struct {
	*net.UDPConn
	network network
}

// joinGroup opens a socket that hears all of a network's multicast DNS.
// It shares the port with other programs, such as Avahi.
func joinGroup(n network) (*socket, error) {
	conn, err := listenToGroup(n)
	if err != nil {
		return nil, err
	}
	// Loopback reaches the other programs on this computer. Some receivers insist on a TTL of 255 (RFC 6762, 11).
	options := ipv4.NewPacketConn(conn)
	err = errors.Join(options.SetMulticastLoopback(true), options.SetMulticastTTL(255), options.SetTTL(255))
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &socket{conn, n}, nil
}

// openOneShot opens a socket on a free port, whose questions are answered by unicast (RFC 6762, 5.1).
func openOneShot(n network) (*socket, error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: n.Addr().AsSlice()})
	if err != nil {
		return nil, err
	}
	if err := ipv4.NewPacketConn(conn).SetMulticastInterface(&n.device); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &socket{conn, n}, nil
}

func (s *socket) send(message *dns.Msg, to netip.AddrPort) error {
	packet, err := message.Pack()
	if err == nil {
		_, err = s.WriteToUDPAddrPort(packet, to)
	}
	return err
}

// receive passes on each sound message from the subnet, until the socket is closed.
func (s *socket) receive(handle func(message *dns.Msg, from netip.AddrPort)) {
	packet := make([]byte, longestPacket)
	for {
		size, from, err := s.ReadFromUDPAddrPort(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Any other error is about one packet: Windows reports one that is too long.
		if err != nil || !s.network.Contains(from.Addr().Unmap()) {
			continue
		}
		var message dns.Msg
		err = message.Unpack(packet[:size])
		if err == nil && message.Opcode == dns.OpcodeQuery && message.Rcode == dns.RcodeSuccess {
			handle(&message, from)
		}
	}
}
