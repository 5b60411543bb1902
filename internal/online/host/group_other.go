//go:build !linux

package host

import "net"

// listenToGroup binds to every address, since Windows cannot bind to a group's, and BSD cannot send from one.
func listenToGroup(n network) (*net.UDPConn, error) {
	return net.ListenMulticastUDP("udp4", &n.device, net.UDPAddrFromAddrPort(group()))
}
