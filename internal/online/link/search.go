package link

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch"
)

// The stages of a search for a host, from its start.
const (
	// askAfter spares the STUN server when the host answers at once.
	askAfter = time.Second
	// answerWithin is how long a host on the local network has, and when a reply code is shown.
	answerWithin = 3 * time.Second
	// outsideWithin is how long a host on the internet has, if no reply code can follow.
	outsideWithin = 6 * time.Second
	// adviseAfter leaves time to read a reply code aloud, and replyWithin to send it to a friend who is busy.
	adviseAfter, replyWithin = 30 * time.Second, 10 * time.Minute

	reviewEvery = 250 * time.Millisecond
)

// Why a room on a player's computer was not reached.
const (
	OtherNetwork  i18n.Msg = "Nobody answers. This invite works only on the host's own network. Ask for one for the internet"
	NeedsInternet i18n.Msg = "The host is not on this network, so this invite needs the internet"
	WrongKey      i18n.Msg = "What answered is not the host who made this invite. Ask for a new one"
	RoomClosed    i18n.Msg = "The room has closed, or its address has changed. Ask for a new invite"
	HostSilent    i18n.Msg = "The host does not answer. If the room is open, try hosting yourself, or use a server"
	HostSymmetric i18n.Msg = "The host's router lets nobody in. Try hosting yourself, or use a server"
	OwnSymmetric  i18n.Msg = "Your router is one that a reply code cannot get through. Try hosting yourself, or use a server"
	NoSTUN        i18n.Msg = "The host needs a reply code, and no STUN server is set to make one. Set one, host yourself, or use a server"
	STUNSilent    i18n.Msg = "The STUN server gave no address for a reply code. Set another, host yourself, or use a server"

	// These follow a reply code that has not worked, when no router is known to be symmetric.
	HostMayBeSymmetric i18n.Msg = "If the host has entered the code, their router may be in the way. Try hosting yourself, or use a server"
	OwnMayBeSymmetric  i18n.Msg = "If the host has entered the code, your router may be in the way. Try hosting yourself, or use a server"
)

// Search is how the search for a host stands.
type Search struct {
	// Active says that the search goes on, and will end by itself.
	Active bool
	// Reply is the code for the host to enter, or "".
	Reply string
	// Advice says why the reply code will not work, or has not so far, and what would. It may be "".
	Advice i18n.Msg
}

// Searcher is a [Conn] that looks for a host among an invite's addresses.
type Searcher interface{ Search() Search }

// search tries all of a host's addresses together.
type search struct {
	*direct
	offersReply bool
	report      func(Search)

	addresses []protocol.Address
	// failed holds each address's latest error.
	failed map[protocol.Address]error
	// own is what the STUN server has said. Both of its fields are zero until then.
	own ownAddress
}

type ownAddress struct {
	punch.Mapping
	err error
}

// run returns the first connection whose key is the invite's.
func (s *search) run(ctx context.Context) (net.Conn, *Failure) {
	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	s.addresses, s.failed = s.allowed(), map[protocol.Address]error{}
	attempts, owns := make(chan attempt), make(chan ownAddress)
	for _, address := range s.addresses {
		helpers.Go(func() { s.keepTrying(ctx, address, attempts) })
	}
	if s.mayReply() {
		helpers.Go(func() { s.watchOwnAddress(ctx, owns) })
	}
	started, review := time.Now(), time.Tick(reviewEvery)
	for reported := (Search{Active: true}); ; {
		news, failure := s.judge(time.Since(started))
		if failure != "" {
			return nil, &Failure{failure, s.causes()}
		}
		if news != reported {
			reported = news
			s.report(news)
		}
		select {
		case tried := <-attempts:
			if tried.err == nil {
				return tried.conn, nil
			}
			s.failed[tried.address] = tried.err
		case own := <-owns:
			if own.err == nil || !s.own.At.IsValid() { // the dialling keeps a known address alive
				s.own = own
			}
		case <-review:
		case <-ctx.Done():
			return nil, &Failure{TimedOut, ctx.Err()}
		}
	}
}

