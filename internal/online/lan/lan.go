// Package lan says which addresses are on this computer's local network. It only reads the list of interfaces.
package lan

import (
	"net"
	"net/netip"
)

// Contains reports whether an address is loopback, on one of this computer's subnets, or in a VPN's private range.
func Contains(ip netip.Addr) bool {
	ip = ip.Unmap().WithZone("")
	if ip.IsLoopback() || ip.IsLinkLocalUnicast() {
		return true
	}
	devices, _ := net.Interfaces() // an error leaves only loopback local, which is the safe side
	for _, device := range devices {
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			own, err := netip.ParsePrefix(addr.String())
			if err == nil && reaches(own, device.Flags, ip) {
				return true
			}
		}
	}
	return false
}

// reaches reports whether an address is a neighbour of an interface's own.
func reaches(own netip.Prefix, flags net.Flags, ip netip.Addr) bool {
	if flags&net.FlagUp == 0 {
		return false
	}
	if flags&(net.FlagBroadcast|net.FlagLoopback) == 0 {
		// A VPN's tunnel often has one address and no subnet, and its peers are elsewhere in the same range.
		for _, text := range []string{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"} {
			if private := netip.MustParsePrefix(text); private.Contains(own.Addr()) && private.Contains(ip) {
				return true
			}
		}
	}
	return own.Contains(ip)
}
