// Package link carries a room's client over the network: by WebSocket to a server, or by TLS or QUIC to a room on
// a player's computer. It reconnects after a cut (a lost connection), and explains each failure to the player.
package link

import (
	"cmp"
	"math"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
)

const (
	// connectWithin bounds the first connection, from the look-up of the name to the room's description.
	connectWithin = 10 * time.Second
	// silence is how long a server that pings may say nothing before the connection counts as cut.
	silence = 5 * protocol.PingEvery * time.Millisecond / 2
	// seatKept is how long the server waits for a client that it does not hear.
	seatKept = (protocol.MaxLag + protocol.PingEvery) * time.Millisecond
	// redialAfter is the least time between two tries at coming back.
	redialAfter = 250 * time.Millisecond

	maxRedirects = 3
	// maxPerPump is the most messages that one call of Pump acts on.
	maxPerPump = 128
	// maxLost is how many milliseconds the caller's clock may fall behind real time before Pump catches up.
	maxLost = 100
)

// Conn is one connection to a server. None of its methods blocks.
type Conn interface {
	// Send queues a message, even while the connection is still being made.
	Send(message []byte)
	// Next returns the oldest message that has come, or nil if none waits. An error follows the last
	// message. A [*Failure] says why the connection ended; any other error counts as [ServerGone].
	Next() (protocol.Message, error)
	// Close ends the connection after what has been queued, or gives that up within a second.
	// The channel is closed once it has.
	Close() <-chan struct{}
}

// Options is what a link needs from its program. Each field may be left out.
type Options struct {
	// Wake is called, from any goroutine, when there is something for Pump to do.
	Wake func()
	// Clock is real time, [time.Now] by default.
	Clock func() time.Time
	// Dial starts a connection to a server's URL, and is [DialWebSocket] by default.
	// If it is set, it also gets a Direct invite, as its link.
	Dial func(server string, wake func()) Conn
	// Internet allows a Direct invite's outside addresses, and STUN. Without it, a host who
	// is not found nearby gives [NeedsInternet]. A server's URL is dialled either way.
	Internet bool
	// STUN is the host and port at which to ask for a reply code's address. If it is "", nobody is asked.
	STUN string
	// Identity is the player's key. Without one, their place is kept only through a short cut.
	Identity *protocol.Identity
}

// State is the stage that a link's connection has reached.
type State int

// The states. A link goes between Joined and Cut any number of times.
const (
	Connecting State = iota
	// Joined means that the server has accepted the client and described the room.
	Joined
	// Cut means that the link is trying to come back. A match plays on.
	Cut
	Ended
)

// Link carries a [client.Client] over the network, for a loop that must never wait. It follows redirects,
// and comes back after a cut. Only one goroutine may use it.
type Link struct {
	*client.Client

	options Options
	// invite is the one that the link began with, and server is the URL in use, which a redirect changes.
	invite protocol.Invite
	server string
	// direct is nil unless the link itself looks for a host.
	direct *direct
	search Search
	// neededReply says that the host was once out of reach for long enough that a reply code was shown.
	neededReply bool
	// nearby says that the server has a private address, and has not been heard from.
	nearby bool
	// otherPort is the URL to try if no server is found at the first, or "".
	otherPort string
	state     State
	failure   *Failure

	// conn is nil between two tries.
	conn      Conn
	closed    <-chan struct{}
	redirects int
	// heardAt is the time of the connection's latest message, or of its start.
	dialledAt, heardAt time.Time
	// giveUpAt applies while the link is Connecting or Cut.
	giveUpAt time.Time
	cut
	// advancedTo is the real time that the client has reached.
	advancedTo time.Time
	// backlog says that Pump left messages unread.
	backlog bool
}

// Connect starts to take a Hello to an invite's room. It returns at once. The invite's code, if it has one,
// replaces the Hello's. For a new room, the invite has only a server's URL, as [protocol.ParseServer] gives it.
func Connect(invite protocol.Invite, hello protocol.Hello, options Options) *Link {
	if options.Wake == nil {
		options.Wake = func() {}
	}
	if options.Clock == nil {
		options.Clock = time.Now
	}
	hello.Code = cmp.Or(invite.Code, hello.Code)
	now := options.Clock()
	l := &Link{
		Client: client.NewClient(hello), options: options, invite: invite, server: invite.Server,
		advancedTo: now, giveUpAt: now.Add(connectWithin),
	}
	switch {
	case invite.Direct() && options.Dial == nil:
		l.direct = newDirect(invite, options)
	case invite.Direct():
		l.server = invite.Link()
	case hello.Code != "":
		l.otherPort, l.nearby = onDefaultPort(l.server), isNearby(l.server)
	}
	if options.Dial == nil {
		l.options.Dial = DialWebSocket
	}
	l.dial(now)
	return l
}

