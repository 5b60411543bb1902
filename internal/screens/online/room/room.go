// Package room is the screens of an online room between its matches, from connecting to each result.
package room

import (
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/online/chat"
	"minofall/internal/screens/online/session"
	"minofall/internal/screens/online/tonight"
	"minofall/internal/view/ui"
)

// roomScreen is the room between matches. The session lasts for as long as it is on the stack.
type roomScreen struct {
	roomPage
	panel ui.Panel
	table tonight.Table
	// members is how many there were, so that an arrival can be heard.
	members int
	// handlingChanged says that Settings has been open.
	handlingChanged bool
	// lastMatch is the latest that the player has come back from.
	lastMatch *client.Match
	// called says that the player has been called to a match.
	called bool
}

func newRoomScreen(page roomPage) *roomScreen {
	s := &roomScreen{roomPage: page, members: len(page.session.Room.Members)}
	s.table = tonight.Table{Session: s.session, Open: s.openMember}
	return s
}

// IsScreen reports whether a screen is the Room screen.
func IsScreen(s ui.Screen) bool {
	_, ok := s.(*roomScreen)
	return ok
}

func (s *roomScreen) Name() string { return "room" }

func (s *roomScreen) Close() { s.End() }

// Resume tells the room of any new handling, which travels with Ready. After a match, the focus is on Rematch.
func (s *roomScreen) Resume() {
	if s.handlingChanged && s.self().Ready {
		s.session.SetReady(true)
	}
	s.handlingChanged = false
	if s.session.Opened != s.lastMatch {
		s.lastMatch, s.panel.Focus = s.session.Opened, 0
	}
}

// self never returns nil, even if a faulty server has left the player out of the room.
func (p *roomPage) self() *protocol.Member {
	if m := p.session.Self(); m != nil {
		return m
	}
	return &protocol.Member{Seating: protocol.Seating{Watching: true, Team: 1}}
}

func (s *roomScreen) Update(int) ui.Request {
	if why := s.session.WhyEnded(); why != "" {
		return s.showFailure(s.env.Tr("You are out of the room"), why)
	}
	if len(s.session.Room.Members) > s.members {
		s.env.Feedback.Cue(sound.MenuSelect)
	}
	s.members = len(s.session.Room.Members)
	if s.session.Call() != nil && !s.called {
		s.panel.Focus = 0 // on Ready
	}
	s.called = s.session.Call() != nil
	s.session.WatchAny()
	return ui.Stay()
}

func (s *roomScreen) Handle(in control.Input) ui.Request {
	if s.chat.Handle(in) {
		return ui.Stay()
	}
	next := s.panel.Handle(s.env, in)
	s.table.Scroll(in, &s.panel)
	return next
}

func (s *roomScreen) leave() ui.Request {
	if !s.session.HasCompany() {
		return ui.Pop()
	}
	return ui.Confirm(s.env, s.session.LeavingQuestion(s.LeaveRoom))
}

// renew closes the room, and opens it again with new keys.
func (s *roomScreen) renew() ui.Request {
	target := Again(s.env.Translator, s.Deps, s.session.CustomGame())
	target.Renew = true
	reopen := ConnectNow(s.env, s.Deps, target)
	reopen.Leave = s.LeaveRoom().Leave
	return reopen
}

func (p *roomPage) openPhrases() ui.Request { return chat.Open(p.session) }

func (s *roomScreen) openSettings() ui.Request {
	s.handlingChanged = true
	rules := s.session.Room.Settings
	if rules.Own {
		rules = protocol.DefaultSettings() // the host's own rules are not in this player's folder
	}
	return s.Settings(s.Rules.Named(rules.Rules))
}

func (p *roomPage) seatsFull() bool {
	return len(session.Seated(&p.session.Room, false)) >= p.session.Room.Settings.Seats
}

func (s *roomScreen) addBot() ui.Request {
	if s.seatsFull() {
		s.env.Notices.Inform(s.env.Tr("Every seat is taken"))
	} else {
		s.session.Request(&protocol.AddBot{Strength: s.Choice.BotStrength})
	}
	return ui.Stay()
}

func (p *roomPage) swapSeat() ui.Request {
	seating := p.self().Seating
	switch {
	case seating.Watching && p.seatsFull():
		p.env.Notices.Inform(p.env.Tr("Every seat is taken. You are in line for the next"))
	case !seating.Watching && len(session.Seated(&p.session.Room, true)) >= protocol.MaxSpectators:
		p.env.Notices.Inform(p.env.Tr("There is no room for another spectator"))
	}
	seating.Watching = !seating.Watching
	p.session.Request(&protocol.Sit{Member: p.self().ID, Seating: seating})
	return ui.Stay()
}

func (s *roomScreen) swapTeam() ui.Request {
	seating := s.self().Seating
	seating.Team = otherTeam(seating.Team)
	s.session.Request(&protocol.Sit{Member: s.self().ID, Seating: seating})
	return ui.Stay()
}

func otherTeam(team int) int { return 3 - team }

// roomPage is what the screens of a session share.
type roomPage struct {
	ui.Base
	session.Deps
	env     *ui.Env
	session *session.Session
	chat    chat.Card
}

func newPage(s *session.Session) roomPage {
	return roomPage{Deps: s.Deps, env: s.Env, session: s, chat: chat.Card{Session: s}}
}

// Close sends the page's changes without more delay.
func (p *roomPage) Close() { p.session.SendDelayed() }

// sending returns the choice that sends a message and goes back.
func (p *roomPage) sending(m protocol.Message) func() ui.Request {
	return func() ui.Request {
		p.session.Request(m)
		return ui.Pop()
	}
}
