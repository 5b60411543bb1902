package online

import (
	"strconv"

	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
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

func openMember(page roomPage, id int) ui.Request {
	m := page.session.Room.Member(id)
	if m == nil {
		return ui.Stay()
	}
	return ui.Push(&memberScreen{roomPage: page, member: *m})
}

func (s *memberScreen) Name() string { return "member" }

func (s *memberScreen) Update(int) ui.Request {
	m := s.session.Room.Member(s.member.ID)
	if m != nil {
		s.member.Watching = m.Watching
	}
	return s.stayWhile(m != nil && s.session.IsHost())
}

// followedBy returns an item that calls changed after each change.
func followedBy(it ui.Item, changed func()) ui.Item {
	adjust := it.Adjust
	it.Adjust = func(step int) {
		adjust(step)
		changed()
	}
	return it
}

func (s *memberScreen) items() []ui.Item {
	t, m, room := s.env.Translator, &s.member, &s.session.Room
	sit := func() { s.session.sendSoon(&protocol.Sit{Member: m.ID, Seating: m.Seating}) }
	var items []ui.Item
	if m.Strength > 0 {
		items = append(items, followedBy(ui.Stepper(t, "Strength", "", &m.Strength, ui.Span(1, protocol.MaxStrength, 1), strconv.Itoa), func() {
			s.session.sendSoon(&protocol.AddBot{Member: m.ID, Strength: m.Strength})
			s.Choice.BotStrength = m.Strength
			s.Save()
		}))
	}
	handicap := ui.Stepper(t, "Handicap", "The rows of garbage on which this player starts each round.", &m.Rubble, ui.Span(0, room.MostRubble, 1),
		ui.NumberOr(t.Tr("None"), strconv.Itoa))
	items = append(items, followedBy(handicap, sit))
	if room.Settings.Teams {
		team := ui.Item{Label: t.Tr("Side"), Value: t.Trf("Team {{.}}", m.Team), Tone: hud.TeamTone(m.Team), Adjust: func(int) { m.Team = otherTeam(m.Team) }}
		items = append(items, followedBy(team, sit))
	}
	if m.ID == s.session.Welcome.Member {
		return items
	}
	if m.Strength > 0 {
		return append(items, ui.Item{Label: t.Tr("Remove from the room"), Choose: s.sending(&protocol.Remove{Member: m.ID})})
	}
	move := &protocol.Sit{Member: m.ID, Seating: m.Seating}
	move.Watching = !m.Watching
	seat := ui.Item{Label: t.Tr("Move to the spectators"), Help: t.Tr("The match then does not wait for them."), Choose: s.sending(move)}
	if m.Watching {
		seat.Label, seat.Help = t.Tr("Give a seat"), ""
	}
	return append(items, seat,
		ui.Item{Label: t.Tr("Remove from the room"), Help: t.Tr("They can come back."), Choose: s.sending(&protocol.Remove{Member: m.ID})},
		ui.Item{Label: t.Tr("Remove for good"), Help: t.Tr("They cannot come back while this room lasts."), Choose: s.askToBan})
}

// sending returns the choice that sends a message and goes back.
func (s *memberScreen) sending(m protocol.Message) func() ui.Request {
	return func() ui.Request {
		s.session.request(m)
		return ui.Pop()
	}
}

func (s *memberScreen) askToBan() ui.Request {
	ban := s.sending(&protocol.Remove{Member: s.member.ID, Ban: true})
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Remove for good"), Detail: s.env.Tr("They cannot come back while this room lasts."), Warning: s.member.Name,
		Verb: s.env.Tr("Remove for good"), Then: func() ui.Request { return instead(ban()) },
	})
}

func (s *memberScreen) Handle(in control.Input) ui.Request {
	return s.menu.HandleOrBack(s.env, in, s.items())
}

func (s *memberScreen) Draw(c *ui.Canvas) {
	page, items := c.Page(s.session.memberName(&s.member)), s.items()
	card := page.Row(0, 68)
	c.Plate(card, roomRadius)
	if m := s.session.Room.Member(s.member.ID); m != nil {
		drawMember(c, card, s.session, m)
	}
	s.menu.DrawWithHelp(c, page.Row(84, page.H-84), 54, items)
	s.menu.DrawHints(c, items)
	c.Hint("Back", control.Back)
}

// spectatorScreen lists those who watch. The host can choose one.
type spectatorScreen struct {
	roomPage
	grid  ui.Grid
	shown []protocol.Member
}

func (s *spectatorScreen) Name() string { return "spectators" }

func (s *spectatorScreen) Update(int) ui.Request {
	return s.stayWhile(len(seated(&s.session.Room, true)) > 0)
}

func (s *spectatorScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.IsBack():
		return ui.Back(s.env)
	case s.session.IsHost() && s.grid.Move(s.env, in) && s.grid.Focus < len(s.shown):
		return openMember(s.roomPage, s.shown[s.grid.Focus].ID)
	default:
		return ui.Stay()
	}
}

func (s *spectatorScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Spectators"))
	s.shown = seated(&s.session.Room, true)
	pitch := min(page.H/float32(max((len(s.shown)+1)/2, 1)), 74)
	s.grid.Begin()
	s.grid.Focus = ui.Clamp(s.grid.Focus, 0, max(len(s.shown)-1, 0))
	for i := range s.shown {
		b := page.Row(4+float32(i/2)*pitch, pitch-10).Share(i%2, 2, 12)
		s.grid.Add(c, b)
		c.Plate(b, roomRadius)
		drawMember(c, b, s.session, &s.shown[i])
	}
	if s.session.IsHost() {
		s.grid.DrawFocus(c, roomRadius)
		c.HintPair("Choose", control.Up, control.Down)
		c.Hint("Select", control.Confirm)
	}
	c.Hint("Back", control.Back)
}
