package protocol

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"minofall/internal/base/paste/pastetest"
)

func at(kind AddressKind, text string) Address { return Address{kind, netip.MustParseAddrPort(text)} }

func oneOfEach() []Address {
	return []Address{
		at(LocalNetwork, "192.168.1.11:47470"), at(Public, "203.0.113.2:20001"), at(UDP, "203.0.113.2:50000"),
		at(IPv6, "[2001:db8::11]:47470"), at(VPN, "100.70.0.1:47470"),
	}
}

func someInvite() Invite {
	return HostInvite(someCode, Fingerprint{1, 2, 3, 15: 16}, NATChangesPort, oneOfEach())
}

// Invites that have been sent must stay good.
func TestALinkKeepsItsMeaning(t *testing.T) {
	const link = "minofall://join/afcqcajdivtqcaqdaaaaaaaaaaaaaaaaaaabaagavaaqxaolabyqetrbqlfqa4icynimgiabbw4aaaaaaaaaaaaaaaaaa" +
		"enznycgirqaae3cczy"
	got, err := ParseInvite(link)
	if err != nil || got != someInvite() || !slices.Equal(got.Addresses(), oneOfEach()) || got.String() != link {
		t.Errorf("got %v, %v, want %v", got, err, someInvite())
	}
	if plain := got.Plain().String(); plain != "ws://192.168.1.11:47470/ACFH-JKLN" {
		t.Errorf("a released client gets %s", plain)
	}
}

func TestALinkSurvivesItsJourney(t *testing.T) {
	for _, want := range []Invite{someInvite(), {Server: "wss://example.org/Blocks", Code: someCode}} {
		link := want.Link()
		for _, text := range append(pastetest.Chats(link), link+"/", strings.ToUpper(link), link+" see you",
			link[:40]+"\r\n"+link[40:], "> "+link[:30]+"\n> "+link[30:], link[:30]+" sorry, "+link,
		) {
			if got, err := ParseInvite(text); got != want || err != nil || !strings.HasPrefix(link, "minofall://") {
				t.Errorf("%q gave %v, %v", text, got, err)
			}
		}
	}
	long := Invite{Server: "wss://example.org/" + strings.Repeat("a", 100), Code: someCode}
	if long.Link() != long.String() {
		t.Errorf("a long URL gave %s", long.Link())
	}
}

func TestADamagedLinkSaysSo(t *testing.T) {
	link := someInvite().Link()
	for i := len(linkPrefix); i < len(link); i++ {
		if _, err := ParseInvite(link[:i]); !errors.Is(err, InviteError{InviteCut}) {
			t.Errorf("cut at %d: %v", i, err)
		}
		for _, letter := range linkLetters + "01" {
			got, err := ParseInvite(link[:i] + string(letter) + link[i+1:])
			told := errors.Is(err, InviteError{InviteMistyped}) || errors.Is(err, InviteError{InviteCut})
			if !told && got != someInvite() {
				t.Errorf("%c at %d gave %v, %v", letter, i, got, err)
			}
		}
	}
}

// sealed returns a link with a right length and checksum, whatever it holds.
func sealed(version, form byte, body []byte) string {
	data := slices.Concat([]byte{version, byte(headerBytes + len(body) + checksumBytes), form, 0, 0, 0, 0}, body)
	return linkPrefix + linkEncoding().EncodeToString(append(data, linkChecksum(data)...))
}

func TestALinkIsOnlyEverAnInvite(t *testing.T) {
	links := []string{
		sealed(1, 0, nil), sealed(1, 0, make([]byte, 18)),
		sealed(1, 0, append(make([]byte, 16), packAddresses([]Address{at(UDP, "192.168.1.255:1")})...)),
		sealed(1, formServer, []byte("file:///etc")), sealed(1, formServer, []byte("--replay x")),
	}
	for _, bad := range []string{
		"0.0.0.0:1", "224.0.0.251:5353", "255.255.255.255:1", "[::]:1", "[ff02::1]:1", "[::ffff:224.0.0.1]:1", "10.0.0.1:0",
	} {
		links = append(links, sealed(1, 0, append(make([]byte, 16), packAddresses([]Address{at(Public, bad)})...)))
	}
	for _, link := range links {
		if got, err := ParseInvite(link); !errors.Is(err, InviteError{InviteUnusable}) {
			t.Errorf("%s gave %v, %v", link, got, err)
		}
	}
	if _, err := ParseInvite(sealed(2, 0, nil)); !errors.Is(err, InviteError{InviteNewer}) {
		t.Errorf("a later version gave %v", err)
	}
	if !at(LocalNetwork, "203.0.113.2:1").Outside() {
		t.Error("a public address passed for a local one")
	}
}

