package online

import (
	"context"
	"errors"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/online/client"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
)

// listEvery is the milliseconds between a server's answer and the next question.
const listEvery = 3000

// finder keeps a list of the rooms on the local network and on the player's server.
type finder struct {
	deps    Deps
	jobs    *job.Runner
	browser *host.Browser
	nearby  host.Found

	server string
	asking *job.Job[serverRooms]
	askAt  int
	// listed is the server's latest answer, or nil.
	listed *serverRooms
}

type serverRooms struct {
	rooms   []host.Room
	problem i18n.Msg
}

// refresh starts whatever is due, and takes whatever has come.
func (f *finder) refresh(now int) {
	if f.browser == nil && f.deps.Choice.Discovery {
		f.browser = host.Browse(f.deps.Wake)
	}
	if f.browser != nil {
		f.nearby = *f.browser.Found()
	}
	if server := namedServer(f.deps); server != f.server {
		f.stopAsking()
		f.server, f.listed = server, nil
	}
	if answer, ok := f.asking.Take(); ok {
		f.listed, f.asking, f.askAt = &answer.Value, nil, now+listEvery
	}
	if f.server != "" && f.asking == nil && now >= f.askAt {
		f.ask()
	}
}

func (f *finder) ask() {
	server, list := f.server, f.deps.Network.List
	if list == nil {
		list = client.List
	}
	f.asking = job.Start(f.jobs, func(ctx context.Context) (answer serverRooms, _ error) {
		listings, err := list(ctx, server)
		if failure, ok := errors.AsType[*client.Failure](err); ok {
			answer.problem = failure.Message
		}
		for _, listing := range listings {
			answer.rooms = append(answer.rooms, host.Room{Listing: listing, Server: server})
		}
		slices.SortFunc(answer.rooms, func(a, b host.Room) int { return compareListings(&a.Listing, &b.Listing) })
		return answer, ctx.Err()
	})
}

// compareListings gives an order that stays the same from one answer to the next.
func compareListings(a, b *protocol.Listing) int {
	return slices.Compare([]string{a.Host, a.Code}, []string{b.Host, b.Code})
}

// rooms returns those nearby first.
func (f *finder) rooms() []host.Room {
	if f.listed == nil {
		return f.nearby.Rooms
	}
	return slices.Concat(f.nearby.Rooms, f.listed.rooms)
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
