package host

import (
	"minofall/internal/online/protocol"
)

// Status is what is known of who can reach the room.
type Status struct {
	Reach Reach
	Why   Why
	// Invite has every address that may work. It is usable while the Reach is Checking, but may then gain more.
	Invite protocol.Invite
	// Friend is what came of the latest reply code.
	Friend Friend
}

// Reach is who can reach the room. `bot host` prints it.
type Reach string

// The reaches.
const (
	// Checking lasts a few seconds, until the router and the STUN server have answered or had their time.
	Checking Reach = "checking"
	// Internet means that the invite alone should do, from anywhere.
	Internet Reach = "internet"
	// ReplyCode means that a friend in another home will probably have to send a reply code back.
	ReplyCode Reach = "reply-code"
	// Local means that only the local network is known to reach the room.
	Local Reach = "local"
)

// Why is how the Reach is known, or why it is no wider. It is empty while that is Checking.
type Why string

// Why the Reach is Internet. This computer's own firewall may still be in the way.
const (
	RouterOpened  Why = "the router opened a port"
	PublicAddress Why = "this computer has a public address"
)

// Why the Reach is ReplyCode.
const (
	RouterClosed Why = "the router opened no port"
	// SharedAddress means that there is a second router, usually the provider's, beyond the one that was asked.
	SharedAddress Why = "the public address is shared"
)

// Why the Reach is Local.
const (
	ChosenLocal Why = "the room is for this network"
	// Offline means that no other computer can reach the room: there is no network, or it listens on loopback.
	Offline Why = "there is no network"
	// OnlyIPv6 means that a friend who has IPv6 may get in, unless a firewall blocks it, as most routers' do.
	OnlyIPv6 Why = "only IPv6 may work"
	// SymmetricRouter means that the router gives each destination another port, which defeats a reply code.
	SymmetricRouter Why = "the router is symmetric"
	STUNSilent      Why = "the STUN server did not answer"
	NoSTUN          Why = "no STUN server is named"
)
