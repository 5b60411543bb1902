package host

import (
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/sealed"
)

// plugIn gives the namespace a network with no router, and waits until it works.
func plugIn(t *testing.T, device, prefix string) {
	t.Helper()
	sealed.Here(t).IP("link set dev lo up", "link add name "+device+" type veth peer name "+device+"-far",
		"addr add "+prefix+" dev "+device, "link set dev "+device+"-far up", "link set dev "+device+" up")
	awaitNetwork(device)
}

func awaitNetwork(device string) {
	for !slices.ContainsFunc(networks(), func(n network) bool { return n.device.Name == device }) {
		time.Sleep(time.Millisecond)
	}
}

type watcher struct {
	*Browser
	woken chan struct{}
}

func watch(t *testing.T) watcher {
	t.Helper()
	woken := make(chan struct{}, 100)
	w := watcher{Browse(func() { woken <- struct{}{} }), woken}
	t.Cleanup(w.Close)
	return w
}

// until waits for findings, and looks only when it is woken.
func (w watcher) until(t *testing.T, want Found) {
	t.Helper()
	for limit := time.After(20 * time.Second); w.Found().Problem != want.Problem ||
		!slices.Equal(w.Found().Rooms, want.Rooms); {
		select {
		case <-w.woken:
		case <-limit:
			t.Fatalf("found %v, want %v", *w.Found(), want)
		}
	}
}

func announce(t *testing.T, listening string, room Room) *Announcer {
	t.Helper()
	a, problem := Announce(netip.MustParseAddrPort(listening))
	t.Cleanup(a.Close)
	if problem != "" {
		t.Fatal(problem)
	}
	a.Update(room.Listing)
	return a
}

func TestRoomsAreFoundFollowedAndForgotten(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	plugIn(t, "bridge", "172.17.0.1/16")
	plugIn(t, "home", "192.168.1.23/24")
	if got := reaching(netip.MustParseAddrPort("[::]:1"))[0].Addr(); got.String() != "192.168.1.23" {
		t.Errorf("an invite names %s first", got)
	}
	ann := Room{listing(`Ann "\=`), "ws://192.168.1.23:1"}
	bob := Room{listing(strings.Repeat("𠮷", 24)), "ws://172.17.0.1:2"}
	bob.Settings.Rules = strings.Repeat("<", 24) // which JSON spells with six bytes each
	secret := Room{Listing: listing("Secret")}
	secret.Settings.Listed = false

	anns, bobs := announce(t, "[::]:1", ann), announce(t, "172.17.0.1:2", bob)
	announce(t, "0.0.0.0:3", secret)
	announce(t, "127.0.0.1:4", Room{Listing: listing("Loopback")})
	w := watch(t)
	w.until(t, Found{Rooms: []Room{ann, bob}})

	ann.Players, ann.Playing = 5, true
	anns.Update(ann.Listing)
	bobs.Close()
	w.until(t, Found{Rooms: []Room{ann}})
}

func TestABrowserSaysWhatIsMissingUntilItComes(t *testing.T) {
	if !sealed.Enter(t) {
		return
	}
	everywhere := netip.MustParseAddrPort("0.0.0.0:1")
	w := watch(t)
	w.until(t, Found{Problem: NoNetwork})
	if _, problem := Announce(everywhere); problem != NoNetwork {
		t.Errorf("with no network, the problem is %q", problem)
	}

	plugIn(t, "home", "10.0.0.5/24")
	sealed.Here(t).IP("link set dev home multicast off")
	w.until(t, Found{Problem: NoMulticast})
	if _, problem := Announce(everywhere); problem != NoMulticast {
		t.Errorf("with no multicast, the problem is %q", problem)
	}

	sealed.Here(t).IP("link set dev home multicast on")
	ann := Room{listing("Ann"), "ws://10.0.0.5:1"}
	announce(t, everywhere.String(), ann)
	w.until(t, Found{Rooms: []Room{ann}})
}
