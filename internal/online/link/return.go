package link

import (
	"errors"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

// How long a link goes on trying to come back to a room that keeps its place.
const (
	// patience is for a server that says nothing, since either side may be asleep or off the network.
	patience = 10 * time.Minute
	// reopenWithin is for a host's computer on which the game is not running.
	reopenWithin = 2 * time.Minute
	// slowRedial is the time between two tries, once the cut has cost the round anyway.
	slowRedial = 2 * time.Second
)

// HostGone is the failure when a room on a player's computer has not come back.
const HostGone i18n.Msg = "The host's game stopped answering, and has not come back"

// Outage is what is known of why a link is Cut.
type Outage int

// The outages.
const (
	// Brief means that nothing has been lost yet.
	Brief Outage = iota
	// Lasting means that the round has been lost, and that the server keeps the player's place.
	Lasting
	// HostAsleep means that the host's computer is asleep, or that either is off the network.
	HostAsleep
	// HostStopped means that the host's computer answers, but that the room is not open there.
	HostStopped
)

// cut is the state of a link's tries at coming back.
type cut struct {
	// lostAt is when the server stops waiting for the seat.
	lostAt time.Time
	// closedAt is when the tries began to find that no room is open at the address. It is zero if the last did not.
	closedAt time.Time
}

// Outage says how a link that is Cut stands.
func (l *Link) Outage() Outage {
	switch {
	case !l.Welcome.Kept:
		return Brief
	case l.Welcome.Hosted && !l.closedAt.IsZero():
		return HostStopped
	case l.advancedTo.Before(l.lostAt):
		return Brief
	case l.Welcome.Hosted:
		return HostAsleep
	}
	return Lasting
}

// SecondsLeft returns how long a link that is Cut has to come back with nothing lost, while
// its Outage is Brief. After that, it is how long the link will go on trying.
func (l *Link) SecondsLeft() int {
	const promised = protocol.MaxLag / 1000
	until := func(t time.Time) int { return max(int((t.Sub(l.advancedTo)+time.Second-1)/time.Second), 0) }
	if l.Outage() == Brief {
		return min(until(l.lostAt), promised)
	}
	return until(l.deadline())
}

// deadline returns when a link that is Cut gives up.
func (l *Link) deadline() time.Time {
	switch {
	case !l.Welcome.Kept:
		return l.lostAt
	case l.closedAt.IsZero():
		return l.giveUpAt
	case l.Welcome.Hosted:
		return l.closedAt.Add(reopenWithin)
	case l.closedAt.Before(l.lostAt):
		return l.lostAt
	}
	return l.closedAt.Add(seatKept) // a server's rooms end with its process
}

// beginCut starts the tries at coming back.
func (l *Link) beginCut(now time.Time) {
	// The seat is kept from the last message on. A longer gap than silence means that this program slept.
	l.cut = cut{lostAt: now.Add(seatKept - min(now.Sub(l.heardAt), silence))}
	l.state, l.giveUpAt = Cut, now.Add(patience)
}

// noteTry takes in why a try at coming back has failed.
func (l *Link) noteTry(failure *Failure, now time.Time) {
	switch {
	case failure.Message != NothingListening && failure.Message != RoomClosed && !l.mayReopen(failure):
		l.closedAt = time.Time{}
	case l.closedAt.IsZero():
		l.closedAt = now
	}
}

// mayReopen reports whether a failure says that the host's game runs again, and has yet to open the room.
func (l *Link) mayReopen(failure *Failure) bool {
	refusal, ok := errors.AsType[*protocol.Refusal](failure.Cause)
	return ok && refusal.Reason == protocol.NoSuchRoom && l.Welcome.Hosted
}

// excuseSleep gives a link that is Cut back the time for which this program did not run.
func (l *Link) excuseSleep(gap time.Duration, now time.Time) {
	if l.state == Cut && gap > silence {
		l.giveUpAt, l.closedAt = now.Add(patience), time.Time{}
	}
}

func (l *Link) redialIsDue(now time.Time) bool {
	pause := redialAfter
	if now.After(l.lostAt) {
		pause = slowRedial
	}
	return l.conn == nil && now.Sub(l.dialledAt) >= pause
}

func (l *Link) giveUp() {
	if l.Welcome.Hosted {
		l.end(&Failure{Message: HostGone})
	} else {
		l.end(&Failure{Message: ServerGone})
	}
}

// Dialled returns the invite by which the link itself reaches the room. Its token is to be sent nowhere else.
func (l *Link) Dialled() protocol.Invite {
	if l.invite.Direct() {
		return l.invite
	}
	return protocol.Invite{Server: l.server, Code: l.Welcome.Code}
}

// serverName is the server as the link knows it, for a [protocol.Proof].
func (l *Link) serverName() string {
	if l.invite.Direct() {
		return l.invite.Fingerprint.Name()
	}
	return l.server
}
