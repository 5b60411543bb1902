package server

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"minofall/internal/online/protocol"
)

// Limits is what a server allows. An address is one IPv4 address, or one IPv6 /64.
type Limits struct {
	Rooms, RoomsPerAddress             int
	Connections, ConnectionsPerAddress int
	// Bots is for the whole server, whose rooms share them out.
	Bots int
	// WrongCodes is how many codes that name no room an address may try in a minute.
	WrongCodes int
	// MessageRate and ByteRate are what one connection may send in a second. It may save up for burstSeconds.
	MessageRate, ByteRate int
	// SendQueue is how many bytes may wait for one client.
	SendQueue int
	// HelloTimeout is the time allowed for an HTTP request, and then again for the Hello.
	HelloTimeout time.Duration
}

// DefaultLimits suits one core. A full room can come from one address, and can be all bots.
func DefaultLimits() Limits {
	return Limits{
		Rooms: 1000, RoomsPerAddress: 16, Connections: 2000, ConnectionsPerAddress: 64, Bots: 30, WrongCodes: 20,
		MessageRate: 120, ByteRate: 128 << 10, SendQueue: 1 << 20, HelloTimeout: 5 * time.Second,
	}
}

const (
	// burstSeconds is longer than the longest cut, after which all that was held up arrives at once.
	burstSeconds = protocol.MaxLag/1000 + 2
	// The limit on sockets is twice that on connections, plus spareSockets,
	// so that a client can be told why it is refused.
	spareSockets = 16
	// Beyond maxAddresses, new ones share one set of limits.
	maxAddresses = 1 << 16
)

// resource is something that is counted both for the server and for each address.
type resource int

const (
	socketsOpen resource = iota
	connectionsOpen
	roomsOpen
	resources
)

// usage is how much of the limits is in use.
type usage struct {
	limits               Limits
	maxTotal, maxForEach [resources]int

	mu        sync.Mutex
	total     [resources]int
	addresses map[netip.Prefix]*addressUsage
}

type addressUsage struct {
	held                 [resources]int
	requests, wrongCodes *rate.Limiter
}

func newUsage(l Limits) *usage {
	return &usage{
		limits: l, addresses: map[netip.Prefix]*addressUsage{},
		maxTotal:   [...]int{2*l.Connections + spareSockets, l.Connections, l.Rooms},
		maxForEach: [...]int{2*l.ConnectionsPerAddress + spareSockets, l.ConnectionsPerAddress, l.RoomsPerAddress},
	}
}

// networkOf returns the addresses that count as one with an address.
func networkOf(address netip.Addr) netip.Prefix {
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length always fits
	return network
}

// of returns an address's usage. The caller holds the lock.
func (u *usage) of(address netip.Addr) *addressUsage {
	key := networkOf(address)
	if u.addresses[key] == nil && len(u.addresses) >= maxAddresses {
		key = netip.Prefix{}
	}
	if u.addresses[key] == nil {
		each := u.limits.ConnectionsPerAddress
		u.addresses[key] = &addressUsage{
			requests:   rate.NewLimiter(rate.Limit(each)/4, 4*each+spareSockets),
			wrongCodes: rate.NewLimiter(rate.Limit(u.limits.WrongCodes)/60, u.limits.WrongCodes),
		}
	}
	return u.addresses[key]
}

// take uses one of a resource until release is first called, or returns a refusal.
// The zero address is held only to the server's limit.
func (u *usage) take(r resource, address netip.Addr) (release func(), err error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	switch {
	case u.total[r] >= u.maxTotal[r]:
		return nil, refusal(protocol.ServerFull)
	case address.IsValid() && u.of(address).held[r] >= u.maxForEach[r]:
		return nil, refusal(protocol.TooMany)
	}
	return u.add(r, address), nil
}

// takeAnyway is take for a member who returns: their old connection may still be counted.
func (u *usage) takeAnyway(r resource, address netip.Addr) (release func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.add(r, address)
}

func (u *usage) add(r resource, address netip.Addr) (release func()) {
	a := u.of(address)
	u.total[r]++
	a.held[r]++
	return sync.OnceFunc(func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.total[r]--
		a.held[r]--
	})
}

func (u *usage) inUse(r resource) int {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.total[r]
}

// allowRequest counts a Hello or a request for the list of rooms.
func (u *usage) allowRequest(address netip.Addr) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.of(address).requests.Allow()
}

func (u *usage) mayTryCode(address netip.Addr) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.of(address).wrongCodes.Tokens() >= 1
}

// triedWrongCode counts a wrong room code, even past the limit, so that trying many at once gains nothing.
func (u *usage) triedWrongCode(address netip.Addr) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.of(address).wrongCodes.Reserve()
}

// forgetIdle drops the addresses that hold nothing and whose rate limits have recovered.
func (u *usage) forgetIdle() {
	u.mu.Lock()
	defer u.mu.Unlock()
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	for key, a := range u.addresses {
		if a.held == [resources]int{} && full(a.requests) && full(a.wrongCodes) {
			delete(u.addresses, key)
		}
	}
}

func refusal(reason protocol.Reason) error { return &protocol.Refusal{Reason: reason} }
