package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"minofall/internal/online/portmap"
	"minofall/internal/online/protocol"
)

// ownNetworks makes a wired network of each address, or a tunnel if it begins with "vpn:".
func ownNetworks(addresses string) (own []network) {
	for text := range strings.FieldsSeq(addresses) {
		text, tunnel := strings.CutPrefix(text, "vpn:")
		n := network{Prefix: netip.PrefixFrom(netip.MustParseAddr(text), 24)}
		if !tunnel {
			n.device.Flags = net.FlagBroadcast
		}
		own = append(own, n)
	}
	return own
}

func TestTheVerdictClaimsNoMoreThanIsKnown(t *testing.T) {
	const home, withIPv6 = "192.168.1.5", "192.168.1.5 2001:db8::5"
	seen, symmetric := netip.MustParseAddrPort("203.0.113.2:47470"), protocol.NATSymmetric
	mapping := func(addr string, port uint16) portmap.Mapping {
		return portmap.Mapping{Addr: netip.MustParseAddr(addr), Port: port}
	}
	opened := mapping("203.0.113.2", 25000)
	for _, c := range []struct {
		own string
		answers
		reach Reach
		why   Why
	}{
		{"", answers{}, Local, Offline},
		{home, answers{routerPending: true, seen: seen}, Checking, ""},
		{home, answers{stunPending: true, mapping: opened}, Checking, ""},
		{home, answers{mapping: opened, seen: seen, nat: symmetric}, Internet, RouterOpened},
		{home, answers{mapping: opened}, Internet, RouterOpened},
		{home, answers{mapping: mapping("198.51.100.2", 25000), seen: seen}, ReplyCode, SharedAddress},
		{home, answers{mapping: mapping("100.64.0.2", 0), seen: seen}, ReplyCode, SharedAddress},
		{home, answers{mapping: mapping("203.0.113.2", 0), seen: seen}, ReplyCode, RouterClosed},
		{withIPv6, answers{seen: seen, nat: protocol.NATChangesPort}, ReplyCode, RouterClosed},
		{home, answers{seen: seen, nat: symmetric}, Local, SymmetricRouter},
		{withIPv6, answers{seen: seen, nat: symmetric}, Local, OnlyIPv6},
		{home + " fd00::5", answers{}, Local, STUNSilent},
		{"203.0.113.2", answers{routerPending: true, seen: seen}, Internet, PublicAddress},
		{"203.0.113.2", answers{}, Internet, PublicAddress},
		{"198.51.100.2", answers{seen: seen}, ReplyCode, RouterClosed},
		{home + " 198.51.100.2", answers{}, Local, STUNSilent},
	} {
		f := findings{own: ownNetworks(c.own), internet: true, hasSTUN: true, answers: c.answers}
		if reach, why := f.verdict(); reach != c.reach || why != c.why {
			t.Errorf("%s with %+v is %s (%s), want %s (%s)", c.own, c.answers, reach, why, c.reach, c.why)
		}
	}
}

func TestAnInviteHasTheAddressesThatMayWork(t *testing.T) {
	const own, nearby = "192.168.1.5 vpn:100.64.0.9 2001:db8::5", "local 192.168.1.5:1, vpn 100.64.0.9:1"
	seen := netip.MustParseAddrPort("203.0.113.2:2")
	opened := portmap.Mapping{Addr: seen.Addr(), Port: 3}
	names := map[protocol.AddressKind]string{
		protocol.LocalNetwork: "local", protocol.VPN: "vpn", protocol.Public: "public", protocol.UDP: "udp", protocol.IPv6: "v6",
	}
	for want, f := range map[string]findings{
		"local 127.0.0.1:1":   {},
		"local 203.0.113.2:1": {own: ownNetworks("203.0.113.2 2001:db8::5")},
		nearby:                {own: ownNetworks(own)},
		"udp 203.0.113.2:2, public 203.0.113.2:1, " + nearby + ", v6 [2001:db8::5]:1": {
			own: ownNetworks(own), internet: true, answers: answers{seen: seen},
		},
		"public 203.0.113.2:3, udp 203.0.113.2:2, local 192.168.1.5:1": {
			own: ownNetworks("192.168.1.5"), internet: true, answers: answers{seen: seen, mapping: opened},
		},
	} {
		f.listening = netip.MustParseAddrPort("[::]:1")
		var got []string
		for _, a := range f.addresses() {
			got = append(got, fmt.Sprint(names[a.Kind], " ", a.At))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func start(t *testing.T, options Options) *Server {
	t.Helper()
	h, err := Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	return h
}

func TestKeptKeysGiveTheSameInvite(t *testing.T) {
	keys := NewKeys()
	first := start(t, Options{Listen: "127.0.0.1:0", Keys: keys})
	invite := first.Status().Invite
	first.Close()

	var kept Keys
	text, err := json.Marshal(keys)
	if err := errors.Join(err, json.Unmarshal(text, &kept)); err != nil {
		t.Fatal(err)
	}
	listen := fmt.Sprint("127.0.0.1:", first.Port)
	if again := start(t, Options{Listen: listen, Keys: kept}).Status().Invite; again != invite || invite.Code != keys.Code {
		t.Errorf("the invite was %v, and is %v", invite, again)
	}
	renewed := start(t, Options{Listen: listen})
	if got := renewed.Status().Invite; got.Code == invite.Code || got.Fingerprint == invite.Fingerprint {
		t.Errorf("new keys give %v again", got)
	}
	if renewed.Port == first.Port {
		t.Error("two rooms share a port")
	}
}

func TestDamagedKeysAreRefused(t *testing.T) {
	for cause, damage := range map[string]func(*Keys){
		"not a room's code":      func(k *Keys) { k.Code = strings.ToLower(k.Code) },
		"certificate is damaged": func(k *Keys) { k.Certificate = k.Certificate[1:] },
		"key is damaged":         func(k *Keys) { k.Seed = nil },
		"does not fit":           func(k *Keys) { k.Seed = NewKeys().Seed },
	} {
		keys := NewKeys()
		damage(&keys)
		if err := keys.Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestOnlyTheLatestReplyCodeIsFollowed(t *testing.T) {
	ann, bob := netip.MustParseAddrPort("203.0.113.3:1"), netip.MustParseAddrPort("203.0.113.4:1")
	var r replies
	for i, step := range []struct {
		do   func()
		want Friend
	}{
		{func() { r.await(ann); r.await(bob) }, Awaited},
		{func() { r.giveUp(1, NeverCame); r.arrive(ann) }, Awaited},
		{func() { r.giveUp(2, blame(protocol.NATChangesPort, protocol.NATSymmetric)) }, BlockedThere},
		{func() { r.arrive(bob) }, Came},
		{func() { r.giveUp(r.await(ann), NeverCame) }, Came},
		{func() { r.leave(ann); r.giveUp(r.await(ann), blame(protocol.NATChangesPort, protocol.NATPlain)) }, PerhapsHere},
	} {
		step.do()
		if r.friend != step.want {
			t.Errorf("step %d gives %d, want %d", i, r.friend, step.want)
		}
	}
}
