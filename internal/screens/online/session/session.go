package session

import (
	"reflect"
	"slices"

	"minofall/internal/base/job"
	"minofall/internal/files/stay"
	"minofall/internal/files/store"
	"minofall/internal/online/client"
	"minofall/internal/online/link"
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
	// Renew gives a room on this computer new keys.
	Renew bool
	// Reopen, if set, is the room on this computer that the last run was killed in.
	Reopen *stay.Note
	// Warning is shown on arrival.
	Warning string
}

// Session is the player's stay in one room, with the server if they host it. The program pumps it
// whichever screen is on top. None of its methods waits.
type Session struct {
	// Link is nil while the player's own server starts. It never is once the Room screen has opened.
	*link.Link

	Env    *ui.Env
	Deps   Deps
	Target Target

	// Hosted is the player's own server, or nil. err says why it could not start.
	Hosted   *Hosted
	starting *job.Job[*Hosted]
	err      error
	// wantsCopy says that the invite is to be copied once it is whole, and visited that the room has been remembered.
	wantsCopy, visited bool

	// delayed is the changes that have not been sent, and sendAt is when they will be, by Env.Now.
	delayed  []protocol.Message
	sendAt   int
	loggedAs link.State
	noted    noted

	// Opened is the latest match whose screen was opened.
	Opened *client.Match
	// ShowsCall says that the screen on top shows a call in the place where a notice would cover it.
	ShowsCall bool
	announced announced
	// left is the latest match that WatchAny has asked to be moved on from.
	left *client.Match
	// played is the terms on which the latest match began.
	played terms

	talk
}

// New starts on the way to a room. The player's own server waits for previous to close, if
// that is not nil, so that the last session has given up the port.
func New(env *ui.Env, deps Deps, target Target, previous <-chan struct{}) *Session {
	s := &Session{Env: env, Deps: deps, Target: target}
	deps.Store.Friends() // read in the background, for the room's ratings
	s.Draft.Limit = protocol.MaxChat
	if target.Server != "" || target.Direct() {
		s.connect(target.Invite)
		return s
	}
	s.starting = s.startHosting(previous)
	return s
}

func (s *Session) connect(invite protocol.Invite) {
	choice, network := s.Deps.Choice, s.Deps.Network
	hello := protocol.Hello{Name: choice.Name, Identity: choice.Identity, Create: s.Target.Create}
	hello.Token = s.Deps.Store.Stay().TokenFor(invite)
	s.Link = link.Connect(invite, hello, link.Options{
		Wake: s.Deps.Wake, Clock: network.Clock, Dial: network.Dial, Internet: choice.JoinInternet, STUN: choice.STUN,
		Identity: s.Deps.Store.Identity(),
	})
}

// Pump lets time pass, and acts on what the server has sent.
func (s *Session) Pump(ms int) {
	if result, ok := s.starting.Take(); ok {
		s.Hosted, s.err = result.Value, result.Err
		if s.err == nil {
			s.connect(protocol.Invite{Server: s.Hosted.Local})
		}
	}
	if s.Link == nil {
		return
	}
	s.Link.Pump(ms)
	if s.Env.Now >= s.sendAt {
		s.SendDelayed()
	}
	if s.Notice == protocol.NewPlace {
		s.mutedIDs = nil // they may now be other people's
	}
	if s.Notice != "" {
		s.Env.Warn(s.Env.Tr(s.Notice.Message()))
		s.Notice = ""
	}
	if s.State() == link.Joined {
		s.noteRoom()
		s.announce()
	}
	s.noteTerms()
	s.noteChat()
	s.copyIfWanted()
	s.logState()
}

// noteRoom tells the local network of the player's own room, and remembers anyone else's.
func (s *Session) noteRoom() {
	room := s.Room.Listing(s.Welcome.Code)
	s.noteStay(room.Host)
	if s.Hosted != nil {
		s.Hosted.describe(room)
	} else if !s.visited {
		s.visited = true
		visit := store.Visit{Address: s.Invite().String(), Code: room.Code, Host: room.Host, At: s.Deps.Now()}
		s.Deps.Store.KeepVisit(visit)
	}
}

func (s *Session) logState() {
	if s.State() == s.loggedAs {
		return
	}
	s.loggedAs = s.State()
	switch s.loggedAs {
	case link.Joined:
		s.Env.Log.Info("in room", "invite", s.Invite().String())
	case link.Cut:
		s.Env.Log.Info("connection cut")
	default:
		if failure := s.Failure(); failure != nil {
			s.Env.Log.Info("connection ended", "reason", failure.Message, "cause", failure.Cause)
		}
	}
}