func TestEachKindOfAddressIsKeptBeforeASecondOfAny(t *testing.T) {
	var many []Address
	for i := range 9 {
		many = append(many, at(IPv6, fmt.Sprintf("[2001:db8::1%d]:47470", i+1)))
		many = append(many, at(LocalNetwork, fmt.Sprintf("192.168.%d.11:47470", i+1)))
	}
	invite := HostInvite(someCode, Fingerprint{}, NATPlain, append(many, oneOfEach()...))
	if got := invite.Addresses(); len(invite.Link()) > MaxLink || !slices.Equal(got[:5], oneOfEach()) || len(got) < 6 {
		t.Errorf("%d characters hold %v", len(invite.Link()), got)
	}
}

func TestReplyCodes(t *testing.T) {
	want, invite := Reply{netip.MustParseAddrPort("198.51.100.3:51234"), NATSymmetric}, someInvite()
	code := want.Spell(someCode)
	for _, text := range append(pastetest.Chats(code), strings.ToLower(strings.ReplaceAll(code, "-", " "))) {
		if got, err := ParseReply(text, invite); got != want || err != nil {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	wrong := []string{want.Spell("ZZZZZZZZ")}
	letters := joinGroups(code)
	for i := range letters {
		for _, other := range strings.ReplaceAll(ReplyLetters, letters[i:i+1], "O") {
			wrong = append(wrong, letters[:i]+string(other)+letters[i+1:])
		}
		if i > 0 && letters[i] != letters[i-1] {
			wrong = append(wrong, letters[:i-1]+letters[i:i+1]+letters[i-1:i]+letters[i+1:])
		}
	}
	for _, text := range wrong {
		if got, err := ParseReply(text, invite); !errors.Is(err, InviteError{ReplyMistyped}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	if _, err := ParseReply(code[:14], invite); !errors.Is(err, InviteError{NotAReply}) {
		t.Errorf("three groups gave %v", err)
	}
	local := HostInvite(someCode, Fingerprint{}, NATPlain, []Address{at(UDP, "127.0.0.1:1")})
	for address, goodLocally := range map[string]bool{"127.0.0.1:9": true, "192.168.1.1:9": true, "224.0.0.1:9": false} {
		code := Reply{At: netip.MustParseAddrPort(address)}.Spell(someCode)
		_, err := ParseReply(code, invite)
		_, localErr := ParseReply(code, local)
		if !errors.Is(err, InviteError{ReplyUnusable}) || (localErr == nil) != goodLocally {
			t.Errorf("%s gave %v and %v", address, err, localErr)
		}
	}
}

// FuzzInvite also seals its input, or the checksum would keep the fuzzer out.
func FuzzInvite(f *testing.F) {
	f.Add(someInvite().Link(), byte(0), append(make([]byte, 16), packAddresses(oneOfEach())...))
	f.Add("see ws://[::1]:9/ACFH-JKLN or ACFH-JKLN-ACFH-JKLN", byte(formServer), []byte("wss://example.org/a"))
	f.Fuzz(func(t *testing.T, text string, form byte, body []byte) {
		if reply, err := ParseReply(text, someInvite()); err == nil && IsPrivate(reply.At.Addr()) {
			t.Errorf("%q gave %v", text, reply)
		}
		for _, text := range []string{text, sealed(linkVersion, form, body)} {
			invite, err := ParseInvite(text)
			if err != nil {
				continue
			}
			undialable := slices.ContainsFunc(invite.Addresses(), func(a Address) bool { return !IsDialable(a.At) })
			if undialable || checkCode(invite.Code) != nil || invite.Direct() == (invite.Server != "") {
				t.Errorf("%q gave %#v", text, invite)
			}
			if link := invite.Link(); invite.Direct() {
				if again, _ := ParseInvite(link); again != invite || len(link) > MaxLink {
					t.Errorf("%q gave %#v, and then %#v", text, invite, again)
				}
			}
		}
	})
}
