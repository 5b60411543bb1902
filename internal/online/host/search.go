package host

import (
	"context"
	"errors"
	"iter"
	"net/netip"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/miekg/dns"

	"minofall/internal/base/i18n"
)

// search asks each network for its rooms in two ways. A question from port 5353 is answered by multicast, which
// desktop firewalls let in. A one-shot question is answered by unicast, which is all that released games send.
type search struct {
	answers chan answer

	networks []network
	sockets  []*socket
	stop     context.CancelFunc
	// rounds counts the questions since the networks changed.
	rounds int
	// joined counts the sockets that are in the group.
	joined int
	// heardGroup says that multicast came in since the last question. Our own question should, at the least.
	heardGroup atomic.Bool
	// silentRounds is how many rounds in a row none did.
	silentRounds int
}

// ask sends a round's questions, and returns what to say if no room is found.
func (s *search) ask(ctx context.Context) i18n.Msg {
	all := networks() // read each time, as a cable may have been plugged in
	if len(all) == 0 {
		s.close()
		return NoNetwork
	}
	usable := multicastNetworks(all)
	if !slices.EqualFunc(usable, s.networks, network.equal) {
		s.rounds, s.silentRounds = 0, 0
		s.open(ctx, usable)
	} else if s.joined == 0 {
		s.open(ctx, usable) // the port may have come free
	}
	s.rounds++
	s.silentRounds++
	if s.heardGroup.Swap(false) {
		s.silentRounds = 0
	}

	sent, forbidden := false, false
	for _, socket := range s.sockets {
		err := socket.send(question(), group())
		sent, forbidden = sent || err == nil, forbidden || errors.Is(err, os.ErrPermission)
	}
	switch {
	case !sent && forbidden:
		return Firewalled
	case !sent:
		return NoMulticast
	case s.rounds <= patience:
		return ""
	case s.joined == 0:
		return PortTaken
	case s.silentRounds > maxMissed:
		return Firewalled
	}
	return NoAnswer
}

// open replaces the sockets. Either kind is of use without the other.
func (s *search) open(ctx context.Context, usable []network) {
	s.close()
	ctx, s.stop = context.WithCancel(ctx)
	s.networks = usable
	for _, n := range usable {
		if socket, err := openOneShot(n); err == nil {
			s.sockets = append(s.sockets, socket)
			go socket.receive(func(message *dns.Msg, _ netip.AddrPort) { s.pass(ctx, message, n) })
		}
		if socket, err := joinGroup(n); err == nil {
			s.sockets = append(s.sockets, socket)
			s.joined++
			go socket.receive(func(message *dns.Msg, _ netip.AddrPort) {
				s.heardGroup.Store(true)
				s.pass(ctx, message, n)
			})
		}
	}
}

// pass hands a message to listen, if it is about a room.
func (s *search) pass(ctx context.Context, message *dns.Msg, n network) {
	if heard, ok := answerOf(message, n); ok {
		select {
		case s.answers <- heard:
		case <-ctx.Done():
		}
	}
}

// listen yields the answers of a round as they come, and ends with the round.
func (s *search) listen(ctx context.Context, round time.Duration) iter.Seq[answer] {
	return func(yield func(answer) bool) {
		ctx, cancel := context.WithTimeout(ctx, round)
		defer cancel()
		for range maxAnswers {
			select {
			case heard := <-s.answers:
				if !yield(heard) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
		<-ctx.Done()
	}
}

func (s *search) close() {
	if s.stop != nil {
		s.stop()
	}
	for _, socket := range s.sockets {
		_ = socket.Close()
	}
	s.networks, s.sockets, s.joined = nil, nil, 0
}
