package room

import (
	"cmp"
	"strconv"

	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/chat"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// memberScreen is what the player can do about one member, which for the host is much more.
type memberScreen struct {
	roomPage
	// member has the host's changes, which the room may not have heard of yet.
	member protocol.Member
	menu   ui.Menu
}

// hasPage reports whether there is anything that the player can do about a member.
func (p *roomPage) hasPage(m *protocol.Member) bool {
	isSelf := m.ID == p.session.Welcome.Member
	return p.session.IsHost() || (m.Strength == 0 && (!isSelf || !p.session.Room.OnOlderServer()))
}

func (p *roomPage) openMember(id int) ui.Request {
	m := p.session.Room.Member(id)
	if m == nil || !p.hasPage(m) {
		return ui.Stay()
	}
	return ui.Push(&memberScreen{roomPage: *p, member: *m})
}

func (s *memberScreen) Name() string { return "member" }

func (s *memberScreen) Update(int) ui.Request {
	m := s.session.Room.Member(s.member.ID)
	if m != nil {
		s.member.Watching, s.member.Name, s.member.Cut = m.Watching, m.Name, m.Cut
	}
	if m != nil && !s.session.IsHost() {
		s.member.Seating = m.Seating
	}
	return s.session.StayWhile(m != nil && s.hasPage(m))
}

func (s *memberScreen) items() (items []ui.Item) {
	t, m, room := s.env.Translator, &s.member, &s.session.Room
	isSelf, isHost := m.ID == s.session.Welcome.Member, s.session.IsHost()
	if isHost {
		items = s.seatingItems()
	}
	switch {
	case isSelf && !room.OnOlderServer():
		rename := func() ui.Request { return chat.AskName(s.session) }
		items = append(items, ui.Item{Label: t.Tr("Change your name"), Choose: rename})
	case !isSelf && m.Strength == 0:
		items = append(items, chat.MuteItem(s.session, m))
	}
	switch {
	case isHost && !isSelf:
		items = append(items, s.hostItems()...)
	case !isHost && room.Owner == s.session.Welcome.Member:
		items = append(items, ui.Item{
			Label: t.Tr("Be the host again"), Help: t.Tr("You may, since the room runs on your computer."),
			Choose: s.sending(&protocol.HandOver{Member: room.Owner}),
		})
	}
	return items
}

// seatingItems returns how the member plays the next match.
func (s *memberScreen) seatingItems() (items []ui.Item) {
	t, m, room := s.env.Translator, &s.member, &s.session.Room
	if m.Strength > 0 {
		items = append(items,
			ui.Stepper(t, "Strength", "", &m.Strength, ui.Span(1, protocol.MaxStrength, 1), strconv.Itoa))
	}
	items = append(items, ui.Stepper(t, "Handicap", "The rows of garbage on which this player starts each round.",
		&m.Rubble, ui.Span(0, room.MostRubble, 1), ui.NumberOr(t.Tr("None"), strconv.Itoa)))
	if !room.OnOlderServer() {
		items = append(items, s.attackItem())
		items = append(items, s.suggestion()...)
	}
	if room.Settings.Teams {
		items = append(items, ui.Item{
			Label: t.Tr("Side"), Value: t.Trf("Team {{.}}", m.Team), Tone: hud.TeamTone(m.Team),
			Adjust: func(int) { m.Team = otherTeam(m.Team) },
		})
	}
	return items
}

func (s *memberScreen) attackItem() ui.Item {
	const step = 25
	t, m := s.env.Translator, &s.member
	percent := cmp.Or(m.Attack, 100)
	item := ui.Stepper(t, "Attack", "Scales the rows that this player sends, and those that they cancel.",
		&percent, ui.Span(protocol.LeastAttack, protocol.MostAttack, step), label.Times)
	move := item.Adjust
	item.Adjust = func(by int) {
		move(by)
		m.Attack = percent
	}
	return s.withNewGames(item)
}

// hostItems returns what the host can do with another member.
func (s *memberScreen) hostItems() (items []ui.Item) {
	t, m, room := s.env.Translator, &s.member, &s.session.Room
	remove := ui.Item{Label: t.Tr("Remove from the room"), Choose: s.sending(&protocol.Remove{Member: m.ID})}
	if m.Strength > 0 {
		return append(items, remove)
	}
	move := &protocol.Sit{Member: m.ID, Seating: m.Seating}
	move.Watching = !m.Watching
	seat := ui.Item{Label: t.Tr("Give a seat"), Choose: s.sending(move)}
	if move.Watching {
		seat.Label, seat.Help = t.Tr("Move to the spectators"), t.Tr("The match then does not wait for them.")
	}
	items = append(items, seat)
	if !room.OnOlderServer() && !m.Cut {
		items = append(items, ui.Item{
			Label: t.Tr("Make them the host"), Help: s.aboutHandingOver(), Choose: s.askToHandOver,
		})
	}
	if m.ID == room.Owner {
		return items // the room would close without them
	}
	remove.Help = t.Tr("They can come back.")
	ban := ui.Item{
		Label: t.Tr("Remove for good"), Help: t.Tr("They cannot come back while this room lasts."), Choose: s.askToBan,
	}
	return append(items, remove, ban)
}

func (s *memberScreen) aboutHandingOver() string {
	room := &s.session.Room
	switch owner := room.Member(room.Owner); {
	case owner == nil:
		return s.env.Tr("They then run the room, and only they can hand it back.")
	case owner.ID == s.session.Welcome.Member:
		return s.env.Tr("They then run the room. It stays on this computer, and still closes when you leave.")
	default:
		return s.env.Trf("They then run the room. It still closes when {{.}} leaves.", owner.Name)
	}
}

func (s *memberScreen) askToHandOver() ui.Request {
	hand := s.sending(&protocol.HandOver{Member: s.member.ID})
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Make them the host"), Detail: s.aboutHandingOver(), Warning: s.member.Name,
		Verb: s.env.Tr("Hand over"), Then: func() ui.Request { return ui.PopThen(hand()) },
	})
}

