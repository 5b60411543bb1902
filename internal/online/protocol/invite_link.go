package protocol

import (
	"cmp"
	"encoding/base32"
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

// MaxLink is the most characters that a minofall:// link has.
const MaxLink = 150

// A link is linkPrefix, then base32 of: version, length, form, the room's code, a body, and a checksum.
const (
	linkScheme = "minofall:"
	// The data is a path, because desktops refuse a host's name of more than 63 letters.
	linkPrefix  = linkScheme + "//join/"
	linkLetters = "abcdefghijklmnopqrstuvwxyz234567"
	linkVersion = 1

	headerBytes   = 3 + codeLength/2
	checksumBytes = 3
	maxLinkBytes  = (MaxLink - len(linkPrefix)) * 5 / 8
	maxBodyBytes  = maxLinkBytes - headerBytes - checksumBytes

	// formServer has a URL for its body. A form below it is a NAT, and has a fingerprint and addresses.
	formServer = 0x80

	// An address begins with its kind and these flags. Without hasPort, its port is that of the address before it.
	isIPv6, hasPort = 0x40, 0x80
)

// InviteError is why a minofall:// link or a reply code cannot be used. Its text can be translated.
type InviteError struct{ Message i18n.Msg }

func (e InviteError) Error() string { return string(e.Message) }

// The messages of an [InviteError] for a link.
const (
	InviteCut      i18n.Msg = "The invite is cut short. Copy all of it"
	InviteMistyped i18n.Msg = "The invite has a mistake in it. Copy it again"
	InviteNewer    i18n.Msg = "The invite is from a newer game. Update this one to join"
	InviteUnusable i18n.Msg = "The invite names an address that cannot be a host's"
)

// HostInvite returns the invite to a room on a player's computer. It keeps the addresses that fit in a link:
// the first of each kind, then the second of each, and so on. It drops any that cannot be dialled.
func HostInvite(code string, key Fingerprint, nat NAT, addresses []Address) Invite {
	var byKind [addressKinds][]Address
	for _, a := range addresses {
		a.At = netip.AddrPortFrom(a.At.Addr().Unmap(), a.At.Port())
		if a.usable() && !slices.Contains(byKind[a.Kind], a) {
			byKind[a.Kind] = append(byKind[a.Kind], a)
		}
	}
	var kept []Address
	for round := range addresses {
		for _, ofKind := range byKind {
			if round >= len(ofKind) {
				continue
			}
			more := append(slices.Clone(kept), ofKind[round])
			if len(key)+len(packAddresses(more)) <= maxBodyBytes {
				kept = more
			}
		}
	}
	return Invite{Code: code, Fingerprint: key, NAT: nat, addresses: string(packAddresses(kept))}
}

// Direct reports whether the invite has a host's addresses, in place of a server's URL.
func (i Invite) Direct() bool { return i.addresses != "" }

// Addresses returns where the host may be reached. An invite to a server has none.
func (i Invite) Addresses() []Address {
	addresses, _ := unpackAddresses([]byte(i.addresses)) // they were checked when the invite was made
	return addresses
}

// HasOutside reports whether any of the host's addresses is on the internet.
func (i Invite) HasOutside() bool { return slices.ContainsFunc(i.Addresses(), Address.Outside) }

// Plain returns the invite in the form that every release reads. For a player's room, that works only on
// the host's own network, and is the zero Invite if the host has no address there.
func (i Invite) Plain() Invite {
	if !i.Direct() {
		return i
	}
	for _, a := range i.Addresses() {
		if a.Kind == LocalNetwork || a.Kind == VPN {
			return Invite{Server: "ws://" + a.At.String(), Code: i.Code}
		}
	}
	return Invite{}
}

// Link returns the invite as a minofall:// link. If a server's URL is too long for one, it returns String.
func (i Invite) Link() string {
	form, body := byte(formServer), []byte(i.Server)
	if i.Direct() {
		form, body = byte(i.NAT), slices.Concat(i.Fingerprint[:], []byte(i.addresses))
	}
	if len(body) > maxBodyBytes {
		return i.String()
	}
	header := []byte{linkVersion, byte(headerBytes + len(body) + checksumBytes), form}
	data := slices.Concat(header, packLetters(i.Code), body)
	return linkPrefix + linkEncoding().EncodeToString(append(data, linkChecksum(data)...))
}

func linkEncoding() *base32.Encoding {
	return base32.NewEncoding(linkLetters).WithPadding(base32.NoPadding)
}

func linkChecksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))[:checksumBytes]
}

