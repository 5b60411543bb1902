package host

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

const (
	// MaxRooms is the most rooms that a browser holds.
	MaxRooms = 64
	// The first rounds of questions are short, so that the list fills at once.
	firstRound, longestRound = 250 * time.Millisecond, time.Second
	// maxMissed is how many rounds in a row a room may go unheard, since packets get lost.
	maxMissed = 2
)

// Room is a room on the local network.
type Room struct {
	protocol.Listing
	// Server is its server's URL.
	Server string
}

// Invite returns what joins the room.
func (r *Room) Invite() protocol.Invite { return protocol.Invite{Server: r.Server, Code: r.Code} }

// Found is what a browser knows.
type Found struct {
	// Rooms is in the order of the hosts' names.
	Rooms []Room
	// Problem says why none can be found, if so. The browser goes on trying.
	Problem i18n.Msg
}

// Browser keeps a list of the rooms on the local network. Its methods do not block.
type Browser struct {
	found atomic.Pointer[Found]
	stop  context.CancelFunc
}

// Browse starts to look for rooms. wake is called, from another goroutine, when Found changes.
func Browse(wake func()) *Browser {
	ctx, stop := context.WithCancel(context.Background())
	b := &Browser{stop: stop}
	b.found.Store(new(Found))
	go b.run(ctx, wake)
	return b
}

// Found returns the latest findings, which must not be changed. The pointer changes only when they do.
func (b *Browser) Found() *Found { return b.found.Load() }

// Close stops looking.
func (b *Browser) Close() { b.stop() }

func (b *Browser) run(ctx context.Context, wake func()) {
	var known roster
	for round := firstRound; ctx.Err() == nil; round = min(2*round, longestRound) {
		roundOver := time.After(round)
		heard, problem := askEverywhere(ctx, round)
		next, last := &Found{known.update(heard), problem}, b.Found()
		if ctx.Err() == nil && (next.Problem != last.Problem || !slices.Equal(next.Rooms, last.Rooms)) {
			b.found.Store(next)
			wake()
		}
		select {
		case <-roundOver:
		case <-ctx.Done():
		}
	}
}

// askEverywhere returns the rooms that answer within a time, those on the likeliest network first.
func askEverywhere(ctx context.Context, within time.Duration) (heard []Room, problem i18n.Msg) {
	all := networks() // read each time, as a cable may have been plugged in
	if len(all) == 0 {
		return nil, NoNetwork
	}
	all = multicastNetworks(all)
	rooms, errs := make([][]Room, len(all)), make([]error, len(all))
	var asking sync.WaitGroup
	for i := range all {
		asking.Go(func() { rooms[i], errs[i] = ask(ctx, &all[i], within) })
	}
	asking.Wait()
	if !slices.Contains(errs, nil) {
		return nil, NoMulticast
	}
	return slices.Concat(rooms...), ""
}

// roster is the rooms that have been heard lately.
type roster []sighting

type sighting struct {
	Room
	missed int
}

// update takes one round's answers, and returns the rooms to show. A room that is heard twice keeps its first address.
func (r *roster) update(heard []Room) []Room {
	for i := range *r {
		(*r)[i].missed++
	}
	for _, room := range heard {
		switch at := slices.IndexFunc(*r, func(s sighting) bool { return s.Code == room.Code }); {
		case at < 0 && len(*r) < MaxRooms:
			*r = append(*r, sighting{Room: room})
		case at >= 0 && (*r)[at].Server == room.Server:
			(*r)[at] = sighting{Room: room}
		}
	}
	*r = slices.DeleteFunc(*r, func(s sighting) bool { return s.missed > maxMissed })

	rooms := make([]Room, len(*r))
	for i := range rooms {
		rooms[i] = (*r)[i].Room
	}
	slices.SortFunc(rooms, func(a, b Room) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Code, b.Code))
	})
	return rooms
}
