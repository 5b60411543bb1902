package online_test

import (
	"net/netip"
	"slices"
	"strings"
	"testing"

	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestHostAsksOnceAndTheAnswerCanBeChanged(t *testing.T) {
	p := &party{T: t}
	r := p.add("Ann")
	r.Settings.Online.Reach = config.AskReach
	r.Open("Host")
	r.Expect("ask host", "router", "stun.example.org:3478")
	r.Tap("Esc")
	r.Open("Host")
	r.Tap("Right Enter")
	p.await(r, "room")
	r.Relaunch()
	r.Router = apptest.Router{Reach: host.Internet, Why: host.RouterOpened}
	r.Open("Online")
	r.Open("Host")
	p.await(r, "room", "Friends on the internet can join")
	if r.Router.STUN != "stun.example.org:3478" {
		t.Errorf("the room asks %q", r.Router.STUN)
	}
	r.Open("Can't join? ›")
	r.Open("This network only")
	if r.Router.Internet {
		t.Error("the room still faces the internet")
	}
	r.Tap("Esc Esc")
	r.Expect("online", "This network")
	r.Open("Your rooms are for")
	r.Tap("Left Esc")
	r.Open("Host")
	r.Expect("ask host")
}

func (p *party) hostForInternet(router apptest.Router) *apptest.Rig {
	r := p.add("Ann")
	r.Settings.Online.Reach, r.Router = config.ForInternet, router
	r.Open("Host")
	p.await(r, "room")
	return r
}

func TestTheCardClaimsNoMoreThanIsKnown(t *testing.T) {
	r := (&party{T: t}).hostForInternet(apptest.Router{Reach: host.Checking})
	if copyInvite(r) != "" {
		t.Error("an invite was copied before it had its addresses")
	}
	for why, words := range map[host.Why]string{
		host.RouterOpened: "on the internet can join", host.PublicAddress: "firewall",
		host.RouterClosed: "need a reply code", host.SharedAddress: "need a reply code",
		host.OnlyIPv6: "may get in", host.SymmetricRouter: "lets nobody in",
		host.STUNSilent: "No way in", host.NoSTUN: "No way in",
	} {
		r.Router.Reach, r.Router.Why = host.Local, why
		r.Wait(1)
		r.Expect("room", words)
	}
	if !strings.HasPrefix(r.Clipboard.Holds, "minofall://") {
		t.Errorf("the clipboard holds %q", r.Clipboard.Holds)
	}
}

func TestAReplyCodeIsPastedTypedOrPickedWithAPad(t *testing.T) {
	r := (&party{T: t}).hostForInternet(apptest.Router{Reach: host.ReplyCode, Why: host.RouterClosed})
	reply := protocol.Reply{At: netip.MustParseAddrPort("203.0.113.9:4000")}
	code := reply.Spell(plainInvite(r).Code)
	r.Paste("hello")
	r.Expect("room", "16 letters")
	r.Paste("here: " + code)
	r.Expect("room", "Letting your friend in")
	r.Router.Friend = host.BlockedThere
	r.Wait(1)
	r.Expect("room", "Your friend's router", "meet on a server")

	r.Open("Room options")
	r.Paste(code)
	r.Expect("room options", "Letting your friend in")
	r.Tap("Esc")

	r.Open("Can't join? ›")
	r.Open("Type reply code")
	r.Type(strings.ToLower(code))
	r.Expect("cannot join", "Letting your friend in")
	r.Until("it to take presses", r.App.TakesPresses)

	r.Open("Type reply code")
	at := 0
	for _, letter := range strings.ReplaceAll(code, "-", "") {
		to := strings.IndexRune(protocol.ReplyLetters, letter)
		for ; at%4 != to%4; at = at/4*4 + (at+1)%4 {
			r.TapOn(apptest.Pad(1), control.PadRight)
		}
		for ; at < to; at += 4 {
			r.TapOn(apptest.Pad(1), control.PadDown)
		}
		for ; at > to; at -= 4 {
			r.TapOn(apptest.Pad(1), control.PadUp)
		}
		r.TapOn(apptest.Pad(1), control.PadA)
	}
	r.Expect("cannot join")
	if got := r.Router.Replies; !slices.Equal(got, []protocol.Reply{reply, reply, reply, reply}) {
		t.Errorf("the room got %v", got)
	}
	r.Router.Friend = host.Came
	r.Wait(1)
	r.Expect("room", "Your friend got through")
}

func TestAnInviteLastsUntilItIsRenewed(t *testing.T) {
	p := &party{T: t}
	r, _ := p.host()
	keys := func() protocol.Invite {
		p.await(r, "room")
		invite, _ := protocol.ParseInvite(copyInvite(r))
		return protocol.Invite{Code: invite.Code, Fingerprint: invite.Fingerprint}
	}
	first := keys()
	r.Relaunch()
	r.Open("Online")
	r.Open("Host")
	if keys() != first {
		t.Error("the keys were not kept")
	}
	r.Open("Can't join? ›")
	r.Open("Copy short invite")
	guest := p.join("Bob", r.Clipboard.Holds)
	p.await(guest, "room", "Ann")
	r.Open("Renew the invite")
	r.Expect("confirm", "stops working", "Everyone must leave")
	r.Tap("Right Enter")
	if renewed := keys(); renewed.Code == first.Code || renewed.Fingerprint == first.Fingerprint {
		t.Error("the keys were not renewed")
	}
	r.Tap("Esc")
	r.Expect("online")
}

// countDials gives every connection to one scripted server.
func countDials(r *apptest.Rig) (conn *apptest.ScriptedConn, dials *int) {
	conn, dials = new(apptest.ScriptedConn), new(int)
	r.Dial = func(string, func()) link.Conn {
		*dials++
		return conn
	}
	return conn, dials
}

func TestAGuestIsAskedOnceBeforeUsingTheInternet(t *testing.T) {
	for invite, place := range map[string]string{
		apptest.FarInvite().Link(): "203.0.113.7", "wss://example.org/ACFH-JKLN": "wss://example.org",
	} {
		r := apptest.New(t, t.TempDir())
		_, dials := countDials(r)
		r.Paste(invite)
		r.Tap("Enter") // too soon to have been read
		r.Expect("ask guest", place, "stun.example.org:3478")
		r.Until("it to take presses", r.App.TakesPresses)
		if *dials > 0 {
			t.Error("it dialled before the answer")
		}
		r.Tap("Enter")
		r.Relaunch()
		r.Paste(invite)
		r.Expect("connecting", place)
	}
}

func TestAGuestIsShownTheReplyCodeAndThenTheCause(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	conn, _ := countDials(r)
	r.Paste(apptest.FarInvite().Link())
	r.Until("it to take presses", r.App.TakesPresses)
	r.Open("This network only")
	if r.Settings.Online.JoinInternet {
		t.Error("that answer counted as consent")
	}
	conn.Searching = link.Search{Active: true, Reply: "WXYZ-QRTU-JKLN-ACFH"}
	r.Wait(30_000)
	r.Tap("Enter")
	r.Expect("connecting", "WXYZ-QRTU-JKLN-ACFH", "The reply code is copied")
	conn.Err = &link.Failure{Message: link.OwnSymmetric}
	r.Wait(1)
	r.Expect("disconnected", "Your router", "use a server")
}

func TestAGuestIsToldOfAnInviteForAnotherNetwork(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	conn, _ := countDials(r)
	r.Paste(protocol.HostInvite("ACFHJKLN", protocol.Fingerprint{1}, 0, []protocol.Address{
		{Kind: protocol.LocalNetwork, At: netip.MustParseAddrPort("192.168.1.5:47470")},
	}).Link())
	r.Expect("connecting", "192.168.1.5")
	conn.Err = &link.Failure{Message: link.OtherNetwork}
	r.Wait(1)
	r.Expect("disconnected", "192.168.1.5", "only on the host's own network", "Ask for one for the internet")
}

func TestALinkAlwaysAsksAndKeepsAGameInProgress(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.App.Start(seat.Marathon, r.Rules.Named("modern"))
	r.Draw()
	r.Wait(apptest.Countdown)
	r.Play(3)
	r.Relaunch()
	_, dials := countDials(r)
	r.Settings.Online.JoinInternet = true
	invite := apptest.FarInvite().Link()
	for bad, why := range map[string]string{
		"": "not an invite", "--fullscreen": "not an invite", invite[:50]: "cut short",
	} {
		r.App.OpenLink(bad)
		r.Draw()
		r.Expect("bad link", why)
		r.Tap("Enter")
	}
	r.App.OpenLink(invite + `" --data-dir x`)
	r.Until("it to take presses", r.App.TakesPresses)
	r.Expect("ask guest", "203.0.113.7")
	if *dials > 0 {
		t.Error("it dialled before the answer")
	}
	r.Tap("Enter")
	r.Expect("connecting")
	r.Tap("Esc")
	r.Expect("title", "Continue", "Marathon")
}

func TestJoinListsRecentRoomsAndServersAndForgetsThem(t *testing.T) {
	p := &party{T: t}
	_, invite := p.host()
	guest := p.join("Bob", invite)
	if copyInvite(guest) != invite {
		t.Errorf("the guest copies %q", guest.Clipboard.Holds)
	}
	guest.Relaunch()
	guest.Open("Online")
	guest.Open("Join")
	p.await(guest, "join room", "Ann", "Recent room", "2026-03-14")
	guest.Tap("Down Enter")
	p.await(guest, "room", "Ann")
	guest.Tap("Esc Right Enter")
	guest.Settle()
	guest.TapOn(apptest.Pad(1), control.PadY)
	p.await(guest, "join room", "No rooms yet")

	guest.Settings.Online.Server = "old.example.org"
	guest.Open("Server")
	guest.Type("new.example.org")
	guest.Tap("Enter")
	p.await(guest, "join room", "Recent server")
	guest.Click("old.example.org")
	if got := guest.Settings.Online.Server; got != "old.example.org" {
		t.Errorf("the server is %q", got)
	}
}
