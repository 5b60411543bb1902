package host

import (
	"crypto/rand"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

// Announcer answers those who browse the local network with one room.
type Announcer struct {
	room    atomic.Pointer[protocol.Listing]
	servers []*mdns.Server
}

// Announce starts answering for a server that listens on an address, on each network that reaches it. Loopback
// has none. Nothing is announced until Update. A problem says why the room will not be found;
// the announcer can be used even so. Opening the sockets may take some milliseconds.
func Announce(listening netip.AddrPort) (a *Announcer, problem i18n.Msg) {
	a = new(Announcer)
	addr := listening.Addr().Unmap()
	if addr.IsLoopback() {
		return a, ""
	}
	reaching := slices.DeleteFunc(networks(), func(n network) bool { return !addr.IsUnspecified() && n.Addr() != addr })
	if len(reaching) == 0 {
		return a, NoNetwork
	}
	for _, n := range multicastNetworks(reaching) {
		// A random name clashes with no other, and tells nothing of the computer.
		name := "minofall-" + rand.Text()[:12]
		ips := []net.IP{n.Addr().AsSlice()}
		records, err := mdns.NewMDNSService(name, service, "", name+".local.", int(listening.Port()), ips, nil)
		if err != nil {
			continue
		}
		config := &mdns.Config{Zone: zone{a, records}, Iface: &n.device, Logger: silent()}
		if server, err := mdns.NewServer(config); err == nil {
			a.servers = append(a.servers, server)
		}
	}
	if len(a.servers) == 0 {
		return a, NoMulticast
	}
	return a, ""
}

// Update sets the room that is announced. One that is not listed is kept secret.
// It does not block, and may be called from any goroutine.
func (a *Announcer) Update(room protocol.Listing) { a.room.Store(&room) }

// Close stops answering.
func (a *Announcer) Close() {
	for _, server := range a.servers {
		_ = server.Shutdown() // it never fails
	}
}

// zone is the records for one network, with the room as it is when they are asked for.
type zone struct {
	announcer *Announcer
	fixed     *mdns.MDNSService
}

func (z zone) Records(question dns.Question) []dns.RR {
	room := z.announcer.room.Load()
	if room == nil || !room.Settings.Listed {
		return nil
	}
	records := *z.fixed
	records.TXT = encodeListing(*room)
	return records.Records(question)
}
