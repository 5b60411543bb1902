package host

import (
	"cmp"
	"encoding/hex"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	"minofall/internal/online/portmap"
	"minofall/internal/online/protocol"
)

// maxNetworks bounds the sockets on a computer that has many interfaces.
const maxNetworks = 8

// network is one address of this computer, with its subnet.
type network struct {
	netip.Prefix
	device net.Interface
	// temporary says that it is an IPv6 address that lasts only a day or so.
	temporary bool
}

func (n network) equal(other network) bool {
	return n.Prefix == other.Prefix && n.device.Index == other.device.Index
}

// kind says how an invite's reader would reach the address.
func (n network) kind() protocol.AddressKind {
	switch public := portmap.IsPublic(n.Addr()); {
	case public && n.Addr().Is6():
		return protocol.IPv6
	case n.device.Flags&net.FlagBroadcast == 0:
		return protocol.VPN
	case public:
		return protocol.Public
	default:
		return protocol.LocalNetwork
	}
}

// reaching returns the networks that reach a server that listens on an address, the likeliest first. Loopback has none.
func reaching(listening netip.AddrPort) []network {
	addr := listening.Addr().Unmap()
	return slices.DeleteFunc(networks(), func(n network) bool { return !addr.IsUnspecified() && n.Addr() != addr })
}

// ownAddress returns where this computer reaches a server that listens on an address.
func ownAddress(listening netip.AddrPort) netip.Addr {
	if addr := listening.Addr().Unmap(); !addr.IsUnspecified() {
		return addr
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}

func urlOf(server netip.AddrPort) string { return "ws://" + server.String() }

// networks returns the addresses that another computer might reach, the likeliest first.
func networks() (found []network) {
	devices, _ := net.Interfaces()                // an error leaves none, which callers report
	table, _ := os.ReadFile("/proc/net/if_inet6") // only Linux has it
	for _, device := range devices {
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, network{prefix, device, isTemporary(prefix, string(table))})
			}
		}
	}
	return ranked(found)
}

// isTemporary looks an address up in Linux's table of IPv6 addresses.
// Without that it goes by Windows, which gives a temporary address a subnet of its own.
func isTemporary(prefix netip.Prefix, table string) bool {
	const flagsField, temporaryOrDeprecated = 4, 0x01 | 0x20
	name := hex.EncodeToString(prefix.Addr().AsSlice())
	for line := range strings.Lines(table) {
		if fields := strings.Fields(line); len(fields) > flagsField && fields[0] == name {
			flags, _ := strconv.ParseUint(fields[flagsField], 16, 32)
			return flags&temporaryOrDeprecated != 0
		}
	}
	return prefix.Addr().Is6() && prefix.IsSingleIP()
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
	const ordinary, public, tunnel, gateway, ipv6, temporary, selfAssigned = 0, 1, 2, 3, 4, 5, 6
	switch addr := n.Addr(); {
	case addr.IsLinkLocalUnicast():
		return selfAssigned
	case n.temporary:
		return temporary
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
