//go:build linux

package homes

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/dev/sealed"
)

// Neither the game nor miniupnpd maps a port on a private or a documentation address, so the tests' internet has
// addresses that look public. That is safe because no route leads out of it.
const (
	serverIP, secondServerIP = "11.0.0.10", "11.0.0.11"
	stunServer               = serverIP + ":3478"
	// silentServer drops what it is sent.
	silentServer = serverIP + ":3400"
)

// network is an internet and two homes.
type network struct {
	t           *testing.T
	internet    sealed.Host
	host, guest *home
	wiretap     *capture

	// addresses are those of every computer and router.
	addresses []netip.Addr
	cables    int
}

// newNetwork builds the network, with the STUN server and any port mappers ready.
func newNetwork(t *testing.T, hostRouter, guestRouter routerKind) *network {
	t.Helper()
	n := &network{t: t}
	n.internet = n.newSwitch(serverIP+"/24", secondServerIP+"/24")
	n.internet.Firewall(`table inet silence {
		chain input { type filter hook input priority 0; udp dport 3400 drop; }
	}`)
	n.wiretap = startCapture(t, n.internet, "lan")
	t.Cleanup(n.checkAddresses)
	n.host, n.guest = n.newHome(1, hostRouter), n.newHome(2, guestRouter)
	return n
}

// startSTUN starts coturn. With two addresses, it lets a client find out whether its router is symmetric.
func (n *network) startSTUN(ips ...string) {
	n.t.Helper()
	dir := n.t.TempDir()
	args := []string{
		"-n", "--stun-only", "--no-cli", "--no-tcp", "--no-tls", "--no-dtls", "--relay-threads=1", "--log-file=stdout",
		"--pidfile=" + filepath.Join(dir, "pid"), "--db=" + filepath.Join(dir, "db"),
	}
	var sockets []string
	for _, ip := range ips {
		args, sockets = append(args, "--listening-ip="+ip), append(sockets, ip+":3478")
	}
	startDaemon(n.t, n.internet, "usr/bin/turnserver", args, sockets...)
}

func (n *network) newComputer() sealed.Host {
	n.t.Helper()
	h := sealed.NewHost(n.t)
	n.set(h, "ipv6/conf/default/accept_dad", "0") // so that an IPv6 address works at once
	return h
}

// newSwitch makes a computer with a bridge, named lan, that others can be plugged into.
func (n *network) newSwitch(prefixes ...string) sealed.Host {
	n.t.Helper()
	h := n.newComputer()
	h.IP("link add name lan type bridge mcast_snooping 0", "link set dev lan up")
	n.assign(h, "lan", prefixes...)
	return h
}

// plug connects a device to a switch, whose address is its gateway, and waits until the link works.
func (n *network) plug(h sealed.Host, device, prefix string, into sealed.Host, gateway string) {
	n.t.Helper()
	n.cables++
	port := fmt.Sprint("port", n.cables)
	h.Wire(device, into, port)
	into.IP("link set dev " + port + " master lan")
	n.assign(h, device, prefix)
	h.IP("route add default via " + gateway)
	proctest.Await(n.t, "the link is up", func() bool {
		return h.IsRunning(device) && into.IsRunning(port) && into.IsRunning("lan")
	})
}

func (n *network) assign(h sealed.Host, device string, prefixes ...string) {
	n.t.Helper()
	for _, prefix := range prefixes {
		h.IP("address add " + prefix + " dev " + device)
		n.addresses = append(n.addresses, netip.MustParsePrefix(prefix).Addr())
	}
}

// set changes one of a host's own network settings.
func (n *network) set(h sealed.Host, name, value string) {
	n.t.Helper()
	h.Do(func() { must(n.t, os.WriteFile("/proc/sys/net/"+name, []byte(value), 0)) })
}

// checkAddresses fails if anything was sent to a stranger, such as a name server or the default STUN server.
func (n *network) checkAddresses() {
	for _, p := range n.wiretap.packets() {
		if !slices.Contains(n.addresses, p.to) {
			n.t.Errorf("%v sent a packet to %v, which is none of the test's hosts", p.from, p.to)
			return
		}
	}
}
