package host

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// maxNetworks bounds the sockets on a computer that has many interfaces.
const maxNetworks = 8

// network is one address of this computer, with its subnet.
type network struct {
	netip.Prefix
	device net.Interface
}

func (n network) equal(other network) bool {
	return n.Prefix == other.Prefix && n.device.Index == other.device.Index
}

// ServerURL returns the URL by which others reach a server that listens on an address. For one that
// listens everywhere, it picks the likeliest address on the local network, or loopback if there is none.
// It only reads the list of interfaces.
func ServerURL(listening netip.AddrPort) string {
	addr := listening.Addr().Unmap()
	if addr.IsUnspecified() {
		addr = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		if found := networks(); len(found) > 0 {
			addr = found[0].Addr()
		}
	}
	return urlOf(netip.AddrPortFrom(addr, listening.Port()))
}

func urlOf(server netip.AddrPort) string { return "ws://" + server.String() }

// networks returns the addresses that another computer might reach, the likeliest first.
func networks() (found []network) {
	devices, _ := net.Interfaces() // an error leaves none, which callers report
	for _, device := range devices {
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, network{prefix, device})
			}
		}
	}
	return ranked(found)
}

func ranked(all []network) []network {
	all = slices.DeleteFunc(all, func(n network) bool {
		const working = net.FlagUp | net.FlagRunning
		selfAssigned := n.Addr().Is4() && n.Addr().IsLinkLocalUnicast()
		return n.device.Flags&(working|net.FlagLoopback) != working || (!n.Addr().IsGlobalUnicast() && !selfAssigned)
	})
	slices.SortStableFunc(all, func(a, b network) int { return cmp.Compare(a.rank(), b.rank()) })
	return all
}

// rank is lower for an address that a friend in the same house is likelier to reach.
func (n network) rank() int {
	const ordinary, public, tunnel, gateway, ipv6, selfAssigned = 0, 1, 2, 3, 4, 5
	switch addr := n.Addr(); {
	case addr.IsLinkLocalUnicast():
		return selfAssigned
	case addr.Is6():
		return ipv6
	case n.device.Flags&net.FlagBroadcast == 0:
		return tunnel
	case addr == n.Masked().Addr().Next():
		// A subnet's first address is its router's.
		// A desktop has one on the bridge to its containers or virtual machines.
		return gateway
	case !addr.IsPrivate():
		return public
	}
	return ordinary
}

// multicastNetworks returns those that multicast DNS is used on.
func multicastNetworks(all []network) []network {
	all = slices.DeleteFunc(all, func(n network) bool {
		return !n.Addr().Is4() || n.device.Flags&net.FlagMulticast == 0
	})
	return all[:min(len(all), maxNetworks)]
}
