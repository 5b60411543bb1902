package online

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// roomScreen is the room between matches. The session lasts for as long as it is on the stack.
type roomScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	session *Session

	grid ui.Grid
	// entries is what the grid held when it was last drawn.
	entries []roomEntry
	// members is how many there were, so that an arrival can be heard.
	members int
	// handlingChanged says that Settings has been open.
	handlingChanged bool
	// lastMatch is the latest that the player has come back from.
	lastMatch *client.Match
}

// roomEntry is a button or a member. Entries come and go, so the focus follows an entry's id and not its place.
type roomEntry struct {
	id     entryID
	label  string
	choose func() ui.Request
}

type entryID struct {
	button string
	member int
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
		s.lastMatch, s.grid.Focus = s.session.Match, 0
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
		return showFailure(s.env, s.Deps, s.env.Tr("You are out of the room"), why, again)
	}
	if len(s.session.Room.Members) > s.members {
		s.env.Feedback.Cue(sound.MenuSelect)
	}
	s.members = len(s.session.Room.Members)
	return ui.Stay()
}

func (s *roomScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.IsBack():
		return s.leave()
	case in.Is(control.Copy):
		return s.copyInvite()
	case in.Is(control.Alternate):
		return s.openPhrases()
	case s.grid.Move(s.env, in) && s.grid.Focus < len(s.entries):
		return s.entries[s.grid.Focus].choose()
	default:
		return ui.Stay()
	}
}

func (s *roomScreen) leave() ui.Request {
	if !s.session.hasCompany() {
		return ui.Back(s.env)
	}
	return ui.Confirm(s.env, s.session.LeavingQuestion(func() ui.Request { return instead(ui.Pop()) }))
}

// LeavingQuestion asks before the player leaves other people behind.
func (s *Session) LeavingQuestion(then func() ui.Request) ui.Question {
	t := s.env.Translator
	if s.host != nil {
		return ui.Question{Title: t.Tr("Close the room?"), Detail: t.Tr("It runs on this computer, so it closes for everyone in it."), Verb: t.Tr("Close the room"), Then: then}
	}
	return ui.Question{Title: t.Tr("Leave the room?"), Detail: t.Tr("The others play on, and your score here is lost."), Verb: t.Tr("Leave the room"), Then: then}
}

func (s *roomScreen) copyInvite() ui.Request {
	if s.env.Copy(s.session.Invite().String()) {
		s.env.Notices.Inform(s.env.Tr("The invite is copied"))
	}
	return ui.Stay()
}

func (s *roomScreen) openPhrases() ui.Request {
	return ui.Push(&phraseScreen{roomPage: s.page()})
}

func (s *roomScreen) page() roomPage { return roomPage{Deps: s.Deps, env: s.env, session: s.session} }

func (s *roomScreen) entry(id string, label i18n.Msg, choose func() ui.Request) roomEntry {
	return roomEntry{entryID{button: id}, s.env.Tr(label), choose}
}

// mainEntry is the large button.
func (s *roomScreen) mainEntry() roomEntry {
	self, players := s.self(), seated(&s.session.Room, false)
	onlyBots := len(players) >= 2 && !slices.ContainsFunc(players, func(m protocol.Member) bool { return m.Strength == 0 })
	toggle := func() ui.Request {
		s.session.SetReady(!s.self().Ready)
		return ui.Stay()
	}
	switch {
	case self.Watching && s.session.IsHost() && onlyBots && !self.Ready:
		return s.entry("main", "Start", toggle)
	case self.Ready:
		return s.entry("main", "Cancel Ready", toggle)
	case self.Watching:
		return s.entry("main", "Take a seat", s.swapSeat)
	case s.session.Match != nil && s.session.Match.Complete():
		return s.entry("main", "Rematch", toggle)
	default:
		return s.entry("main", "Ready", toggle)
	}
}

// buttons returns the small buttons that apply to the player.
func (s *roomScreen) buttons() []roomEntry {
	var buttons []roomEntry
	session, self := s.session, s.self()
	if session.Match != nil && !session.Match.Complete() {
		buttons = append(buttons, s.entry("match", "To the match", s.Match))
	}
	if session.IsHost() {
		buttons = append(buttons,
			s.entry("bot", "Add computer", s.addBot),
			s.entry("options", "Room options", func() ui.Request { return ui.Push(newRoomOptions(s.page())) }))
	}
	buttons = append(buttons, s.entry("say", "Say…", s.openPhrases))
	if seat := s.entry("seat", "Take a seat", s.swapSeat); self.Watching && s.mainEntry().label != seat.label {
		buttons = append(buttons, seat)
	} else if !self.Watching {
		buttons = append(buttons, s.entry("seat", "Just watch", s.swapSeat))
	}
	if session.Room.Settings.Teams && !self.Watching {
		buttons = append(buttons, s.entry("team", "Change team", s.swapTeam))
	}
	return append(buttons, s.entry("settings", "Settings", s.openSettings))
}

func (s *roomScreen) openSettings() ui.Request {
	s.handlingChanged = true
	rules := s.session.Room.Settings
	if rules.Own {
		rules = protocol.DefaultSettings() // the name is only a label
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

// roomPage is what the screens over the Room screen share.
type roomPage struct {
	ui.Base
	Deps
	env     *ui.Env
	session *Session
}

// Close sends the page's changes without more delay.
func (p *roomPage) Close() { p.session.sendDelayed() }

// stayWhile closes the page once it has no more use.
func (p *roomPage) stayWhile(useful bool) ui.Request {
	if useful && p.session.failure() == "" {
		return ui.Stay()
	}
	return ui.Request{Leave: 1, Unasked: true}
}
