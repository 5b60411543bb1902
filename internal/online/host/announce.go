package host

import (
	"context"
	"crypto/rand"
	"net/netip"
	"sync"
	"sync/atomic"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

// Announcer tells those who browse the local network of one room.
type Announcer struct {
	room       atomic.Pointer[protocol.Listing]
	responders []*responder
	stop       context.CancelFunc
	running    sync.WaitGroup
}

// Announce starts answering for a server that listens on an address, on each network that reaches it. Loopback
// has none. Nothing is announced until Update. A problem says why the room will not be found;
// the announcer can be used even so. Opening the sockets may take some milliseconds.
func Announce(listening netip.AddrPort) (a *Announcer, problem i18n.Msg) {
	ctx, stop := context.WithCancel(context.Background())
	a = &Announcer{stop: stop}
	if listening.Addr().IsLoopback() {
		return a, ""
	}
	all := reaching(listening)
	if len(all) == 0 {
		return a, NoNetwork
	}
	usable := multicastNetworks(all)
	if len(usable) == 0 {
		return a, NoMulticast
	}
	for _, n := range usable {
		socket, err := joinGroup(n)
		if err != nil {
			continue
		}
		// A random name clashes with no other, and tells nothing of the computer.
		name := "minofall-" + rand.Text()[:12]
		server := netip.AddrPortFrom(n.Addr(), listening.Port())
		r := &responder{socket: socket, instance: instance{name, server}, changed: make(chan struct{}, 1)}
		a.responders = append(a.responders, r)
		a.running.Go(func() { r.run(ctx, a.room.Load) })
	}
	if len(a.responders) == 0 {
		return a, PortTaken
	}
	return a, ""
}

// Update sets the room that is announced. One that is not listed is kept secret.
// It does not block, and may be called from any goroutine.
func (a *Announcer) Update(room protocol.Listing) {
	a.room.Store(&room)
	for _, r := range a.responders {
		select {
		case r.changed <- struct{}{}:
		default: // it has yet to see the last change, and will see this one then
		}
	}
}

// Close says goodbye, and stops answering.
func (a *Announcer) Close() {
	a.stop()
	a.running.Wait()
}
