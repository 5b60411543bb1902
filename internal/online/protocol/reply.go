package protocol

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"minofall/internal/base/i18n"
	"minofall/internal/base/paste"
)

// A reply code has ReplyLength of these letters, which are those of a room's code.
const (
	ReplyLetters = codeLetters
	ReplyLength  = 16
)

// The last two bytes of a reply code hold the NAT above a checksum of this many bits.
const replyCheckBits = 14

// The messages of an [InviteError] for a reply code.
const (
	NotAReply     i18n.Msg = "A reply code is 16 letters, in four groups"
	ReplyMistyped i18n.Msg = "The reply code has a mistake in it, or is for another room"
	ReplyUnusable i18n.Msg = "The reply code names an address that is not on the internet"
)

// Reply is what a guest who cannot reach a host reads back, so that the host can open its router to them.
type Reply struct {
	// At is the public IPv4 address of the guest's UDP socket.
	At  netip.AddrPort
	NAT NAT
}

// Spell returns the reply code for the room with a code, as it is shown.
func (r Reply) Spell(room string) string {
	ip := r.At.Addr().As4()
	data := binary.BigEndian.AppendUint16(ip[:], r.At.Port())
	check := crc32.ChecksumIEEE(slices.Concat([]byte(room), data, []byte{byte(r.NAT)})) % (1 << replyCheckBits)
	letters := unpackLetters(binary.BigEndian.AppendUint16(data, uint16(r.NAT)<<replyCheckBits|uint16(check)))
	return SpellCode(letters[:codeLength]) + "-" + SpellCode(letters[codeLength:])
}

// ParseReply reads a reply code to an invite, as a person would type it or with a chat around it. An error is an
// [InviteError]. The code may name a private address only if the invite has no address on the internet.
func ParseReply(text string, to Invite) (Reply, error) {
	reply, err := readReply(paste.Clean(text), to.Code)
	if errors.Is(err, paste.ErrNothing) {
		reply, err = paste.Find(text, func(word, _ string) (Reply, error) { return readReply(word, to.Code) })
	}
	isPublic := func(a Address) bool { return !IsPrivate(a.At.Addr()) }
	switch {
	case errors.Is(err, paste.ErrNothing):
		return Reply{}, InviteError{NotAReply}
	case err != nil:
		return Reply{}, err
	case !IsDialable(reply.At), IsPrivate(reply.At.Addr()) && slices.ContainsFunc(to.Addresses(), isPublic):
		return Reply{}, InviteError{ReplyUnusable}
	}
	return reply, nil
}

func readReply(text, room string) (Reply, error) {
	letters := joinGroups(text)
	if len(letters) != ReplyLength || strings.ContainsFunc(letters, isNotAlphanumeric) {
		return Reply{}, paste.ErrNothing
	}
	data := packLetters(letters)
	reply := Reply{
		At:  netip.AddrPortFrom(netip.AddrFrom4([4]byte(data)), binary.BigEndian.Uint16(data[4:])),
		NAT: NAT(binary.BigEndian.Uint16(data[6:]) >> replyCheckBits),
	}
	if reply.NAT > NATSymmetric || joinGroups(reply.Spell(room)) != letters {
		return Reply{}, InviteError{ReplyMistyped}
	}
	return reply, nil
}

func isNotAlphanumeric(r rune) bool { return !unicode.In(r, unicode.Latin, unicode.Nd) }
