package host

import (
	"errors"
	"net"
	"os"

	"golang.org/x/sys/unix"
)

// listenToGroup binds to the group's own address. The net package would bind to every address instead, and
// since only one socket gets a unicast packet, it would take those meant for Avahi (RFC 6762, 15.1).
func listenToGroup(n network) (*net.UDPConn, error) {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "multicast DNS")
	defer func() { _ = file.Close() }() // the connection has a copy

	membership := &unix.IPMreqn{
		Multiaddr: group().Addr().As4(), Address: n.Addr().As4(), Ifindex: int32(n.device.Index),
	}
	err = errors.Join(
		unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1),
		unix.Bind(fd, &unix.SockaddrInet4{Addr: membership.Multiaddr, Port: mdnsPort}),
		unix.SetsockoptIPMreqn(fd, unix.IPPROTO_IP, unix.IP_ADD_MEMBERSHIP, membership),
		unix.SetsockoptIPMreqn(fd, unix.IPPROTO_IP, unix.IP_MULTICAST_IF, membership),
	)
	if err != nil {
		return nil, err
	}
	conn, err := net.FilePacketConn(file)
	udp, _ := conn.(*net.UDPConn)
	return udp, err
}
