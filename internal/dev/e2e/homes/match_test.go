//go:build linux

package homes

import (
	"testing"
	"time"

	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
)

func TestAMatchIsFinishedUnreadably(t *testing.T) {
	t.Parallel()
	plain, shared := routerKind{}, routerKind{provider: sharedRange}
	// Behind these, IPv4 cannot be the way in.
	onlyIPv6 := routerKind{symmetric: true, ipv6: openIPv6}
	for _, test := range []struct {
		name        string
		host, guest routerKind
		reach       host.Reach
		// path is udp4 where a reply code is needed.
		path path
	}{
		{"UPnP", routerKind{mapper: upnp}, plain, host.Internet, tcp4},
		{"NAT-PMP", routerKind{mapper: natpmp}, routerKind{symmetric: true}, host.Internet, tcp4},
		{"plain routers", plain, plain, host.ReplyCode, udp4},
		{"shared addresses", shared, shared, host.ReplyCode, udp4},
		{"UPnP behind a shared address", routerKind{mapper: upnp, provider: sharedRange}, plain, host.ReplyCode, udp4},
		// The host can know neither that the port is forwarded, nor that its IPv6 is open.
		{"a port forwarded by hand", routerKind{forwards: protocol.DefaultPort}, plain, host.ReplyCode, tcp4},
		{"open IPv6", onlyIPv6, onlyIPv6, host.Local, tcp6},
		{"firewalled IPv6", routerKind{ipv6: firewalledIPv6}, routerKind{ipv6: firewalledIPv6}, host.ReplyCode, udp4},
	} {
		t.Run(test.name, func(t *testing.T) {
			if !enter(t) {
				return
			}
			n := newNetwork(t, test.host, test.guest)
			n.startSTUN(serverIP, secondServerIP)
			room := n.hostRoom("--stun", stunServer)
			invite := room.invite(test.reach)
			if got, want := n.host.isMapped(), test.reach == host.Internet; got != want {
				t.Errorf("the router has a mapping: %t, want %t", got, want)
			}
			guest := n.join(n.guest.computer, invite, "--stun", stunServer)
			if test.path == udp4 {
				room.readBack(guest)
			}
			n.finish(room, guest)

			if got := n.wiretap.busiest(); got != test.path {
				t.Errorf("the match went by %s, want %s", got, test.path)
			}
			if words := n.wiretap.readable(secrets(n.parse(invite))); len(words) > 0 {
				t.Errorf("an eavesdropper can read %q", words)
			}
			if n.host.isMapped() {
				t.Error("the mapping outlives the room")
			}
		})
	}
}

// This shows that the test above would notice.
func TestAnEavesdropperCanReadAPlainServer(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{}, routerKind{})
	server := bot{start(t, n.internet, *gameBinary, "serve", "--listen", serverIP+":47470"), t}
	invite := n.startBot(n.host.computer, []string{"--name", hostName}, "join", server.printed("url")).printed("invite")
	n.join(n.guest.computer, invite).printed("invite")
	want := secrets(n.parse(invite))
	if got := n.wiretap.readable(want); len(got) != len(want) {
		t.Errorf("of %q, an eavesdropper can read only %q", want, got)
	}
}

func TestAMatchOverQUICSurvivesABlackHole(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{}, routerKind{})
	n.startSTUN(serverIP)
	room := n.hostRoom("--stun", stunServer)
	guest := n.join(n.guest.computer, room.invite(host.ReplyCode), "--stun", stunServer)
	room.readBack(guest)
	guest.printed("invite")
	// The lobby and the countdown take about twenty packets, and each second of play about thirty.
	playing := len(n.wiretap.packets()) + 60
	guest.Await("the match is under way", func() bool { return len(n.wiretap.packets()) > playing })

	restore := n.guest.cutOff()
	time.Sleep(4 * time.Second) // the fault itself: long enough for the guest to hang up and dial again
	if room.Exited() || guest.Exited() {
		t.Fatal("the match did not last through the black hole")
	}
	restore()
	n.finish(room, guest)
}
