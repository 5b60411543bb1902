package host

import (
	"errors"
	"net"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/dev/sealed"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch/punchtest"
)

func TestARoomOpensToTheInternetAndClosesAgain(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	// The namespace has no router. An address on loopback stands for the public one.
	public := netip.MustParseAddr("203.0.113.2")
	plugIn(t, "home", "192.168.1.23/24")
	sealed.Here(t).IP("addr add 203.0.113.2/32 dev lo")
	var asked atomic.Int32
	stun := punchtest.STUN(t, func(from netip.AddrPort) netip.AddrPort {
		asked.Add(1)
		return netip.AddrPortFrom(public, from.Port())
	}, netip.AddrPort{})
	woken := make(chan struct{}, 100)
	h := start(t, Options{Listen: ":47470", STUN: stun.String(), Wake: func() { woken <- struct{}{} }})
	until := func(why Why, friend Friend) protocol.Invite {
		t.Helper()
		for limit := time.After(20 * time.Second); h.Status().Why != why || h.Status().Friend != friend; {
			select {
			case <-woken:
			case <-limit:
				t.Fatalf("the status is %+v, want %q and %d", h.Status(), why, friend)
			}
		}
		return h.Status().Invite
	}
	refuses := func(code string, want i18n.Msg) {
		t.Helper()
		if err := h.Reply(code); !errors.Is(err, protocol.InviteError{Message: want}) {
			t.Errorf("%q gives %v, want %q", code, err, want)
		}
	}

	local := until(ChosenLocal, NoReply)
	friend, err := net.ListenUDP("udp4", &net.UDPAddr{IP: public.AsSlice()})
	if err != nil {
		t.Fatal(err)
	}
	code := protocol.Reply{At: netip.MustParseAddrPort(friend.LocalAddr().String())}.Spell(local.Code)
	refuses(code, ReplyToLocal)
	if local.HasOutside() || asked.Load() > 0 {
		t.Errorf("a local room has %v, and asked STUN %d times", local.Addresses(), asked.Load())
	}

	h.SetInternet(true)
	invite := until(RouterClosed, NoReply)
	refuses("hello", protocol.NotAReply)
	if err := h.Reply(code); err != nil {
		t.Fatal(err)
	}
	until(RouterClosed, Awaited)
	_ = friend.SetReadDeadline(time.Now().Add(20 * time.Second))
	if _, err := friend.Read(make([]byte, 1)); err != nil {
		t.Fatal("no opening packet came:", err)
	}
	udp := []protocol.Address{{Kind: protocol.UDP, At: netip.AddrPortFrom(public, 47470)}}
	byQUIC := protocol.HostInvite(invite.Code, invite.Fingerprint, invite.NAT, udp)
	guest := link.Connect(byQUIC, protocol.Hello{Name: "Bob"}, link.Options{Internet: true})
	until(RouterClosed, Came)
	<-guest.Close()

	h.SetInternet(false)
	if again := until(ChosenLocal, NoReply); again != local {
		t.Errorf("the invite has %v, want %v", again.Addresses(), local.Addresses())
	}
	sealed.Here(t).IP("link set dev home down")
	until(Offline, NoReply)
}
