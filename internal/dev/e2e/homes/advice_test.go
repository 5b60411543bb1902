//go:build linux

package homes

import (
	"os"
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
)

func TestBothAreToldOfTheHostsSymmetricRouterWithNoReplyCode(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{symmetric: true}, routerKind{})
	n.startSTUN(serverIP, secondServerIP)
	room := n.hostRoom("--stun", stunServer)
	n.join(n.guest.computer, room.invite(host.Local), "--stun", stunServer).failsWith(link.HostSymmetric)
	room.says(i18n.Msg(host.SymmetricRouter))
}

func TestBothAreToldWhyAReplyCodeFails(t *testing.T) {
	t.Parallel()
	plain, symmetric := routerKind{}, routerKind{symmetric: true}
	// A STUN server with one address cannot prove that a router is symmetric.
	one, two := []string{serverIP}, []string{serverIP, secondServerIP}
	for _, test := range []struct {
		name        string
		host, guest routerKind
		stun        []string
		toHost      host.Friend
		toGuest     i18n.Msg
	}{
		{"the guest is symmetric", plain, symmetric, two, host.BlockedThere, link.OwnSymmetric},
		{"the guest seems symmetric", plain, symmetric, one, host.PerhapsThere, link.OwnMayBeSymmetric},
		{"the host seems symmetric", symmetric, plain, one, host.PerhapsHere, link.HostMayBeSymmetric},
	} {
		t.Run(test.name, func(t *testing.T) {
			if !enter(t) {
				return
			}
			n := newNetwork(t, test.host, test.guest)
			n.startSTUN(test.stun...)
			room := n.hostRoom("--stun", stunServer)
			guest := n.join(n.guest.computer, room.invite(host.ReplyCode), "--stun", stunServer, "--wait", "1")
			room.readBack(guest)
			room.says(test.toHost.Advice())
			guest.failsWith(test.toGuest)
		})
	}
}

func TestARoomOpensAndClosesThoughNobodyAnswers(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name   string
		router routerKind
		stun   string
		reach  host.Reach
	}{
		{"a silent router", routerKind{silent: true}, stunServer, host.ReplyCode},
		{"a silent STUN server", routerKind{mapper: upnp}, silentServer, host.Internet},
		{"both", routerKind{silent: true}, silentServer, host.Local},
	} {
		t.Run(test.name, func(t *testing.T) {
			if !enter(t) {
				return
			}
			n := newNetwork(t, test.router, routerKind{})
			n.startSTUN(serverIP)
			room := n.hostRoom("--stun", test.stun)
			room.invite(test.reach)
			room.Stop(os.Interrupt)
		})
	}
}

func TestAGuestWhoCannotMakeAReplyCodeIsToldWhy(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{}, routerKind{})
	n.startSTUN(serverIP)
	invite := n.hostRoom("--stun", stunServer).invite(host.ReplyCode)
	n.join(n.guest.computer, invite).failsWith(link.NoSTUN)
	for _, p := range n.wiretap.packets() {
		if p.from.String() == n.guest.publicIP && p.to.String() != n.host.publicIP {
			t.Fatalf("without --stun, the guest sent a packet to %v", p.to)
		}
	}
	n.join(n.guest.computer, invite, "--stun", silentServer).failsWith(link.STUNSilent)
}