func (s *search) hasUDP() bool {
	return slices.ContainsFunc(s.addresses, func(a protocol.Address) bool { return a.Kind == protocol.UDP })
}

// mayReply reports whether a reply code is worth making.
func (s *search) mayReply() bool {
	return s.offersReply && s.hasUDP() && s.options.STUN != "" && s.invite.NAT != protocol.NATSymmetric
}

func (s *search) watchOwnAddress(ctx context.Context, owns chan<- ownAddress) {
	report := func(mapping punch.Mapping, err error) {
		if err == nil { // the host would refuse a code that names a private address
			_, err = protocol.ParseReply(protocol.Reply(mapping).Spell(s.invite.Code), s.invite)
		}
		select {
		case owns <- ownAddress{mapping, err}:
		case <-ctx.Done():
		}
	}
	select {
	case <-time.After(askAfter):
	case <-ctx.Done():
		return
	}
	socket, err := s.udp()
	if err != nil {
		report(punch.Mapping{}, err)
		return
	}
	socket.Watch(ctx, s.options.STUN, report)
}

// judge returns how a search stands after some time, or why it has failed.
func (s *search) judge(elapsed time.Duration) (Search, i18n.Msg) {
	news := Search{Active: true}
	// Another key at a private address may be a neighbour's, but on the internet it is where the host should be.
	replaced := s.metWrongKey(protocol.Address.Outside)
	if !s.mayReply() || s.own.err != nil || replaced {
		within := answerWithin
		if !replaced && slices.ContainsFunc(s.addresses, protocol.Address.Outside) {
			within = outsideWithin
		}
		if elapsed >= within || (len(s.failed) == len(s.addresses) && (!s.hasUDP() || replaced)) {
			return Search{}, s.whyUnreached()
		}
		return news, ""
	}
	if elapsed >= replyWithin {
		return Search{}, s.advice()
	}
	if elapsed >= answerWithin && s.own.At.IsValid() {
		news.Reply = protocol.Reply(s.own.Mapping).Spell(s.invite.Code)
		if elapsed >= adviseAfter || s.own.NAT == protocol.NATSymmetric {
			news.Advice = s.advice()
		}
	}
	return news, ""
}

func (s *search) metWrongKey(where func(protocol.Address) bool) bool {
	return slices.ContainsFunc(s.addresses, func(a protocol.Address) bool {
		return where(a) && errors.Is(s.failed[a], errWrongKey)
	})
}

// whyUnreached explains a search that ends with no reply code.
func (s *search) whyUnreached() i18n.Msg {
	refused := func(a protocol.Address) bool {
		onThisComputer := a.At.Addr().IsLoopback()
		return (a.Outside() || onThisComputer) && a.Kind != protocol.UDP && s.failed[a] != nil &&
			requestFailure(nil, s.failed[a]).Message == NothingListening
	}
	switch {
	case len(s.addresses) < len(s.invite.Addresses()):
		return NeedsInternet
	case s.metWrongKey(func(protocol.Address) bool { return true }):
		return WrongKey
	case s.invite.NAT == protocol.NATSymmetric:
		return HostSymmetric
	case s.own.err != nil:
		return STUNSilent
	case s.hasUDP():
		return NoSTUN
	case slices.ContainsFunc(s.addresses, refused):
		return RoomClosed
	case !s.invite.HasOutside():
		return OtherNetwork
	}
	return HostSilent
}

// advice explains a reply code that has not worked. It claims no more than is known.
func (s *search) advice() i18n.Msg {
	switch {
	case s.own.NAT == protocol.NATSymmetric:
		return OwnSymmetric
	case s.own.NAT == protocol.NATChangesPort:
		return OwnMayBeSymmetric
	case s.invite.NAT == protocol.NATChangesPort:
		return HostMayBeSymmetric
	}
	return HostSilent
}

func (s *search) causes() error {
	causes := []error{s.own.err}
	for _, address := range s.addresses {
		causes = append(causes, s.failed[address])
	}
	return errors.Join(causes...)
}
