package host

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/miekg/dns"

	"minofall/internal/online/protocol"
)

const (
	// A multicast answer waits a random while, so that those of several rooms do not collide,
	// and follows the last by at least multicastGap (RFC 6762, 6).
	shortestWait, longestWait = 20 * time.Millisecond, 120 * time.Millisecond
	multicastGap              = time.Second
	// announcements is how many times a change is sent unasked (RFC 6762, 8.3).
	announcements = 2
)

// responder answers for a room on one network. A packet that cannot be sent counts as lost: browsers ask again.
type responder struct {
	socket   *socket
	instance instance
	changed  chan struct{}

	// room is nil unless it is listed.
	room *protocol.Listing
	// owed is how many multicasts are still to be sent, and due gives the time for the next.
	owed   int
	due    <-chan time.Time
	sentAt time.Time
}

type query struct {
	*dns.Msg
	from netip.AddrPort
}

// run answers until the context ends, and then says goodbye.
func (r *responder) run(ctx context.Context, latest func() *protocol.Listing) {
	queries := make(chan query)
	go r.socket.receive(func(message *dns.Msg, from netip.AddrPort) {
		select {
		case queries <- query{message, from}:
		case <-ctx.Done():
		}
	})
	for {
		select {
		case q := <-queries:
			r.answer(q)
		case <-r.changed:
			r.update(latest())
		case <-r.due:
			r.multicast()
		case <-ctx.Done():
			r.withdraw()
			_ = r.socket.Close()
			return
		}
	}
}

func (r *responder) update(room *protocol.Listing) {
	if !room.Settings.Listed {
		r.withdraw()
		return
	}
	r.room = room
	r.owe(announcements)
}

// withdraw says goodbye for a room that was listed (RFC 6762, 10.1).
func (r *responder) withdraw() {
	if r.room != nil {
		_ = r.socket.send(r.instance.response(*r.room, goodbyeTTL), group())
	}
	r.room, r.owed, r.due = nil, 0, nil
}

func (r *responder) answer(q query) {
	if q.Response || r.room == nil || !asksFor(q.Msg, r.instance.response(*r.room, multicastTTL).Answer) {
		return
	}
	if q.from.Port() == mdnsPort {
		r.owe(1)
		return
	}
	// A query from any other port is a one-shot query, as released games send (RFC 6762, 6.7).
	response := r.instance.response(*r.room, oneShotTTL)
	response.Id, response.Question = q.Id, q.Question
	_ = r.socket.send(response, q.from)
}

// owe makes sure that at least so many multicasts follow.
func (r *responder) owe(count int) {
	r.owed = max(r.owed, count)
	if r.owed > 0 && r.due == nil {
		wait := shortestWait + rand.N(longestWait-shortestWait)
		r.due = time.After(max(wait, multicastGap-time.Since(r.sentAt)))
	}
}

func (r *responder) multicast() {
	response := r.instance.response(*r.room, multicastTTL)
	for _, record := range response.Answer {
		if header := record.Header(); header.Rrtype != dns.TypePTR { // every room has a PTR of the same name
			header.Class |= cacheFlush
		}
	}
	_ = r.socket.send(response, group())
	r.owed, r.due, r.sentAt = r.owed-1, nil, time.Now()
	r.owe(r.owed)
}
