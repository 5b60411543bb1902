package online

import (
	"context"
	"reflect"
	"slices"

	"minofall/internal/base/job"
	"minofall/internal/online/client"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
	"minofall/internal/view/ui"
)

// settleTime is how many milliseconds a value must stay the same before the room is told of it.
const settleTime = 400

// Target is a room to join, or one to open.
type Target struct {
	// Invite has no Code for a new room, and no Server for one on this computer.
	protocol.Invite
	Create *protocol.Configure
	// warning is shown on arrival.
	warning string
}

// Session is the player's stay in one room, with the server if they host it. The program pumps it
// whichever screen is on top. None of its methods waits.
type Session struct {
	// Link is nil while the player's own server starts. It never is once the Room screen has opened.
	*client.Link

	env    *ui.Env
	deps   Deps
	target Target

	// run follows Link.Match, and is nil while that is.
	run *matchRun

	starting *job.Job[*host.Server]
	// host is the player's own server, and err says why there is none.
	host *host.Server
	err  error

	// delayed is the changes that have not been sent, and sendAt is when they will be, by Env.Now.
	delayed []protocol.Message
	sendAt  int
	// described is what the local network was last told.
	described protocol.Listing
	loggedAs  client.State
}

// NewSession starts on the way to a room. The player's own server waits for previous to close, if
// that is not nil, so that the last session has given up the port.
func NewSession(env *ui.Env, deps Deps, target Target, previous <-chan struct{}) *Session {
	s := &Session{env: env, deps: deps, target: target}
	if target.Server != "" {
		s.connect(target.Server)
		return s
	}
	listen, announce, log := deps.Choice.Listen, deps.Choice.Discovery, env.Log
	s.starting = job.Start(env.Jobs, func(context.Context) (*host.Server, error) {
		if previous != nil {
			<-previous
		}
		return host.Start(host.Options{Listen: listen, Announce: announce, Log: log})
	})
	return s
}

func (s *Session) connect(server string) {
	choice := s.deps.Choice
	hello := protocol.Hello{Name: choice.Name, Identity: choice.Identity, Code: s.target.Code, Create: s.target.Create}
	options := client.LinkOptions{Wake: s.deps.Wake, Clock: s.deps.Network.Clock, Dial: s.deps.Network.Dial}
	s.Link = client.Connect(protocol.Invite{Server: server}, hello, options)
}

// Pump lets time pass, and acts on what the server has sent.
func (s *Session) Pump(ms int) {
	if result, ok := s.starting.Take(); ok {
		s.host, s.err = result.Value, result.Err
		if s.err == nil {
			s.connect(s.host.Local)
		}
	}
	if s.Link == nil {
		return
	}
	s.Link.Pump(ms)
	s.followMatch()
	if s.env.Now >= s.sendAt {
		s.sendDelayed()
	}
	if s.Notice != "" {
		s.env.Warn(s.env.Tr(s.Notice.Message()))
		s.Notice = ""
	}
	if s.host != nil && s.State() == client.Joined {
		if listing := s.listing(); listing != s.described {
			s.described = listing
			s.host.Describe(listing)
		}
	}
	s.logState()
}

func (s *Session) logState() {
	if s.State() == s.loggedAs {
		return
	}
	s.loggedAs = s.State()
	switch s.loggedAs {
	case client.Joined:
		s.env.Log.Info("in room", "invite", s.Invite().String())
	case client.Cut:
		s.env.Log.Info("connection cut")
	default:
		if failure := s.Failure(); failure != nil {
			s.env.Log.Info("connection ended", "reason", failure.Message, "cause", failure.Cause)
		}
	}
}

func (s *Session) listing() protocol.Listing {
	listing := protocol.Listing{Code: s.Welcome.Code, Settings: s.Room.Settings, Playing: s.Room.Playing}
	for _, m := range s.Room.Members {
		if m.ID == s.Room.Host {
			listing.Host = m.Name
		}
		if !m.Watching {
			listing.Players++
		}
	}
	return listing
}

// Idle returns how many milliseconds can pass before Pump is due.
func (s *Session) Idle() int {
	switch {
	case s.Link == nil:
		return protocol.PingEvery
	case len(s.delayed) > 0 && s.InRoom():
		return ui.Clamp(s.sendAt-s.env.Now, 0, s.Link.Idle())
	default:
		return s.Link.Idle()
	}
}

// Invite returns the invite by which others reach the room.
func (s *Session) Invite() protocol.Invite {
	if s.host != nil {
		return protocol.Invite{Server: s.host.Status().Invite.Server, Code: s.Welcome.Code}
	}
	return s.Link.Invite()
}

// HostsOthers reports whether leaving would close the room on other people.
func (s *Session) HostsOthers() bool { return s.host != nil && s.hasCompany() }

func (s *Session) hasCompany() bool {
	isOtherPerson := func(m protocol.Member) bool { return m.Strength == 0 && m.ID != s.Welcome.Member }
	return s.Link != nil && s.State() != client.Ended && slices.ContainsFunc(s.Room.Members, isOtherPerson)
}

// failure returns why the session has ended, translated, or "" if it has not.
func (s *Session) failure() string {
	switch {
	case s.err != nil:
		return s.env.Trf("This computer cannot host: {{.}}", ui.Printable(s.err.Error()))
	case s.Link != nil && s.Failure() != nil:
		return s.env.Tr(s.Failure().Message)
	default:
		return ""
	}
}

// SetReady says whether the player wants the next match to start, with their handling as it now is.
func (s *Session) SetReady(ready bool) {
	s.request(&protocol.Ready{Ready: ready, Handling: *s.deps.Handling})
}

// request sends a message after any delayed changes, which might otherwise undo it.
func (s *Session) request(m protocol.Message) {
	s.sendDelayed()
	s.Send(m)
}

// sendSoon sends a change in place of any other of its type, once the player has stopped changing things.
// A held key therefore sends one message, and not one for each repeat.
func (s *Session) sendSoon(m protocol.Message) {
	sameType := func(other protocol.Message) bool { return reflect.TypeOf(other) == reflect.TypeOf(m) }
	s.delayed, s.sendAt = append(slices.DeleteFunc(s.delayed, sameType), m), s.env.Now+settleTime
}

// sendDelayed sends the changes, or keeps them while the connection is lost.
func (s *Session) sendDelayed() {
	if s.InRoom() {
		for _, m := range s.delayed {
			s.Send(m)
		}
		s.delayed = nil
	}
}

// Close leaves the room, and stops the player's own server. The channel is closed when both are done.
func (s *Session) Close() <-chan struct{} {
	var told <-chan struct{}
	if s.Link != nil {
		told = s.Link.Close()
		s.run.file()
	}
	done, host, starting := make(chan struct{}), s.host, s.starting
	go func() {
		defer close(done)
		if told != nil {
			<-told
		}
		starting.Wait()
		if late, ok := starting.Take(); ok {
			host = late.Value
		}
		if host != nil {
			host.Close()
		}
	}()
	return done
}
