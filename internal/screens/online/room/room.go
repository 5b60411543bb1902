// Package room is the screens of an online room between its matches, from connecting to each result.
package room

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/online/chat"
	"minofall/internal/screens/online/ownrules"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// roomScreen is the room between matches. The session lasts for as long as it is on the stack.
type roomScreen struct {
	roomPage
	panel ui.Panel
	// members is how many there were, so that an arrival can be heard.
	members int
	// handlingChanged says that Settings has been open.
	handlingChanged bool
	// lastMatch is the latest that the player has come back from.
	lastMatch *client.Match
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
	if s.session.Match != s.lastMatch {
		s.lastMatch, s.panel.Focus = s.session.Match, 0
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
	return ui.Stay()
}

func (s *roomScreen) Handle(in control.Input) ui.Request {
	if s.chat.Handle(in) {
		return ui.Stay()
	}
	return s.panel.Handle(s.env, in)
}

func (s *roomScreen) leave() ui.Request {
	if !s.session.HasCompany() {
		return ui.Pop()
	}
	return ui.Confirm(s.env, s.session.LeavingQuestion(s.LeaveRoom))
}

// renew closes the room, and opens it again with new keys.
func (s *roomScreen) renew() ui.Request {
	target := Remembered(s.env.Translator, s.Deps)
	target.Renew = true
	reopen := ConnectNow(s.env, s.Deps, target)
	reopen.Leave = s.LeaveRoom().Leave
	return reopen
}

func (p *roomPage) openPhrases() ui.Request { return chat.Open(p.session) }

// mainButton is the one that leads to the next match.
func (p *roomPage) mainButton() ui.Button {
	self, players := p.self(), session.Seated(&p.session.Room, false)
	onlyBots := len(players) >= 2 && !slices.ContainsFunc(players,
		func(m protocol.Member) bool { return m.Strength == 0 })
	b := ui.Button{ID: "main", Label: p.env.Tr("Ready"), Tone: scene.Accent}
	b.Do = ui.Staying(func() { p.session.SetReady(!p.self().Ready) })
	switch {
	case self.Ready:
		b.Label, b.Tone = p.env.Tr("Cancel Ready"), scene.NoTone
	case self.Watching && p.session.IsHost() && onlyBots:
		b.Label = p.env.Tr("Start")
	case self.Watching:
		b.Label, b.Do = p.env.Tr("Take a seat"), p.swapSeat
	case p.session.Match != nil && p.session.Match.Complete():
		b.Label = p.env.Tr("Rematch")
	}
	return b
}

// buttons returns the small buttons that apply to the player.
func (s *roomScreen) buttons() (buttons []ui.Button) {
	add := func(applies bool, id string, label i18n.Msg, do func() ui.Request) {
		if applies {
			buttons = append(buttons, ui.Button{ID: id, Label: s.env.Tr(label), Do: do})
		}
	}
	stay, watching := s.session, s.self().Watching
	add(stay.Match != nil && !stay.Match.Complete(), "match", "To the match", s.OpenMatch)
	add(stay.IsHost(), "bot", "Add computer", s.addBot)
	add(stay.IsHost(), "options", "Room options", func() ui.Request { return ui.Push(newRoomOptions(s.roomPage)) })
	add(ownrules.Offered(stay), "rules", "Read the rules", func() ui.Request { return ownrules.Open(stay) })
	add(true, "say", "Say…", s.openPhrases)
	add(watching && s.mainButton().Label != s.env.Tr("Take a seat"), "seat", "Take a seat", s.swapSeat)
	add(!watching, "seat", "Just watch", s.swapSeat)
	add(!watching && stay.Room.Settings.Teams, "team", "Change team", s.swapTeam)
	add(true, "settings", "Settings", s.openSettings)
	return buttons
}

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

// stayWhile closes a page over the Room screen once it has no more use.
func (p *roomPage) stayWhile(useful bool) ui.Request {
	if useful && p.session.WhyEnded() == "" {
		return ui.Stay()
	}
	return ui.Unasked(ui.Pop())
}

// sending returns the choice that sends a message and goes back.
func (p *roomPage) sending(m protocol.Message) func() ui.Request {
	return func() ui.Request {
		p.session.Request(m)
		return ui.Pop()
	}
}
