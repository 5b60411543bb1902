package protocol

import (
	"crypto/sha256"
	"crypto/x509"
	"net/netip"
)

// AddressKind is how an address reaches a host. The numbers are part of an invite.
type AddressKind byte

// The kinds. All but UDP take TLS over TCP.
const (
	// LocalNetwork is an address in the host's home.
	LocalNetwork AddressKind = iota
	// Public is an IPv4 address on the internet: the host's own, or its router's with a port that is passed on.
	Public
	// UDP is where a STUN server saw the host's UDP socket. It takes QUIC, and usually needs a [Reply] first.
	UDP
	IPv6
	VPN
	addressKinds
)

// Address is one place where a host may be reached.
type Address struct {
	Kind AddressKind
	At   netip.AddrPort
}

// Outside reports whether to dial the address is to use the internet. It does not take the kind's word for it.
func (a Address) Outside() bool {
	return (a.Kind != LocalNetwork && a.Kind != VPN) || !IsPrivate(a.At.Addr())
}

// usable reports whether an invite keeps the address. A later game may add kinds.
func (a Address) usable() bool {
	// No STUN server on the internet sees a private address, and one might be the guest's subnet's broadcast address.
	privateUDP := a.Kind == UDP && IsPrivate(a.At.Addr()) && !a.At.Addr().IsLoopback()
	return a.Kind < addressKinds && IsDialable(a.At) && !privateUDP
}

// IsPrivate reports whether an address means nothing on the internet: it is this computer's,
// a local network's, or in the range that providers and VPNs share.
func IsPrivate(ip netip.Addr) bool {
	shared := netip.PrefixFrom(netip.AddrFrom4([4]byte{100, 64, 0, 0}), 10)
	ip = ip.Unmap()
	return ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() || shared.Contains(ip)
}

// IsDialable reports whether an address names one port of one computer, wherever it is read.
func IsDialable(at netip.AddrPort) bool {
	ip := at.Addr().Unmap()
	if ip.Is4() {
		const firstMulticast = 224 // the reserved and broadcast addresses come after those
		return at.Port() != 0 && ip.As4()[0] != 0 && ip.As4()[0] < firstMulticast
	}
	return at.Port() != 0 && ip.Zone() == "" && (ip.IsGlobalUnicast() || ip.IsLoopback())
}

// NAT is what is known of how a router picks a UDP socket's outside port.
// The numbers are part of invites and reply codes.
type NAT byte

// What may be known.
const (
	// NATPlain means that nothing suggests a symmetric router.
	NATPlain NAT = iota
	// NATChangesPort means that the outside port is not the socket's own, and that no more is known.
	// Every symmetric router does that, but so do many others.
	NATChangesPort
	// NATSymmetric means that two destinations saw different outside ports, which defeats a reply code.
	NATSymmetric
)

// Fingerprint identifies a host's key. It is the start of the SHA-256 of the certificate's SubjectPublicKeyInfo.
type Fingerprint [16]byte

// FingerprintOf returns the fingerprint of a certificate's key.
func FingerprintOf(certificate *x509.Certificate) Fingerprint {
	sum := sha256.Sum256(certificate.RawSubjectPublicKeyInfo)
	return Fingerprint(sum[:len(Fingerprint{})])
}