// findLink reads the first good link in a text. Its error is [paste.ErrNothing] if the text has no link at all.
func findLink(text string) (Invite, error) {
	var failure error
	for _, onward := range strings.Split(strings.ToLower(paste.Clean(text)), linkScheme+"//")[1:] {
		invite, err := readLink(onward)
		if err == nil {
			return invite, nil
		}
		failure = cmp.Or(failure, err)
	}
	return Invite{}, cmp.Or(failure, paste.ErrNothing)
}

// readLink reads what follows a link's scheme. A link gives its own length, so it may
// run over several lines, quoted or not, and anything may follow it.
func readLink(onward string) (Invite, error) {
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || r == '>' }
	joined := strings.Join(strings.FieldsFunc(onward, isBreak), "")
	letters := strings.TrimPrefix(joined, "join/")
	letters = letters[:len(letters)-len(strings.TrimLeft(letters, linkLetters+"0189"))]

	const startLetters = 8
	encoding := linkEncoding()
	if len(letters) < startLetters {
		return Invite{}, InviteError{InviteCut}
	}
	start, err := encoding.DecodeString(letters[:startLetters])
	if err != nil || start[1] < headerBytes+checksumBytes {
		return Invite{}, InviteError{InviteMistyped}
	}
	length := encoding.EncodedLen(int(start[1]))
	if len(letters) < length {
		return Invite{}, InviteError{InviteCut}
	}
	data, err := encoding.DecodeString(letters[:length])
	end := len(data) - checksumBytes
	if err != nil || !slices.Equal(data[end:], linkChecksum(data[:end])) {
		return Invite{}, InviteError{InviteMistyped}
	}
	if data[0] != linkVersion || len(data) > maxLinkBytes {
		return Invite{}, InviteError{InviteNewer}
	}
	return unpackInvite(data[2], unpackLetters(data[3:headerBytes]), data[headerBytes:end])
}

func unpackInvite(form byte, code string, body []byte) (Invite, error) {
	const keyBytes = len(Fingerprint{})
	if form == formServer {
		server, err := ParseServer(string(body))
		if err != nil {
			return Invite{}, InviteError{InviteUnusable}
		}
		return Invite{Server: server, Code: code}, nil
	}
	if NAT(form) > NATSymmetric {
		return Invite{}, InviteError{InviteNewer}
	}
	addresses, err := unpackAddresses(body[min(keyBytes, len(body)):])
	if err != nil || !slices.ContainsFunc(addresses, Address.usable) {
		return Invite{}, InviteError{InviteUnusable}
	}
	return HostInvite(code, Fingerprint(body[:keyBytes]), NAT(form), addresses), nil
}

func packAddresses(addresses []Address) (data []byte) {
	port := uint16(DefaultPort)
	for _, a := range addresses {
		first := len(data)
		data = append(append(data, byte(a.Kind)), a.At.Addr().AsSlice()...)
		if a.At.Addr().Is6() {
			data[first] |= isIPv6
		}
		if a.At.Port() != port {
			port = a.At.Port()
			data[first] |= hasPort
			data = binary.BigEndian.AppendUint16(data, port)
		}
	}
	return data
}

var errBadAddress = errors.New("an address is cut short, or names no one computer")

func unpackAddresses(data []byte) (addresses []Address, err error) {
	port := uint16(DefaultPort)
	for len(data) > 0 {
		ipEnd := 1 + 4
		if data[0]&isIPv6 != 0 {
			ipEnd = 1 + 16
		}
		end := ipEnd
		if data[0]&hasPort != 0 {
			end += 2
		}
		if len(data) < end {
			return nil, errBadAddress
		}
		if end > ipEnd {
			port = binary.BigEndian.Uint16(data[ipEnd:])
		}
		ip, _ := netip.AddrFromSlice(data[1:ipEnd]) // it has one of the two lengths
		a := Address{AddressKind(data[0] &^ (isIPv6 | hasPort)), netip.AddrPortFrom(ip, port)}
		if !IsDialable(a.At) {
			return nil, errBadAddress
		}
		addresses, data = append(addresses, a), data[end:]
	}
	return addresses, nil
}

// packLetters turns each two of a code's letters into a byte.
func packLetters(letters string) []byte {
	data := make([]byte, len(letters)/2)
	for i := range 2 * len(data) {
		data[i/2] = data[i/2]<<4 | byte(strings.IndexByte(codeLetters, letters[i]))&0xF
	}
	return data
}

func unpackLetters(data []byte) string {
	var letters []byte
	for _, b := range data {
		letters = append(letters, codeLetters[b>>4], codeLetters[b&0xF])
	}
	return string(letters)
}
