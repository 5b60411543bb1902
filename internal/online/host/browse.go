package host

import (
	"cmp"
	"context"
	"slices"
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
	// patience is how many rounds pass before the browser says why it finds nothing.
	patience = 4
	// maxAnswers is how many answers are read in a round.
	maxAnswers = 4 * MaxRooms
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
	// Problem says why there are none, once that is known. The browser goes on trying.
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
	search := search{answers: make(chan answer)}
	defer search.close()
	for round := firstRound; ctx.Err() == nil; round = min(2*round, longestRound) {
		problem := search.ask(ctx)
		known.age()
		b.show(known.rooms(), problem, wake)
		for heard := range search.listen(ctx, round) {
			known.hear(heard)
			b.show(known.rooms(), problem, wake)
		}
	}
}

func (b *Browser) show(rooms []Room, problem i18n.Msg, wake func()) {
	if len(rooms) > 0 {
		problem = ""
	}
	if last := b.Found(); problem != last.Problem || !slices.Equal(rooms, last.Rooms) {
		b.found.Store(&Found{rooms, problem})
		wake()
	}
}

// roster is the rooms that have been heard lately.
type roster []sighting

type sighting struct {
	answer
	// rounds is how many have begun since it was heard.
	rounds int
}

// hear takes an answer. A room on several networks keeps its address on the likeliest.
func (r *roster) hear(heard answer) {
	at := slices.IndexFunc(*r, func(s sighting) bool { return s.Code == heard.Code })
	if at < 0 {
		if len(*r) < MaxRooms {
			*r = append(*r, sighting{answer: heard})
		}
		return
	}
	// A goodbye stands for a while, since an older answer may arrive after it.
	if known := &(*r)[at]; !known.goodbye && (known.Server == heard.Server || heard.rank < known.rank) {
		*known = sighting{answer: heard}
	}
}

// age begins a round, and forgets the rooms that have been silent for too long.
func (r *roster) age() {
	for i := range *r {
		(*r)[i].rounds++
	}
	*r = slices.DeleteFunc(*r, func(s sighting) bool { return s.rounds > maxMissed+1 || (s.goodbye && s.rounds > 1) })
}

// rooms returns those to show.
func (r *roster) rooms() (rooms []Room) {
	for _, s := range *r {
		if !s.goodbye {
			rooms = append(rooms, s.Room)
		}
	}
	slices.SortFunc(rooms, func(a, b Room) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Code, b.Code))
	})
	return rooms
}
