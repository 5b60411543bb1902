//go:build linux

package cluster

import (
	"sync"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/game/seat"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// player is a link that is pumped all the while, as the game's loop would.
type player struct {
	name string

	mu     sync.Mutex
	link   *link.Link
	wasCut bool
}

// connect returns once the link has joined or ended.
func connect(t *testing.T, n *node, hello protocol.Hello) *player {
	t.Helper()
	p := &player{name: hello.Name, link: link.Connect(protocol.Invite{Server: n.url}, hello, link.Options{})}
	go func() {
		for frames := time.Tick(10 * time.Millisecond); t.Context().Err() == nil; <-frames {
			p.use(func(l *link.Link) {
				l.PumpToNow()
				p.wasCut = p.wasCut || l.State() == link.Cut
			})
		}
		p.use(func(l *link.Link) { l.Close() })
	}()
	p.await(t, "is answered", func(l *link.Link) bool { return l.State() != link.Connecting })
	return p
}

func creation(name string, listed bool) protocol.Hello {
	return protocol.Hello{
		Name: name, Create: &protocol.Configure{
			Settings: protocol.Settings{Rules: "league", Seats: 2, Rounds: 1, Listed: listed},
		},
	}
}

func host(t *testing.T, n *node, name string) *player {
	t.Helper()
	return connect(t, n, creation(name, true)).joined(t)
}

// join asks a server for a host's room, wherever that is.
func join(t *testing.T, n *node, name string, host *player) *player {
	t.Helper()
	return connect(t, n, protocol.Hello{Name: name, Code: host.invite().Code})
}

func (p *player) use(f func(*link.Link)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f(p.link)
}

func (p *player) await(t *testing.T, what string, done func(*link.Link) bool) {
	t.Helper()
	proctest.Await(t, p.name+" "+what, func() (ok bool) {
		p.use(func(l *link.Link) { ok = done(l) })
		return ok
	})
}

func (p *player) invite() (invite protocol.Invite) {
	p.use(func(l *link.Link) { invite = l.Invite() })
	return invite
}

func (p *player) joined(t *testing.T) *player {
	t.Helper()
	p.use(func(l *link.Link) {
		if l.State() != link.Joined {
			t.Fatalf("%s is not in a room: %v", p.name, l.Failure())
		}
	})
	return p
}

func (p *player) endsWith(t *testing.T, want i18n.Msg) {
	t.Helper()
	p.await(t, "is told that it is over", func(l *link.Link) bool { return l.State() == link.Ended })
	p.use(func(l *link.Link) {
		if got := l.Failure(); got == nil || got.Message != want {
			t.Errorf("%s is told %v, want %q", p.name, got, want)
		}
	})
}

func drop(l *link.Link) {
	l.Match.Apply(l.Match.Seat, seat.Command{Verb: seat.Press, Button: core.HardDrop})
	l.Match.Apply(l.Match.Seat, seat.Command{Verb: seat.Release, Button: core.HardDrop})
}

// duel is a match in which only the guest drops pieces, and so loses.
type duel struct{ host, guest *player }

func startDuel(t *testing.T, host, guest *player) duel {
	t.Helper()
	for _, p := range []*player{host, guest.joined(t)} {
		p.use(func(l *link.Link) { l.Send(&protocol.Ready{Ready: true, Handling: core.DefaultHandling()}) })
	}
	for _, p := range []*player{host, guest} {
		p.await(t, "is playing", func(l *link.Link) bool { return l.Match != nil && l.Match.Countdown() == 0 })
	}
	return duel{host, guest}
}

// goesOn checks that a piece still reaches the opponent through the server.
func (d duel) goesOn(t *testing.T) {
	t.Helper()
	var seat, pieces int
	d.guest.use(func(l *link.Link) {
		seat, pieces = l.Match.Seat, l.Match.Battle().Seat(l.Match.Seat).Stats().Pieces
	})
	d.guest.await(t, "drops a piece", func(l *link.Link) bool {
		drop(l)
		return l.Match.Battle().Seat(seat).Stats().Pieces > pieces
	})
	d.host.await(t, "sees the piece", func(l *link.Link) bool {
		return l.Match.Battle().Seat(seat).Stats().Pieces > pieces
	})
}

// finish plays to the end, and checks that both name the host as the winner and that neither was ever cut off.
func (d duel) finish(t *testing.T) {
	t.Helper()
	d.guest.await(t, "tops out", func(l *link.Link) bool {
		drop(l)
		return l.Match.Complete()
	})
	var winner int
	d.host.use(func(l *link.Link) { winner = l.Match.Seat })
	for _, p := range []*player{d.host, d.guest} {
		p.await(t, "has the result", func(l *link.Link) bool { return l.Match.Complete() })
		p.use(func(l *link.Link) {
			if got := l.Match.Battle().Winner(); got != winner || p.wasCut {
				t.Errorf("%s has seat %d as the winner, want %d; cut off: %t", p.name, got, winner, p.wasCut)
			}
		})
	}
}
