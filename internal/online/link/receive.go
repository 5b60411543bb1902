package link

import (
	"errors"
	"slices"
	"strings"
	"time"

	"minofall/internal/online/protocol"
)

func (l *Link) receiveWaiting(now time.Time) {
	l.backlog = false
	for range maxPerPump {
		if l.conn == nil {
			return
		}
		message, err := l.conn.Next()
		if message != nil {
			now = l.options.Clock()
			l.heardAt, l.otherPort, l.nearby = now, "", false
			err = l.receiveOne(message, now)
		} else if err == nil {
			return
		}
		if err != nil {
			l.connectionEnded(failureOf(err), now)
		}
	}
	l.backlog = true
	l.options.Wake()
}

func (l *Link) receiveOne(message protocol.Message, now time.Time) error {
	// A message may set the match's clock. If the program has just stalled, the next Pump would add the stall to that.
	if due := l.due(now); due > maxLost {
		if err := l.advanceBy(due); err != nil {
			return err
		}
	}
	if redirect, ok := message.(*protocol.Redirect); ok && !l.InRoom() {
		return l.redirect(redirect.Server, now)
	}
	if err := l.Receive(message); err != nil {
		return err
	}
	if l.InRoom() && l.Self() != nil {
		l.state, l.redirects, l.search = Joined, 0, Search{}
	}
	return nil
}

func (l *Link) redirect(server string, now time.Time) error {
	if l.invite.Direct() { // only the host's own key is trusted
		return &Failure{Message: Damaged}
	}
	l.redirects++
	if l.redirects > maxRedirects {
		return &Failure{Message: RedirectLoop}
	}
	if strings.HasPrefix(l.server, "wss:") && !strings.HasPrefix(server, "wss:") {
		return &Failure{Message: Unencrypted}
	}
	l.hangUp()
	l.server = server
	l.dial(now)
	return nil
}

// connectionEnded acts on the end of a connection. A client that has had a seat tries to come back to it.
func (l *Link) connectionEnded(failure *Failure, now time.Time) {
	switch {
	case l.StartAfresh(failure):
		l.hangUp()
		l.dial(now)
	case l.state == Connecting:
		l.connectFailed(failure, now)
	case !worthRetrying(failure, l.InRoom()) && !l.mayReopen(failure):
		l.end(failure)
	case l.state == Joined:
		l.hangUp()
		l.beginCut(now)
	default:
		l.hangUp()
		l.noteTry(failure, now)
	}
}

// worthRetrying reports whether dialling again may succeed. It may after most failures, because during
// a cut something else, such as a proxy's error page, may answer in the server's place.
func worthRetrying(failure *Failure, welcomed bool) bool {
	if refusal, ok := errors.AsType[*protocol.Refusal](failure.Cause); ok {
		busy := []protocol.Reason{
			protocol.TooMany, protocol.TooManyCodes, protocol.ServerFull, protocol.NoDirectory, protocol.Silent,
		}
		return slices.Contains(busy, refusal.Reason) && !welcomed
	}
	return failure.Message != Damaged && failure.Message != RedirectLoop && failure.Message != Unencrypted
}

func (l *Link) checkDeadlines(now time.Time) {
	if l.conn != nil && l.state != Connecting && now.Sub(l.heardAt) > l.silenceAllowed() {
		l.connectionEnded(&Failure{Message: TimedOut}, now)
	}
	switch {
	case l.state == Connecting && !now.Before(l.giveUpAt):
		l.end(&Failure{Message: TimedOut})
	case l.otherPort != "" && now.Sub(l.dialledAt) >= connectWithin/2,
		l.nearby && now.Sub(l.dialledAt) >= answerWithin:
		l.connectFailed(&Failure{Message: TimedOut}, now)
	case l.state == Cut && !now.Before(l.deadline()):
		l.giveUp()
	case l.state == Cut && l.redialIsDue(now):
		l.dial(now)
	}
}

// silenceAllowed returns how long a connection may be silent. A new one takes up to four round trips to be welcomed.
func (l *Link) silenceAllowed() time.Duration {
	if l.InRoom() {
		return silence
	}
	return time.Second + 4*time.Duration(max(l.Ping(l.Welcome.Member), 250))*time.Millisecond
}