func (s *memberScreen) askToBan() ui.Request {
	ban := s.sending(&protocol.Remove{Member: s.member.ID, Ban: true})
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Remove for good"), Detail: s.env.Tr("They cannot come back while this room lasts."),
		Warning: s.member.Name, Verb: s.env.Tr("Remove for good"), Then: func() ui.Request { return ui.PopThen(ban()) },
	})
}

func (s *memberScreen) Handle(in control.Input) ui.Request {
	m, before := &s.member, s.member
	if !s.hasPage(m) {
		return ui.Stay() // the player is no longer the host, and Update is about to close the page
	}
	next := s.menu.Handle(s.env, in, s.items())
	if m.Seating != before.Seating {
		s.session.SendSoon(&protocol.Sit{Member: m.ID, Seating: m.Seating})
	}
	if m.Strength != before.Strength {
		s.session.SendSoon(&protocol.AddBot{Member: m.ID, Strength: m.Strength})
		s.Choice.BotStrength = m.Strength
		s.Save()
	}
	return next
}

func (s *memberScreen) Draw(c *ui.Canvas) {
	page := c.Page(s.session.MemberName(&s.member))
	if m := s.session.Room.Member(s.member.ID); m != nil {
		c.FittedCard(&page, "", func(room *ui.Box) { drawMember(c, room.CutTop(ui.RowHeight, 0), s.session, m) })
	}
	if s.hasPage(&s.member) {
		s.menu.Draw(c, &page, s.items())
	}
	reach.TakeReply(c, s.session)
}

// spectatorScreen lists those who watch.
type spectatorScreen struct {
	roomPage
	panel ui.Panel
}

func (s *spectatorScreen) Name() string { return "spectators" }

func (s *spectatorScreen) Update(int) ui.Request {
	return s.session.StayWhile(len(session.Seated(&s.session.Room, true)) > 0)
}

func (s *spectatorScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *spectatorScreen) Draw(c *ui.Canvas) {
	page, spectators := c.Page(c.Tr("Spectators")), session.Seated(&s.session.Room, true)
	s.panel.Begin()
	s.drawMembers(c, &s.panel, c.Card(page, ""), spectators)
	s.panel.End(c)
	reach.TakeReply(c, s.session)
}
