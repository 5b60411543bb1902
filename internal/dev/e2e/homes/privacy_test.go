//go:build linux

package homes

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"slices"
	"testing"

	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/dev/sealed"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

func TestARoomForThisNetworkSendsNothingOutOfIt(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{mapper: upnp, ipv6: openIPv6}, routerKind{ipv6: openIPv6})
	invite := n.hostRoom().invite(host.Local)
	n.join(n.guest.computer, invite).failsWith(link.OtherNetwork)
	n.join(n.host.addComputer(), invite).printed("invite")

	if n.host.isMapped() {
		t.Error("the router was asked for a port")
	}
	if packets := n.wiretap.packets(); len(packets) > 0 {
		t.Errorf("%v sent a packet to %v", packets[0].from, packets[0].to)
	}
}

func TestFromOutsideOnlyTheHostsOwnInviteWorks(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{mapper: natpmp}, routerKind{})
	invite := n.parse(n.hostRoom("--internet").invite(host.Internet))
	addresses := invite.Addresses()
	outside := addresses[slices.IndexFunc(addresses, protocol.Address.Outside)].At.String()
	inside := fmt.Sprint(n.host.privateIP, ":", protocol.DefaultPort)

	plain := protocol.Invite{Server: "ws://" + outside, Code: invite.Code}
	n.join(n.guest.computer, plain.String()).failsWith(protocol.NeedsLink.Message())

	for _, scheme := range []string{"http", "https"} {
		if status := n.askForRooms(n.guest.computer, scheme, outside); status != http.StatusForbidden {
			t.Errorf("from outside, the list of rooms by %s has status %d", scheme, status)
		}
	}
	if status := n.askForRooms(n.host.addComputer(), "http", inside); status != http.StatusOK {
		t.Errorf("at home, the list of rooms has status %d", status)
	}

	otherKey := invite
	otherKey.Fingerprint[0]++
	n.join(n.guest.computer, otherKey.Link()).failsWith(link.WrongKey)
	n.join(n.guest.computer, invite.Link()).printed("invite")
}

func TestAnotherFingerprintIsRefusedOverQUIC(t *testing.T) {
	if !enter(t) {
		return
	}
	n := newNetwork(t, routerKind{}, routerKind{})
	n.startSTUN(serverIP)
	room := n.hostRoom("--stun", stunServer)
	otherKey := n.parse(room.invite(host.ReplyCode))
	otherKey.Fingerprint[0]++
	guest := n.join(n.guest.computer, otherKey.Link(), "--stun", stunServer)
	room.readBack(guest)
	guest.failsWith(link.WrongKey)
}

// askForRooms returns the status of the answer. It takes any certificate.
func (n *network) askForRooms(from sealed.Host, scheme, address string) int {
	n.t.Helper()
	var conn net.Conn
	from.Do(func() {
		var err error
		conn, err = new(net.Dialer).DialContext(n.t.Context(), "tcp", address)
		must(n.t, err)
	})
	defer conn.Close()
	asker := http.Client{Timeout: proctest.Patience, Transport: &http.Transport{
		DialContext:     func(context.Context, string, string) (net.Conn, error) { return conn, nil },
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
	}}
	response, err := asker.Get(scheme + "://" + address + "/rooms")
	must(n.t, err)
	defer response.Body.Close()
	return response.StatusCode
}
