package room

import (
	"strconv"

	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// memberScreen is what the host can do about one member.
type memberScreen struct {
	roomPage
	// member has the host's changes, which the room may not have heard of yet.
	member protocol.Member
	menu   ui.Menu
}

func (p *roomPage) openMember(id int) ui.Request {
	m := p.session.Room.Member(id)
	if m == nil {
		return ui.Stay()
	}
	return ui.Push(&memberScreen{roomPage: *p, member: *m})
}

func (s *memberScreen) Name() string { return "member" }

func (s *memberScreen) Update(int) ui.Request {
	m := s.session.Room.Member(s.member.ID)
	if m != nil {
		s.member.Watching = m.Watching
	}
	return s.stayWhile(m != nil && s.session.IsHost())
}

func (s *memberScreen) items() (items []ui.Item) {
	t, m, room := s.env.Translator, &s.member, &s.session.Room
	if m.Strength > 0 {
		items = append(items,
			ui.Stepper(t, "Strength", "", &m.Strength, ui.Span(1, protocol.MaxStrength, 1), strconv.Itoa))
	}
	items = append(items, ui.Stepper(t, "Handicap", "The rows of garbage on which this player starts each round.",
		&m.Rubble, ui.Span(0, room.MostRubble, 1), ui.NumberOr(t.Tr("None"), strconv.Itoa)))
	if room.Settings.Teams {
		items = append(items, ui.Item{
			Label: t.Tr("Side"), Value: t.Trf("Team {{.}}", m.Team), Tone: hud.TeamTone(m.Team),
			Adjust: func(int) { m.Team = otherTeam(m.Team) },
		})
	}
	if m.ID == s.session.Welcome.Member {
		return items
	}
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
	remove.Help = t.Tr("They can come back.")
	ban := ui.Item{
		Label: t.Tr("Remove for good"), Help: t.Tr("They cannot come back while this room lasts."), Choose: s.askToBan,
	}
	return append(items, seat, remove, ban)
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
	s.menu.Draw(c, &page, s.items())
	reach.TakeReply(c, s.session)
}

// spectatorScreen lists those who watch. The host can choose one.
type spectatorScreen struct {
	roomPage
	panel ui.Panel
}

func (s *spectatorScreen) Name() string { return "spectators" }

func (s *spectatorScreen) Update(int) ui.Request {
	return s.stayWhile(len(session.Seated(&s.session.Room, true)) > 0)
}

func (s *spectatorScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *spectatorScreen) Draw(c *ui.Canvas) {
	page, spectators := c.Page(c.Tr("Spectators")), session.Seated(&s.session.Room, true)
	s.panel.Begin()
	s.drawMembers(c, &s.panel, c.Card(page, ""), spectators, len(spectators))
	s.panel.End(c)
	reach.TakeReply(c, s.session)
}
