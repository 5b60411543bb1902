//go:build linux

package homes

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/dev/sealed"
)

// routerKind describes a home's router. The zero kind is a plain one: it lets in only answers, and keeps a
// socket's port on the outside.
type routerKind struct {
	mapper mapper
	// symmetric gives each destination another outside port.
	symmetric bool
	// provider, if set, puts the router behind the provider's own, on a network with these first three numbers.
	provider string
	ipv6     ipv6
	// forwards is a TCP port that has been forwarded by hand.
	forwards int
	// silent drops questions to the router itself, where others refuse them.
	silent bool
}

// mapper is a protocol by which a router opens a port.
type mapper string

const upnp, natpmp mapper = "UPnP", "NAT-PMP"

type ipv6 int

const (
	noIPv6 ipv6 = iota
	openIPv6
	firewalledIPv6
)

// sharedRange is what providers are meant to use behind a shared address. Some borrow a public range.
const sharedRange, borrowedRange = "100.64.0", "11.9.0"

// home is a computer behind a router. Both homes use the same private network, as real ones often do.
type home struct {
	n                *network
	kind             routerKind
	computer, router sealed.Host
	// privateIP is the computer's, and publicIP is what the internet sees.
	privateIP, publicIP string
	miniupnpd           *proctest.Process
}

const routerIP = "192.168.1.1"

func (n *network) newHome(number int, kind routerKind) *home {
	n.t.Helper()
	h := &home{
		n: n, kind: kind, computer: n.newComputer(),
		privateIP: fmt.Sprint("192.168.1.", 100+number), publicIP: fmt.Sprint("11.0.0.", number),
	}
	if kind.provider == "" {
		h.router = n.newRouter(routerIP, h.publicIP, n.internet, serverIP)
	} else {
		provider := n.newRouter(kind.provider+".1", h.publicIP, n.internet, serverIP)
		provider.Firewall(routerKind{}.rules(""))
		h.router = n.newRouter(routerIP, kind.provider+".2", provider, kind.provider+".1")
	}
	n.plug(h.computer, "eth0", h.privateIP+"/24", h.router, routerIP)
	if kind.ipv6 != noIPv6 {
		h.addIPv6(number)
	}
	h.boot()
	return h
}

// addComputer plugs a second computer into the home's router.
func (h *home) addComputer() sealed.Host {
	h.n.t.Helper()
	computer := h.n.newComputer()
	h.n.plug(computer, "eth0", "192.168.1.50/24", h.router, routerIP)
	return computer
}

func (n *network) newRouter(inside, outside string, above sealed.Host, gateway string) sealed.Host {
	n.t.Helper()
	router := n.newSwitch(inside + "/24")
	n.set(router, "ipv4/ip_forward", "1")
	n.plug(router, "wan", outside+"/24", above, gateway)
	return router
}

// addIPv6 gives home 1 or 2 a prefix of its own, and a route to the other's.
func (h *home) addIPv6(number int) {
	h.n.t.Helper()
	prefix, other := fmt.Sprintf("2001:db8:%d::", number), 3-number
	h.n.set(h.router, "ipv6/conf/all/forwarding", "1")
	h.n.assign(h.router, "wan", fmt.Sprintf("2001:db8::%d/64", number))
	h.n.assign(h.router, "lan", prefix+"1/64")
	h.n.assign(h.computer, "eth0", prefix+"100/64")
	h.router.IP(fmt.Sprintf("route add default via 2001:db8::%d", other))
	h.computer.IP("route add default via " + prefix + "1")
}

// rules returns a router's firewall. miniupnpd fills the three empty chains.
func (k routerKind) rules(computer string) string {
	only := func(wanted bool, rule string) string {
		if wanted {
			return rule
		}
		return ""
	}
	return `flush ruleset
	table inet router {
		chain allowed {}
		chain mapped {}
		chain mapped_out {}
		chain input {
			type filter hook input priority filter
			iifname wan meta l4proto { tcp, udp } drop
			` + only(k.silent, "drop") + `
		}
		chain forward {
			type filter hook forward priority filter
			jump allowed
			` + only(k.forwards != 0, fmt.Sprintf("tcp dport %d ct status dnat accept", k.forwards)) + `
			` + only(k.ipv6 == openIPv6, "meta nfproto ipv6 accept") + `
			iifname wan ct state != { established, related } drop
		}
		chain arriving {
			type nat hook prerouting priority dstnat
			jump mapped
			` + only(k.forwards != 0, fmt.Sprintf("iifname wan tcp dport %d dnat ip to %s", k.forwards, computer)) + `
		}
		chain leaving {
			type nat hook postrouting priority srcnat
			jump mapped_out
			oifname wan meta nfproto ipv4 masquerade ` + only(k.symmetric, "fully-random") + `
		}
	}`
}

// boot gives the router a fresh firewall, with no mappings, and starts its port mapper.
func (h *home) boot() {
	t := h.n.t
	t.Helper()
	h.router.Firewall(h.kind.rules(h.privateIP))
	if h.kind.mapper == "" {
		return
	}
	yesOrNo := map[bool]string{true: "yes", false: "no"}
	settings := []string{
		"ext_ifname=wan", "listening_ip=lan", "secure_mode=yes", "uuid=6d696e6f-6661-6c6c-0000-000000000000",
		"enable_upnp=" + yesOrNo[h.kind.mapper == upnp], "enable_natpmp=" + yesOrNo[h.kind.mapper == natpmp],
		"upnp_table_name=router", "upnp_nat_table_name=router",
		"upnp_forward_chain=allowed", "upnp_nat_chain=mapped", "upnp_nat_postrouting_chain=mapped_out",
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "miniupnpd.conf")
	must(t, os.WriteFile(path, []byte(strings.Join(settings, "\n")+"\n"), 0o600))
	port := map[mapper]string{upnp: ":1900", natpmp: ":5351"}[h.kind.mapper]
	args := []string{"-d", "-4", "-f", path, "-P", filepath.Join(dir, "pid")}
	h.miniupnpd = startDaemon(t, h.router, "usr/sbin/miniupnpd", args, port)
}

// restartRouter is a power cut: the port mapper says no goodbye, and forgets everything.
func (h *home) restartRouter() {
	h.n.t.Helper()
	h.miniupnpd.Stop(os.Kill)
	h.boot()
}

// isMapped reports whether the router has been made to pass a port to the computer.
func (h *home) isMapped() bool {
	h.n.t.Helper()
	rules, err := h.router.Run("nft", "list", "chain", "inet", "router", "mapped")
	must(h.n.t, err)
	return strings.Contains(rules, h.privateIP)
}

// cutOff drops all of the home's traffic without a word to either end, until the result is called.
func (h *home) cutOff() (restore func()) {
	h.n.t.Helper()
	h.router.Firewall("table inet hole { chain forward { type filter hook forward priority -10; policy drop; }; }")
	return func() { h.router.Firewall("delete table inet hole") }
}
