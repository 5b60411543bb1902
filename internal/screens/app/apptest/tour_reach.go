package apptest

import (
	"net/netip"
	"strings"

	"minofall/internal/files/config"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// FarInvite is to a room in another home. Its addresses are for documentation, and the rig dials none of them.
func FarInvite() protocol.Invite {
	return protocol.HostInvite("ACFHJKLN", protocol.Fingerprint{1}, 0, []protocol.Address{
		{Kind: protocol.LocalNetwork, At: netip.MustParseAddrPort("192.168.1.5:47470")},
		{Kind: protocol.UDP, At: netip.MustParseAddrPort("203.0.113.7:47470")},
	})
}

// tourReach starts and ends in a hosted room for this network.
func (r *Rig) tourReach(see func(screen, state string)) {
	r.Router.Reach = host.Checking
	r.Open("Can't join? ›")
	see("cannot join", "local")
	r.Open("Open to the internet")
	see("confirm", "internet")
	r.Tap("Right Enter Esc")
	see("room", "checking")
	r.Router.Reach, r.Router.Why = host.Internet, host.RouterOpened
	see("room", "internet")
	r.Router.Reach, r.Router.Why = host.ReplyCode, host.RouterClosed
	see("room", "reply")
	r.Open("Can't join? ›")
	see("cannot join", "reply")
	r.Open("Type reply code")
	r.Type(strings.Repeat("ACFH", 4))
	see("reply code", "")
	r.Tap("Esc")
	r.Open("Renew the invite")
	see("confirm", "renew")
	r.Tap("Esc")
	r.Router.Reach, r.Router.Why = host.Local, host.STUNSilent
	see("cannot join", "silent")
	r.Router.Friend = host.PerhapsThere
	see("cannot join", "failed")
	r.Tap("Esc")
	see("room", "failed")
	r.Router, r.Settings.Online.Reach = Router{}, config.ForNetwork
}

// tourLink starts and ends on the title screen.
func (r *Rig) tourLink(see func(screen, state string)) {
	r.App.OpenLink(FarInvite().Link()[:40])
	see("bad link", "")
	r.Tap("Esc")

	conn := &ScriptedConn{Searching: link.Search{Active: true, Reply: "WXYZ-QRTU-JKLN-ACFH"}}
	r.Dial = func(string, func()) link.Conn { return conn }
	r.App.OpenLink(FarInvite().Link())
	r.UntilScreen("ask guest")
	see("ask guest", "")
	r.Tap("Enter")
	see("connecting", "reply")
	conn.Searching.Advice = link.HostMayBeSymmetric
	see("connecting", "advice")
	r.Tap("Esc")

	r.Open("Online")
	r.Open("Join")
	r.Settle()
	r.Tap("Down")
	see("join room", "recent")
	r.Tap("Esc Esc")

	r.App.Join(FarInvite())
	r.Wait(1)
	conn.Waiting = []protocol.Message{
		&protocol.Welcome{Member: 1, Token: "token", Code: FarInvite().Code, Kept: true, Hosted: true},
		&protocol.Room{Settings: protocol.DefaultSettings(), Host: 1, Members: tourMembers(1)},
	}
	r.Wait(2 * protocol.MaxLag)
	r.Expect("room", conn.Searching.Reply)
	see("room", "reply again")
	r.Tap("Esc Esc")
}
