// Package punch connects two computers that are both behind routers. Each learns its UDP socket's public address
// by STUN, and sends packets to the other's, which opens its own router for the answers. QUIC then runs on that socket.
package punch

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"

	"github.com/pion/stun/v3"
	"github.com/quic-go/quic-go"

	"minofall/internal/online/protocol"
)

// OpeningPackets is how many packets one reply code causes.
const OpeningPackets = 4

// Socket is one UDP socket, shared by STUN, the opening packets and QUIC. Any goroutine may use it.
type Socket struct {
	udp       net.PacketConn
	transport *quic.Transport

	mu sync.Mutex
	// requests are those that wait for a STUN server's answer.
	requests map[[stun.TransactionIDSize]byte]request
}

// Open listens on an IPv4 host and port. An empty host is every address, and port 0 is any free one.
func Open(listen string) (*Socket, error) {
	udp, err := new(net.ListenConfig).ListenPacket(context.Background(), "udp4", listen)
	if err != nil {
		return nil, fmt.Errorf("cannot open a UDP socket: %w", err)
	}
	s := &Socket{udp: udp, requests: map[[stun.TransactionIDSize]byte]request{}}
	s.transport = &quic.Transport{
		Conn: modestConn{udp},
		// A forged source address can then neither use up another's limits nor have a handshake sent to it.
		VerifySourceAddress: func(net.Addr) bool { return true },
	}
	// The transport keeps other packets only once it has been asked for one, and a STUN answer may come at once.
	ended, end := context.WithCancel(context.Background())
	end()
	_, _, _ = s.transport.ReadNonQUICPacket(ended, nil)
	go s.readAnswers()
	return s, nil
}

// modestConn keeps the system's buffer sizes, which are ample for a game.
// quic-go would ask for megabytes, and print a warning where it cannot have them.
type modestConn struct{ net.PacketConn }

func (modestConn) SetReadBuffer(int) error  { return nil }
func (modestConn) SetWriteBuffer(int) error { return nil }

// Addr returns the socket's own address.
func (s *Socket) Addr() netip.AddrPort { return addrPortOf(s.udp.LocalAddr()) }

// Punch opens this side's router to a guest who is dialling, with [OpeningPackets] packets of one byte.
// They need not arrive. It does not block.
func (s *Socket) Punch(guest netip.AddrPort) error {
	if !protocol.IsDialable(guest) {
		return fmt.Errorf("%v is not one computer's address", guest)
	}
	for range OpeningPackets {
		if err := s.send([]byte{0}, guest); err != nil {
			return err
		}
	}
	return nil
}

func (s *Socket) send(packet []byte, to netip.AddrPort) error {
	_, err := s.transport.WriteTo(packet, net.UDPAddrFromAddrPort(to))
	return err
}

// Close ends every connection on the socket at once, so a server on it is closed first.
func (s *Socket) Close() {
	_ = s.transport.Close()
	_ = s.udp.Close()
}

func addrPortOf(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // a UDP address always parses
	return parsed
}
