package link

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

// An invite such as ws://HOST/CODE means port 80, but whoever typed it more likely meant the default port.
// So a link that finds no server on the one tries the other.

// onDefaultPort returns the other URL to try for a server, or "" if there is none.
func onDefaultPort(server string) string {
	u, err := url.Parse(server)
	if err != nil || u.Scheme != "ws" || u.Port() != "" || u.Path != "" {
		return ""
	}
	u.Host = net.JoinHostPort(u.Hostname(), strconv.Itoa(protocol.DefaultPort))
	return u.String()
}

// foundNoServer reports whether a failure leaves it open that a server runs on another port.
func foundNoServer(failure *Failure) bool {
	if _, ok := errors.AsType[*protocol.Refusal](failure.Cause); ok {
		return false
	}
	return slices.Contains([]i18n.Msg{NothingListening, NotAServer, TimedOut, Unreachable}, failure.Message)
}

// isNearby reports whether a server's URL is one that a player's room had in the first releases: a private address.
func isNearby(server string) bool {
	u, err := url.Parse(server)
	if err != nil || u.Scheme != "ws" {
		return false
	}
	ip, err := netip.ParseAddr(u.Hostname())
	return err == nil && protocol.IsPrivate(ip) && !ip.IsLoopback()
}

// explain adds what the invite says about a failure to connect.
func (l *Link) explain(failure *Failure) *Failure {
	refusal, _ := errors.AsType[*protocol.Refusal](failure.Cause)
	switch {
	case l.nearby && foundNoServer(failure):
		return &Failure{OtherNetwork, failure}
	case l.invite.Direct() && refusal != nil && refusal.Reason == protocol.NoSuchRoom:
		return &Failure{RoomClosed, refusal}
	}
	return failure
}

// connectFailed tries the other port if that may help, and otherwise ends the link.
func (l *Link) connectFailed(failure *Failure, now time.Time) {
	if l.otherPort == "" || !foundNoServer(failure) {
		l.end(l.explain(failure))
		return
	}
	l.hangUp()
	l.server, l.otherPort = l.otherPort, ""
	l.dial(now)
}
