package online

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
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

// IsRoom reports whether a screen is the Room screen.
func IsRoom(s ui.Screen) bool {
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
func (s *roomScreen) self() *protocol.Member {
	if m := s.session.Self(); m != nil {
		return m
	}
	return &protocol.Member{Seating: protocol.Seating{Watching: true, Team: 1}}
}

func (s *roomScreen) Update(int) ui.Request {
	if why := s.session.failure(); why != "" {
		again := Target{Invite: s.session.Invite()}
		if s.session.host != nil {
			again = s.session.target
		}
		return s.showFailure(s.env.Tr("You are out of the room"), why, again)
	}
	if len(s.session.Room.Members) > s.members {
		s.env.Feedback.Cue(sound.MenuSelect)
	}
	s.members = len(s.session.Room.Members)
	return ui.Stay()
}

func (s *roomScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *roomScreen) leave() ui.Request {
	if !s.session.hasCompany() {
		return ui.Pop()
	}
	return ui.Confirm(s.env, s.session.LeavingQuestion(popTwice))
}

// LeavingQuestion asks before the player leaves other people behind.
func (s *Session) LeavingQuestion(then func() ui.Request) ui.Question {
	t := s.env.Translator
	if s.host != nil {
		detail := t.Tr("It runs on this computer, so it closes for everyone in it.")
		return ui.Question{Title: t.Tr("Close the room?"), Detail: detail, Verb: t.Tr("Close the room"), Then: then}
	}
	detail := t.Tr("The others play on, and your score here is lost.")
	return ui.Question{Title: t.Tr("Leave the room?"), Detail: detail, Verb: t.Tr("Leave the room"), Then: then}
}

func (s *roomScreen) copyInvite() ui.Request {
	if s.env.Copy(s.session.Invite().String()) {
		s.env.Notices.Inform(s.env.Tr("The invite is copied"))
	}
	return ui.Stay()
}

func (s *roomScreen) openPhrases() ui.Request { return ui.Push(&phraseScreen{roomPage: s.roomPage}) }

// mainButton is the one that leads to the next match.
func (s *roomScreen) mainButton() ui.Button {
	self, players := s.self(), seated(&s.session.Room, false)
	onlyBots := len(players) >= 2 && !slices.ContainsFunc(players,
		func(m protocol.Member) bool { return m.Strength == 0 })
	b := ui.Button{ID: "main", Label: s.env.Tr("Ready"), Tone: scene.Accent}
	b.Do = ui.Staying(func() { s.session.SetReady(!s.self().Ready) })
	switch {
	case self.Ready:
		b.Label, b.Tone = s.env.Tr("Cancel Ready"), scene.NoTone
	case self.Watching && s.session.IsHost() && onlyBots:
		b.Label = s.env.Tr("Start")
	case self.Watching:
		b.Label, b.Do = s.env.Tr("Take a seat"), s.swapSeat
	case s.session.Match != nil && s.session.Match.Complete():
		b.Label = s.env.Tr("Rematch")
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
	session, watching := s.session, s.self().Watching
	add(session.Match != nil && !session.Match.Complete(), "match", "To the match", s.openMatch)
	add(session.IsHost(), "bot", "Add computer", s.addBot)
	add(session.IsHost(), "options", "Room options", func() ui.Request { return ui.Push(newRoomOptions(s.roomPage)) })
	add(true, "say", "Say…", s.openPhrases)
	add(watching && s.mainButton().Label != s.env.Tr("Take a seat"), "seat", "Take a seat", s.swapSeat)
	add(!watching, "seat", "Just watch", s.swapSeat)
	add(!watching && session.Room.Settings.Teams, "team", "Change team", s.swapTeam)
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

func (s *roomScreen) seatsFull() bool {
	return len(seated(&s.session.Room, false)) >= s.session.Room.Settings.Seats
}

func (s *roomScreen) addBot() ui.Request {
	if s.seatsFull() {
		s.env.Notices.Inform(s.env.Tr("Every seat is taken"))
	} else {
		s.session.request(&protocol.AddBot{Strength: s.Choice.BotStrength})
	}
	return ui.Stay()
}

func (s *roomScreen) swapSeat() ui.Request {
	seating := s.self().Seating
	switch {
	case seating.Watching && s.seatsFull():
		s.env.Notices.Inform(s.env.Tr("Every seat is taken. You are in line for the next"))
	case !seating.Watching && len(seated(&s.session.Room, true)) >= protocol.MaxSpectators:
		s.env.Notices.Inform(s.env.Tr("There is no room for another spectator"))
	}
	seating.Watching = !seating.Watching
	s.session.request(&protocol.Sit{Member: s.self().ID, Seating: seating})
	return ui.Stay()
}

func (s *roomScreen) swapTeam() ui.Request {
	seating := s.self().Seating
	seating.Team = otherTeam(seating.Team)
	s.session.request(&protocol.Sit{Member: s.self().ID, Seating: seating})
	return ui.Stay()
}

func otherTeam(team int) int { return 3 - team }

// roomPage is what the screens of a session share.
type roomPage struct {
	ui.Base
	Deps
	env     *ui.Env
	session *Session
}

// Close sends the page's changes without more delay.
func (p *roomPage) Close() { p.session.sendDelayed() }

// stayWhile closes a page over the Room screen once it has no more use.
func (p *roomPage) stayWhile(useful bool) ui.Request {
	if useful && p.session.failure() == "" {
		return ui.Stay()
	}
	return ui.Unasked(ui.Pop())
}

// sending returns the choice that sends a message and goes back.
func (p *roomPage) sending(m protocol.Message) func() ui.Request {
	return func() ui.Request {
		p.session.request(m)
		return ui.Pop()
	}
}
