package online

import (
	"cmp"
	"context"
	"slices"

	"minofall/internal/base/job"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/screens/online/session"
)

// listEvery is the milliseconds between a server's answer and the next question.
const listEvery = 3000

// finder keeps a list of the rooms on the local network and on the player's server.
type finder struct {
	deps    session.Deps
	jobs    *job.Runner
	browser session.Browser
	nearby  host.Found

	server string
	asking *job.Job[[]host.Room]
	askAt  int
	// listed is the server's latest answer, or nil.
	listed *job.Result[[]host.Room]
}

// refresh starts whatever is due, and takes whatever has come.
func (f *finder) refresh(now int) {
	if f.browser == nil && f.deps.Choice.Discovery {
		f.browser = f.browse()
	}
	if f.browser != nil {
		f.nearby = *f.browser.Found()
	}
	if server := f.deps.NamedServer(); server != f.server {
		f.stopAsking()
		f.server, f.listed = server, nil
	}
	if answer, ok := f.asking.Take(); ok {
		f.listed, f.asking, f.askAt = &answer, nil, now+listEvery
	}
	if f.server != "" && f.asking == nil && now >= f.askAt {
		f.ask()
	}
}

func (f *finder) browse() session.Browser {
	if browse := f.deps.Network.Browse; browse != nil {
		return browse(f.deps.Wake)
	}
	return host.Browse(f.deps.Wake)
}

func (f *finder) ask() {
	server, list := f.server, f.deps.Network.List
	if list == nil {
		list = link.List
	}
	f.asking = job.Start(f.jobs, func(ctx context.Context) (rooms []host.Room, _ error) {
		listings, err := list(ctx, server)
		for _, listing := range listings {
			rooms = append(rooms, host.Room{Listing: listing, Server: server})
		}
		// This order stays the same from one answer to the next.
		slices.SortFunc(rooms, func(a, b host.Room) int {
			return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Code, b.Code))
		})
		return rooms, err
	})
}

// rooms returns those nearby first.
func (f *finder) rooms() []host.Room {
	if f.listed == nil {
		return f.nearby.Rooms
	}
	return slices.Concat(f.nearby.Rooms, f.listed.Value)
}

func (f *finder) stopAsking() {
	f.asking.Cancel()
	f.asking, f.askAt = nil, 0
}

// stop closes every socket, until the next refresh.
func (f *finder) stop() {
	f.stopAsking()
	if f.browser != nil {
		f.browser.Close()
		f.browser = nil
	}
}
