package host

import (
	"net/netip"
	"slices"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

// replyWait is how long a friend is awaited after their reply code.
const replyWait = 10 * time.Second

// The messages of a [protocol.InviteError] for a reply code that the room cannot act on.
const (
	ReplyToLocal   i18n.Msg = "The room is only for this network, so it takes no reply code"
	ReplyNoAddress i18n.Msg = "A reply code cannot work until the room knows its public address"
	ReplyNotSent   i18n.Msg = "This computer cannot send to your friend. Check the network and the firewall"
)

// Friend is what came of a reply code.
type Friend int

// What can come of a reply code. A friend who comes late still turns it to Came.
const (
	NoReply Friend = iota
	// Awaited lasts for replyWait at most.
	Awaited
	Came
	// BlockedHere and BlockedThere blame a router that is known to be symmetric: the host's, or the friend's.
	BlockedHere
	BlockedThere
	// PerhapsHere and PerhapsThere suspect a router that changes ports, as every symmetric one does.
	PerhapsHere
	PerhapsThere
	// NeverCame has no known cause.
	NeverCame
)

// Advice says why the friend did not come, and what would work. It is empty unless they failed to.
func (f Friend) Advice() i18n.Msg {
	switch f {
	case BlockedHere:
		return "Your router does not allow a direct link. Try your friend as host, or meet on a server"
	case BlockedThere:
		return "Your friend's router does not allow a direct link. Try your friend as host, or meet on a server"
	case PerhapsHere:
		return "Your friend did not get through. Your router may not allow it. Try your friend as host, or meet on a server"
	case PerhapsThere:
		return "Your friend did not get through. Their router may not allow it. Try your friend as host, or meet on a server"
	case NeverCame:
		return "Your friend did not get through. If they are still trying, try them as host, or meet on a server"
	default:
		return ""
	}
}

// Reply takes a friend's reply code, and opens the router to them. It does not block: Status tells what comes of it.
// An error is a [protocol.InviteError].
func (h *Server) Reply(code string) error {
	h.mu.Lock()
	f, udp := h.findings, h.udp
	h.mu.Unlock()
	if !f.internet {
		return protocol.InviteError{Message: ReplyToLocal}
	}
	reply, err := protocol.ParseReply(code, h.Status().Invite)
	if err != nil {
		return err
	}
	if !f.seen.IsValid() {
		return protocol.InviteError{Message: ReplyNoAddress}
	}
	if err := udp.Punch(reply.At); err != nil {
		h.options.Log.Info("cannot send to a friend", "cause", err)
		return protocol.InviteError{Message: ReplyNotSent}
	}
	h.update(func() {
		turn := h.replies.await(reply.At)
		time.AfterFunc(replyWait, func() {
			if h.ctx.Err() == nil {
				h.update(func() { h.replies.giveUp(turn, blame(f.nat, reply.NAT)) })
			}
		})
	})
	return nil
}

// blame returns the likeliest reason why a friend did not come.
func blame(here, there protocol.NAT) Friend {
	switch {
	case here == protocol.NATSymmetric:
		return BlockedHere
	case there == protocol.NATSymmetric:
		return BlockedThere
	case here == protocol.NATChangesPort:
		return PerhapsHere
	case there == protocol.NATChangesPort:
		return PerhapsThere
	default:
		return NeverCame
	}
}

// replies follows the latest reply code.
type replies struct {
	friend Friend
	from   netip.AddrPort
	// turn counts the codes, so that an earlier one's time does not end the wait for a later one.
	turn int
	// peers has an entry for each QUIC connection.
	peers []netip.AddrPort
}

func (r *replies) await(from netip.AddrPort) (turn int) {
	r.friend, r.from = Awaited, from
	if slices.Contains(r.peers, from) {
		r.friend = Came
	}
	r.turn++
	return r.turn
}

func (r *replies) giveUp(turn int, why Friend) {
	if turn == r.turn && r.friend == Awaited {
		r.friend = why
	}
}

func (r *replies) forget() { r.friend, r.from = NoReply, netip.AddrPort{} }

// arrive knows the friend by address alone, since their router may have changed the port.
func (r *replies) arrive(peer netip.AddrPort) {
	r.peers = append(r.peers, peer)
	if peer.Addr() == r.from.Addr() {
		r.friend = Came
	}
}

func (r *replies) leave(peer netip.AddrPort) {
	at := slices.Index(r.peers, peer)
	r.peers = slices.Delete(r.peers, at, at+1)
}
