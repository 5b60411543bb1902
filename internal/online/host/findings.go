package host

import (
	"net/netip"
	"slices"

	"minofall/internal/online/portmap"
	"minofall/internal/online/protocol"
)

// findings is what has been learnt of the ways to the room.
type findings struct {
	listening netip.AddrPort
	// own is the networks on which the room listens, the likeliest first.
	own []network

	internet, hasSTUN bool
	answers
}

// answers is what the router and the STUN server have said.
type answers struct {
	// routerPending and stunPending last until the first answer, or until the time for it has passed.
	routerPending, stunPending bool
	mapping                    portmap.Mapping
	// seen is the public address at which the STUN server sees the room's UDP socket, or zero.
	seen netip.AddrPort
	nat  protocol.NAT
}

// verdict says who can reach the room, and claims no more than the findings show.
func (f *findings) verdict() (Reach, Why) {
	takesReply := f.seen.IsValid() && f.nat != protocol.NATSymmetric
	switch {
	case len(f.own) == 0:
		return Local, Offline
	case !f.internet:
		return Local, ChosenLocal
	case f.stunPending:
		return Checking, ""
	case f.hasPublicAddress():
		return Internet, PublicAddress
	case f.isMapped():
		return Internet, RouterOpened
	case f.routerPending:
		return Checking, ""
	case takesReply && f.isShared():
		return ReplyCode, SharedAddress
	case takesReply:
		return ReplyCode, RouterClosed
	case slices.ContainsFunc(f.own, func(n network) bool { return n.kind() == protocol.IPv6 }):
		return Local, OnlyIPv6
	case f.seen.IsValid():
		return Local, SymmetricRouter
	case f.hasSTUN:
		return Local, STUNSilent
	default:
		return Local, NoSTUN
	}
}

// hasPublicAddress trusts only the likeliest address without STUN's word, since some VPNs borrow public ones.
func (f *findings) hasPublicAddress() bool {
	if f.seen.IsValid() {
		return slices.ContainsFunc(f.own, func(n network) bool { return n.Addr() == f.seen.Addr() })
	}
	return f.own[0].kind() == protocol.Public
}

func (f *findings) isMapped() bool { return f.mapping.Port != 0 && !f.isShared() }

// isShared reports whether the internet sees another address than the router's own.
func (f *findings) isShared() bool {
	return f.mapping.Addr.IsValid() && f.seen.IsValid() && f.mapping.Addr != f.seen.Addr()
}

// addresses returns every address that may work. Those of a kind are in order, the likeliest first.
func (f *findings) addresses() (all []protocol.Address) {
	add := func(kind protocol.AddressKind, addr netip.Addr, port uint16) {
		all = append(all, protocol.Address{Kind: kind, At: netip.AddrPortFrom(addr, port)})
	}
	port := f.listening.Port()
	if f.mapping.Port != 0 {
		add(protocol.Public, f.mapping.Addr, f.mapping.Port)
	}
	if f.seen.IsValid() {
		add(protocol.UDP, f.seen.Addr(), f.seen.Port())
		if !f.isMapped() {
			add(protocol.Public, f.seen.Addr(), port) // in case it was forwarded by hand
		}
	}
	for i, n := range f.own {
		switch kind := n.kind(); {
		case f.internet, kind == protocol.LocalNetwork, kind == protocol.VPN:
			add(kind, n.Addr(), port)
		case i == 0: // the local network has only public addresses
			add(protocol.LocalNetwork, n.Addr(), port)
		}
	}
	if len(f.own) == 0 {
		add(protocol.LocalNetwork, ownAddress(f.listening), port)
	}
	return all
}