// State returns the link's state as of the last Pump.
func (l *Link) State() State { return l.state }

// Failure returns why the link ended. It is nil before that, and after Close.
func (l *Link) Failure() *Failure { return l.failure }

// Reply returns the code that the host must enter to let this link in, or back in after a
// long cut. It is "" if there is none. The link keeps dialling meanwhile.
func (l *Link) Reply() string { return l.search.Reply }

// Advice returns why the Reply will not work, or has not so far, and what would. It is "" at first.
func (l *Link) Advice() i18n.Msg { return l.search.Advice }

// Invite returns the invite to the room, once the link has Joined.
func (l *Link) Invite() protocol.Invite {
	if l.Welcome.Server != "" && !l.invite.Direct() {
		return protocol.Invite{Server: l.Welcome.Server, Code: l.Welcome.Code}
	}
	return l.Dialled()
}

// Pump lets time pass, and acts on what has come from the server. It is due after Wake, and after Idle.
//
// ms is the time that has passed by the caller's clock, so that a key lands on its own millisecond. The
// client never runs ahead of real time, and catches up with it if the caller falls behind, as in a stall.
func (l *Link) Pump(ms int) {
	if l.state == Ended {
		return
	}
	now := l.options.Clock()
	l.excuseSleep(now.Sub(l.advancedTo), now)
	if due := l.due(now); ms > due || due-ms > maxLost {
		ms = due
	}
	if err := l.advanceBy(ms); err != nil {
		l.end(failureOf(err))
		return
	}
	l.followSearch(now)
	l.receiveWaiting(now)
	l.checkDeadlines(now)
}

// due returns how many milliseconds the client is behind real time.
func (l *Link) due(now time.Time) int { return max(int(now.Sub(l.advancedTo).Milliseconds()), 0) }

func (l *Link) advanceBy(ms int) error {
	l.advancedTo = l.advancedTo.Add(time.Duration(ms) * time.Millisecond)
	return l.Advance(ms)
}

// PumpToNow is Pump for a caller that keeps no time of its own.
func (l *Link) PumpToNow() { l.Pump(math.MaxInt) }

// Idle returns how many milliseconds can pass before Pump is due, if Wake is not called and nobody presses anything.
func (l *Link) Idle() int {
	const whileTrying = 100
	idle := protocol.PingEvery
	switch {
	case l.state == Ended:
		return idle
	case l.backlog:
		return 0
	case l.state != Joined:
		idle = whileTrying
	}
	if l.Match != nil && !l.Match.Complete() {
		return min(idle, l.Match.Idle())
	}
	return idle
}

// Close leaves the room, giving up any match, and ends the link. It returns at once. The channel is closed
// when the server has been told, or within a second; a program waits for that before it exits.
func (l *Link) Close() <-chan struct{} {
	if l.state != Ended {
		if l.conn != nil && !l.InRoom() {
			l.conn.Send(protocol.Encode(&protocol.Leave{})) // the Hello may have been accepted
		}
		l.Leave()
		l.end(nil)
	}
	return l.closed
}

func (l *Link) dial(now time.Time) {
	if l.direct != nil {
		l.conn = l.direct.dial(l.offersReply())
	} else {
		l.conn = l.options.Dial(l.server, l.options.Wake)
	}
	l.dialledAt, l.heardAt = now, now
	if l.options.Identity != nil {
		l.Identify(l.options.Identity, l.serverName())
	}
	l.Connected(l.conn.Send)
}

// offersReply reports whether a search for the host may now wait for a reply code. A router
// that a code has opened closes again during a long cut, and either side's port may change.
func (l *Link) offersReply() bool {
	return l.state == Connecting || (l.state == Cut && l.neededReply && l.Outage() == HostAsleep)
}

// followSearch takes in the news of a search that may offer a reply code. The time to connect runs from its end.
func (l *Link) followSearch(now time.Time) {
	searcher, ok := l.conn.(Searcher)
	if !ok || !l.offersReply() {
		return
	}
	wasActive := l.search.Active
	l.search = searcher.Search()
	l.neededReply = l.neededReply || l.search.Reply != ""
	switch {
	case !wasActive && !l.search.Active:
	case l.state == Connecting:
		l.giveUpAt = now.Add(connectWithin)
	default:
		l.heardAt = now
	}
}

func (l *Link) hangUp() {
	if l.conn != nil {
		l.closed, l.conn = l.conn.Close(), nil
	}
	l.search = Search{}
	l.Disconnected()
}

// end keeps the game so far: the match's journal becomes a whole replay.
func (l *Link) end(failure *Failure) {
	l.hangUp()
	if l.direct != nil {
		l.closed = l.direct.close()
	}
	l.state, l.failure = Ended, failure
	if l.Match != nil {
		l.Match.Abandon()
	}
}