// Idle returns how many milliseconds can pass before Pump is due.
func (s *Session) Idle() int {
	switch {
	case s.Link == nil:
		return protocol.PingEvery
	case len(s.delayed) > 0 && s.InRoom():
		return ui.Clamp(s.sendAt-s.Env.Now, 0, s.Link.Idle())
	default:
		return min(s.Link.Idle(), s.untilNextSecond())
	}
}

// Invite returns the invite by which others reach the room.
func (s *Session) Invite() protocol.Invite {
	if s.Hosted != nil {
		return s.Hosted.Status().Invite
	}
	return s.Link.Invite()
}

// Again returns the way back into the room, once the session has ended.
func (s *Session) Again() Target {
	if s.Link == nil || s.Hosted != nil || s.Welcome.Code == "" {
		return Target{Invite: s.Target.Invite, Create: s.Target.Create}
	}
	return Target{Invite: s.Invite()}
}

// HostsOthers reports whether leaving would close the room on other people.
func (s *Session) HostsOthers() bool { return s.Hosted != nil && s.HasCompany() }

// HasCompany reports whether other people are in the room.
func (s *Session) HasCompany() bool {
	isOtherPerson := func(m protocol.Member) bool { return m.Strength == 0 && m.ID != s.Welcome.Member }
	return s.Link != nil && s.State() != link.Ended && slices.ContainsFunc(s.Room.Members, isOtherPerson)
}

// WhyEnded returns why the session has ended, translated, or "" if it has not.
func (s *Session) WhyEnded() string {
	switch {
	case s.err != nil:
		return s.Env.Trf("This computer cannot host: {{.}}", ui.Printable(s.err.Error()))
	case s.Link != nil && s.Failure() != nil:
		return s.Env.Tr(s.Failure().Message)
	default:
		return ""
	}
}

// StayWhile is the Update of a page over the Room screen. It closes
// the page once that has no more use, or the session has ended.
func (s *Session) StayWhile(useful bool) ui.Request {
	if useful && s.WhyEnded() == "" {
		return ui.Stay()
	}
	return ui.Unasked(ui.Pop())
}

// SetReady says whether the player wants the next match to start, with their handling as it now is.
func (s *Session) SetReady(ready bool) {
	s.Request(&protocol.Ready{Ready: ready, Handling: *s.Deps.Handling})
}

// Request sends a message after any delayed changes, which might otherwise undo it.
func (s *Session) Request(m protocol.Message) {
	s.SendDelayed()
	s.Send(m)
}

// SendSoon sends a change in place of any other of its type, once the player has stopped changing things.
// A held key therefore sends one message, and not one for each repeat.
func (s *Session) SendSoon(m protocol.Message) {
	sameType := func(other protocol.Message) bool { return reflect.TypeOf(other) == reflect.TypeOf(m) }
	s.delayed, s.sendAt = append(slices.DeleteFunc(s.delayed, sameType), m), s.Env.Now+settleTime
}

// HasDelayed reports whether a change that was given to SendSoon is still to be sent.
func (s *Session) HasDelayed() bool { return len(s.delayed) > 0 }

// SendDelayed sends the changes, or keeps them while the connection is lost.
func (s *Session) SendDelayed() {
	if s.InRoom() {
		for _, m := range s.delayed {
			s.Send(m)
		}
		s.delayed = nil
	}
}

// Close leaves the room, and stops the player's own server. The channel is closed when both are done.
func (s *Session) Close() <-chan struct{} {
	s.Deps.Store.ForgetStay()
	var told <-chan struct{}
	if s.Link != nil {
		told = s.Link.Close()
	}
	done, hosted, starting := make(chan struct{}), s.Hosted, s.starting
	go func() {
		defer close(done)
		if told != nil {
			<-told
		}
		starting.Wait()
		if late, ok := starting.Take(); ok {
			hosted = late.Value
		}
		if hosted != nil {
			hosted.stop()
		}
	}()
	return done
}

// LeavingQuestion asks before the player leaves other people behind.
func (s *Session) LeavingQuestion(then func() ui.Request) ui.Question {
	t := s.Env.Translator
	if s.Hosted != nil {
		detail := t.Tr("It runs on this computer, so it closes for everyone in it.")
		return ui.Question{Title: t.Tr("Close the room?"), Detail: detail, Verb: t.Tr("Close the room"), Then: then}
	}
	detail := t.Tr("The others play on, and your score here is lost.")
	if s.HasEvening() {
		detail = t.Tr("The others play on. Your points are kept, in case you come back.")
	}
	return ui.Question{Title: t.Tr("Leave the room?"), Detail: detail, Verb: t.Tr("Leave the room"), Then: then}
}
