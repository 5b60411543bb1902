//go:build linux

package homes

import (
	"os"
	"testing"

	"minofall/internal/online/host"
)

func TestARouterIsMappedAgainAfterARestartAndUnmappedAtTheEnd(t *testing.T) {
	t.Parallel()
	for _, mapper := range []mapper{upnp, natpmp} {
		t.Run(string(mapper), func(t *testing.T) {
			if !enter(t) {
				return
			}
			n := newNetwork(t, routerKind{mapper: mapper}, routerKind{})
			room := n.hostRoom("--internet")
			invite := room.invite(host.Internet)

			n.host.restartRouter()
			room.Await("the port is mapped again", n.host.isMapped)
			n.join(n.guest.computer, invite).printed("invite")

			room.Stop(os.Interrupt)
			if n.host.isMapped() {
				t.Error("the mapping outlives the room")
			}
		})
	}
}

// Such a router maps a port, and reports an outside address that looks public. Only STUN shows otherwise.
func TestAMappingBehindAProviderThatBorrowsPublicAddressesIsNotTheInternet(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{mapper: upnp, provider: borrowedRange}, routerKind{})
	n.startSTUN(serverIP)
	room := n.hostRoom("--stun", stunServer)
	guest := n.join(n.guest.computer, room.invite(host.ReplyCode), "--stun", stunServer)
	room.readBack(guest)
	guest.printed("invite")
}

func TestAnInviteWorksAgainWhenItsHostReturns(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{mapper: upnp}, routerKind{})
	flags := []string{"--internet", "--data-dir", t.TempDir()}
	first := n.hostRoom(flags...)
	invite := first.invite(host.Internet)
	first.Stop(os.Interrupt)

	n.hostRoom(flags...).invite(host.Internet)
	n.join(n.guest.computer, invite).printed("invite")
}
