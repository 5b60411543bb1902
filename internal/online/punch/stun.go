package punch

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"time"

	"github.com/pion/stun/v3"

	"minofall/internal/online/protocol"
)

const (
	// askWithin bounds the look-up of a STUN server's name and its answer. Its other address has otherWithin.
	askWithin, otherWithin = 3 * time.Second, time.Second
	// resendAfter is the first wait for an answer. Each later one is twice as long.
	resendAfter = 250 * time.Millisecond
	// keepAliveEvery is well within the 30 seconds after which many routers forget a mapping.
	keepAliveEvery = 15 * time.Second
	largestPacket  = 1500
)

// Why a public address is not known.
var (
	ErrSilent = errors.New("the STUN server did not answer")
	ErrWrong  = errors.New("the STUN server gave no public address")
)

// Mapping is how the internet sees a socket.
type Mapping struct {
	At  netip.AddrPort
	NAT protocol.NAT
}

// request is a question that has been sent to a STUN server.
type request struct {
	to     netip.AddrPort
	answer chan *stun.Message
}

// Ask asks a STUN server, given as a host and a port, for the socket's public address. It takes up to four seconds.
// An error wraps [ErrSilent] or [ErrWrong].
//
// Only a second destination can prove a router symmetric, and the only one that
// the player has agreed to is the other address that this server may name.
func (s *Socket) Ask(ctx context.Context, server string) (Mapping, error) {
	first, cancel := context.WithTimeout(ctx, askWithin)
	defer cancel()
	at, err := resolve(first, server)
	if err != nil {
		return Mapping{}, fmt.Errorf("%w: %w", ErrSilent, err)
	}
	public, other, err := s.bind(first, at)
	if err != nil {
		return Mapping{}, err
	}
	mapping := Mapping{At: public}
	if public.Port() != s.Addr().Port() {
		mapping.NAT = protocol.NATChangesPort
	}
	if other == at || !isPlausible(other, at) {
		return mapping, nil
	}
	second, cancel := context.WithTimeout(ctx, otherWithin)
	defer cancel()
	again, _, err := s.bind(second, other)
	switch {
	case err != nil:
	case again != public:
		mapping.NAT = protocol.NATSymmetric
	case other.Addr() != at.Addr(): // some routers pick a port for each address, whatever its port
		mapping.NAT = protocol.NATPlain
	}
	return mapping, nil
}

// Watch asks until ctx ends, often enough to keep the router's mapping alive. It reports the first
// outcome, and then each change. One lost answer is no change.
func (s *Socket) Watch(ctx context.Context, server string, report func(Mapping, error)) {
	s.watch(ctx, server, time.Tick(keepAliveEvery), report)
}

func (s *Socket) watch(ctx context.Context, server string, due <-chan time.Time, report func(Mapping, error)) {
	var known Mapping
	for first := true; ; first = false {
		mapping, err := s.Ask(ctx, server)
		if err != nil && known.At.IsValid() {
			mapping, err = s.Ask(ctx, server)
		}
		if ctx.Err() != nil {
			return
		}
		// Without the other address's answer, less is known of the same mapping.
		lessKnown := mapping.At == known.At && mapping.NAT == protocol.NATChangesPort
		if first || (mapping != known && !lessKnown) {
			known = mapping
			report(mapping, err)
		}
		select {
		case <-due:
		case <-ctx.Done():
			return
		}
	}
}

func resolve(ctx context.Context, server string) (netip.AddrPort, error) {
	host, portText, err := net.SplitHostPort(server)
	if err != nil {
		return netip.AddrPort{}, err
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return netip.AddrPort{}, err
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip4", host)
	if err != nil {
		return netip.AddrPort{}, err
	}
	return netip.AddrPortFrom(ips[0].Unmap(), uint16(port)), nil
}

// isPlausible reports whether an address may be believed from a server. One on the internet cannot name a private one.
func isPlausible(named, server netip.AddrPort) bool {
	ip, from := named.Addr(), server.Addr()
	return ip.Is4() && protocol.IsDialable(named) &&
		(!protocol.IsPrivate(ip) || protocol.IsPrivate(from)) && (!ip.IsLoopback() || from.IsLoopback())
}

// bind makes one binding request, and returns the socket's address and the server's other one, if it names any.
func (s *Socket) bind(ctx context.Context, server netip.AddrPort) (public, other netip.AddrPort, err error) {
	answer, err := s.exchange(ctx, server)
	if err != nil {
		return public, other, fmt.Errorf("%w: %w", ErrSilent, err)
	}
	var mapped stun.XORMappedAddress
	if answer.Type == stun.BindingSuccess && mapped.GetFrom(answer) == nil {
		public = addrPortOf(&net.UDPAddr{IP: mapped.IP, Port: mapped.Port})
	}
	if !isPlausible(public, server) {
		return public, other, ErrWrong
	}
	var named stun.OtherAddress
	if named.GetFrom(answer) == nil {
		other = addrPortOf(&net.UDPAddr{IP: named.IP, Port: named.Port})
	}
	return public, other, nil
}

func (s *Socket) exchange(ctx context.Context, server netip.AddrPort) (*stun.Message, error) {
	question, err := stun.Build(stun.TransactionID, stun.BindingRequest)
	if err != nil {
		return nil, err
	}
	waiting := request{server, make(chan *stun.Message, 1)}
	s.mu.Lock()
	s.requests[question.TransactionID] = waiting
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.requests, question.TransactionID)
	}()
	for wait := resendAfter; ; wait *= 2 {
		if err := s.send(question.Raw, server); err != nil {
			return nil, err
		}
		select {
		case answer := <-waiting.answer:
			return answer, nil
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// readAnswers passes each STUN answer to its request, until the socket closes. It drops any other packet.
func (s *Socket) readAnswers() {
	packet := make([]byte, largestPacket)
	for {
		n, from, err := s.transport.ReadNonQUICPacket(context.Background(), packet)
		if err != nil {
			return
		}
		answer := new(stun.Message)
		if stun.Decode(packet[:n], answer) != nil {
			continue
		}
		s.mu.Lock()
		if waiting, ok := s.requests[answer.TransactionID]; ok && waiting.to == addrPortOf(from) {
			delete(s.requests, answer.TransactionID)
			waiting.answer <- answer
		}
		s.mu.Unlock()
	}
}
