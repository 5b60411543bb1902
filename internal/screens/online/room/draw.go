package room

import (
	"slices"
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// A column has up to seatsInColumn seats, each up to tallestSeat high.
const seatsInColumn, tallestSeat = 8, 60

func (s *roomScreen) Draw(c *ui.Canvas) {
	const portraitHeight, controlsHeight = 640, 270
	page, head := c.PageWithHead()
	c.Inline(&head, c.Tr("Room"), ui.Title())
	settings, style := s.session.Room.Settings, ui.Small().Right().Wrapped()
	about := label.Join(session.AboutRoom(c.Translator, settings), c.Tr(session.ListedName(settings.Listed)))
	c.Text(head.Within(head.W, c.ParagraphHeight(about, style, head.W)-ui.SmallGap), about, style)
	card := reach.Card{Session: s.session, Renew: s.renew}
	cardButtons := card.Draw(c, &page)

	var chatBox ui.Box
	s.panel.Begin()
	if c.Narrow() && page.H > portraitHeight {
		below := page.CutBottom(controlsHeight, ui.Gap)
		s.drawButtons(c, below.Share(0, 2, ui.Gap))
		chatBox = below.Share(1, 2, ui.Gap)
	} else {
		chatBox = s.drawButtons(c, page.CutRight(min(page.W/3, 290), ui.Gap))
	}
	s.chat.Draw(c, &s.panel, chatBox)
	card.AddButtons(c, &s.panel, cardButtons)
	s.drawSeats(c, c.Card(page, ""))
	s.panel.End(c)

	c.OnBack("Leave the room", s.leave)
	s.chat.Shortcuts(c)
}

// drawButtons returns the room that is left under them.
func (s *roomScreen) drawButtons(c *ui.Canvas, b ui.Box) ui.Box {
	const mainHeight, widthForTwo = 60, 270
	s.panel.Row(c, b.CutTop(mainHeight, ui.SmallGap), s.mainButton())
	status, tone := s.session.WaitingFor()
	c.Text(b.CutTop(2*ui.Small().LineHeight(), ui.SmallGap), status, ui.Small().In(tone).Centred().Wrapped())
	if b.W >= widthForTwo {
		s.panel.Rows(c, &b, 2, s.buttons()...)
	} else {
		column := b.CutTop(b.H*3/4, ui.ButtonGap)
		s.panel.Rows(c, &column, 1, s.buttons()...)
	}
	return b
}

func (s *roomScreen) drawSeats(c *ui.Canvas, b ui.Box) {
	room := &s.session.Room
	players := session.Seated(room, false)
	if room.Settings.Teams {
		slices.SortStableFunc(players, func(a, b protocol.Member) int { return a.Team - b.Team })
	}
	// Free seats are shown too, except where they would split a column of players that fits.
	seats := max(room.Settings.Seats, len(players))
	if len(players) <= seatsInColumn {
		seats = min(seats, seatsInColumn)
	}
	foot := b.CutBottom(ui.Heading().LineHeight(), ui.SmallGap)
	s.drawMembers(c, &s.panel, b.Inset(-ui.SmallGap, 0), players, seats)
	if watching := len(room.Members) - len(players); watching > 0 {
		words := c.Trf("{{.}} watching", watching)
		open := func() ui.Request { return ui.Push(&spectatorScreen{roomPage: s.roomPage}) }
		s.panel.Row(c, foot.CutRight(c.ButtonWidth(words), ui.Gap), ui.Button{ID: "spectators", Label: words, Do: open})
	}
	c.Text(foot.Inset(ui.SmallGap, 0), session.SeatsTaken(c.Translator, len(players), room.Settings.Seats), ui.Small())
}

// drawMembers fills so many seats with members, and shows the rest as free. Choosing a member opens their page.
func (p *roomPage) drawMembers(c *ui.Canvas, panel *ui.Panel, b ui.Box, members []protocol.Member, seats int) {
	const gap = 2
	columns := max((seats+seatsInColumn-1)/seatsInColumn, 1)
	rows := (seats + columns - 1) / columns
	b = b.CutTop(float32(rows)*(tallestSeat+gap), 0)
	for i := range seats {
		seat := b.Share(i/rows, columns, ui.SmallGap).Cell(i%rows, 1, rows, gap)
		if i >= len(members) {
			c.Text(seat.Inset(ui.Gap, 0), c.Tr("Free seat"), ui.Small())
			continue
		}
		drawMember(c, seat, p.session, &members[i])
		if id := members[i].ID; p.hasPage(&members[i]) {
			panel.Add(c, seat, strconv.Itoa(id), func() ui.Request { return p.openMember(id) })
		}
	}
}

// drawMember writes a member on two lines: their name and state, and then their figures.
func drawMember(c *ui.Canvas, seat ui.Box, stay *session.Session, m *protocol.Member) {
	if m.ID == stay.Welcome.Member {
		c.RoundedRect(seat, scene.Highlight, ui.ButtonRadius)
	}
	if stripe := seat.Inset(3, ui.ButtonRadius); stay.Room.Settings.Teams && !m.Watching {
		c.RoundedRect(stripe.CutLeft(4, 0), hud.TeamTone(m.Team), 2)
	}
	style, roomy := ui.Body().Strong(), seat.W > 320
	b := seat.Inset(ui.Gap, 1).Within(seat.W, style.LineHeight()+ui.Small().LineHeight())
	state, tone := memberState(m)
	if roomy && state != "" {
		c.Pill(&b, scene.AlignRight, c.Tr(state), tone)
	}
	name := b.CutTop(b.H*0.54, 0)
	if !roomy {
		c.Inline(&name, c.Tr(state), ui.Small().In(tone).Strong().Right())
	}
	if m.ID == stay.Room.Host {
		c.Text(name.CutLeft(c.Width("★", style), ui.SmallGap), "★", style.In(scene.Gold))
	}
	c.Text(name, stay.MemberName(m), style.In(stay.ToneOf(m.ID)))
	c.Text(b, memberFigures(c.Translator, stay, m, roomy), ui.Small())
}

func memberState(m *protocol.Member) (i18n.Msg, scene.Tone) {
	switch {
	case m.Away:
		return "Away", scene.Muted
	case m.Cut:
		return "Cut off", scene.Danger
	case m.Ready && !m.Watching:
		return "Ready", scene.Good
	default:
		return "", scene.NoTone
	}
}

// memberFigures spells things out only where there is room.
func memberFigures(t *i18n.Translator, stay *session.Session, m *protocol.Member, roomy bool) string {
	var parts []string
	if roomy && m.ID == stay.Room.Host {
		parts = append(parts, t.Tr("Room host"))
	}
	if stay.Room.Settings.Teams && !m.Watching {
		parts = append(parts, t.Trf("Team {{.}}", m.Team))
	}
	switch {
	case m.Rubble == 0 || m.Watching:
	case roomy:
		parts = append(parts, t.Trf("Handicap {{.}}", m.Rubble))
	default:
		parts = append(parts, "+"+strconv.Itoa(m.Rubble))
	}
	switch {
	case m.Attack == 0 || m.Watching:
	case roomy:
		parts = append(parts, t.Trf("Attack {{.}}", label.Times(m.Attack)))
	default:
		parts = append(parts, label.Times(m.Attack))
	}
	if stay.IsMuted(m.ID, m.Key) {
		parts = append(parts, t.Tr("Muted by you"))
	}
	parts = append(parts, t.Trf("Won {{.}}", m.Wins))
	if m.Strength == 0 && !m.Cut {
		parts = append(parts, t.Trf("{{.}} ms", stay.Ping(m.ID)))
	}
	return label.Join(parts...)
}
