package host

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	// maxAnswers is how many packets are read for one question.
	maxAnswers = 4 * MaxRooms
	// longestAnswer is in bytes, and has room for the longest names.
	longestAnswer = 1500
)

func question() *dns.Msg {
	return &dns.Msg{Question: []dns.Question{{Name: service + ".local.", Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
}

// ask sends one network a one-shot query (RFC 6762, 5.1), and returns the rooms that answer within a time.
// The mdns package's own client would not do: it fails on a network with no router, and keeps all that it hears.
func ask(ctx context.Context, n *network, within time.Duration) (rooms []Room, err error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: n.Addr().AsSlice()})
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	packet, err := question().Pack()
	deviceErr := ipv4.NewPacketConn(conn).SetMulticastInterface(&n.device)
	if err := errors.Join(err, deviceErr, conn.SetDeadline(time.Now().Add(within))); err != nil {
		return nil, err
	}
	if _, err := conn.WriteToUDPAddrPort(packet, netip.MustParseAddrPort("224.0.0.251:5353")); err != nil {
		return nil, err
	}
	packet = make([]byte, longestAnswer)
	for range maxAnswers {
		size, err := conn.Read(packet)
		if err != nil {
			break // the time is up
		}
		if room, ok := roomOf(packet[:size], n.Prefix); ok {
			rooms = append(rooms, room)
		}
	}
	return rooms, nil
}

// roomOf reads an answer, which anyone may have sent. It refuses an address outside the subnet that was asked.
func roomOf(packet []byte, subnet netip.Prefix) (Room, bool) {
	var answer dns.Msg
	if answer.Unpack(packet) != nil {
		return Room{}, false
	}
	var addr netip.Addr
	var port uint16
	var text []string
	for _, record := range answer.Answer {
		switch record := record.(type) {
		case *dns.A:
			addr, _ = netip.AddrFromSlice(record.A.To4())
		case *dns.SRV:
			port = record.Port
		case *dns.TXT:
			text = record.Txt
		}
	}
	listing, err := decodeListing(text)
	return Room{listing, urlOf(netip.AddrPortFrom(addr, port))}, err == nil && subnet.Contains(addr) && port != 0
}
