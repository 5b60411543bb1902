package online

import (
	"slices"
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

const (
	roomRadius = 10
	roomGap    = 8
	// seatsInColumn is the most seats that stand in one column.
	seatsInColumn = 8
)

func (s *roomScreen) Draw(c *ui.Canvas) {
	const inviteHeight, controlsHeight = 76, 262
	page := c.Page(c.Tr("Room"))
	invite, rest := page.Row(0, inviteHeight), page.Row(inviteHeight+12, page.H-inviteHeight-12)
	side := min(rest.W*0.34, 290)
	seats, controls, chat := rest.Column(0, rest.W-side-18), rest.Column(rest.W-side, side), ui.Box{}
	if c.Narrow() && rest.H > 640 { // portrait: the controls go below
		below := rest.Row(rest.H-controlsHeight, controlsHeight)
		seats, controls, chat = rest.Row(0, rest.H-controlsHeight-14), below.Share(0, 2, 14), below.Share(1, 2, 14)
	}

	var focused entryID
	if s.grid.Focus < len(s.entries) {
		focused = s.entries[s.grid.Focus].id
	}
	s.grid.Begin()
	s.entries = s.entries[:0]
	used := s.drawControls(c, controls)
	if chat == (ui.Box{}) {
		chat = controls.Row(used, controls.H-used)
	}
	drawChat(c, chat, s.session)
	s.drawInvite(c, invite)
	s.drawSeats(c, seats)
	s.grid.Focus = max(slices.IndexFunc(s.entries, func(e roomEntry) bool { return e.id == focused }), 0)
	s.grid.DrawFocus(c, roomRadius)

	c.HintPair("Choose", control.Up, control.Down)
	c.Hint("Select", control.Confirm)
	c.Hint("Say…", control.Alternate)
	c.Hint("Copy", control.Copy)
	c.OnBack("Leave the room", s.leave)
}

func (s *roomScreen) place(c *ui.Canvas, b ui.Box, e roomEntry) {
	s.entries = append(s.entries, e)
	s.grid.Add(c, b)
}

func (s *roomScreen) drawButton(c *ui.Canvas, b ui.Box, e roomEntry) {
	s.place(c, b, e)
	c.Plate(b, roomRadius)
	c.Text(b.Inset(8, 0), e.label, ui.Style{Size: 17, Align: scene.AlignCentre})
}

// drawControls returns the height that it used.
func (s *roomScreen) drawControls(c *ui.Canvas, b ui.Box) float32 {
	const mainHeight, whyHeight = 60, 50
	main, button := s.mainEntry(), b.Row(0, mainHeight)
	s.place(c, button, main)
	ink := ui.Style{Size: 28, Tone: scene.Background, Align: scene.AlignCentre, Bold: true}
	if s.self().Ready {
		c.Plate(button, roomRadius)
		ink.Tone = scene.Ink
	} else {
		c.RoundedRect(button, scene.Accent, roomRadius)
	}
	c.Text(button.Inset(12, 0), main.label, ink)
	why, tone := s.session.holdUp(c.Translator)
	c.Text(b.Row(mainHeight+10, whyHeight-6), why, ui.Style{Size: 15, Tone: tone, Align: scene.AlignCentre, Wrap: true})

	buttons, perLine, pitch := s.buttons(), 2, float32(46)
	if b.W < 270 {
		perLine, pitch = 1, 38
	}
	lines := (len(buttons) + perLine - 1) / perLine
	area := b.Row(mainHeight+whyHeight+roomGap, 0)
	pitch = min(pitch, (b.Bottom()-area.Y+roomGap)/float32(lines))
	for i, e := range buttons {
		line := area.Row(float32(i/perLine)*pitch, pitch-roomGap)
		s.drawButton(c, line.Share(i%perLine, min(perLine, len(buttons)-i/perLine*perLine), roomGap), e)
	}
	return area.Y - b.Y + float32(lines)*pitch
}

func (s *roomScreen) drawInvite(c *ui.Canvas, b ui.Box) {
	const copyWidth = 96
	c.Plate(b, ui.CardRadius)
	words := b.Inset(18, 0)
	words.W -= copyWidth + 8
	why := ui.Style{Size: 15, Tone: scene.Muted, Wrap: true}
	if c.Narrow() { // it may take two lines
		c.Text(words.Row(4, 28), s.session.Invite().String(), ui.Style{Size: 21, Tone: scene.Accent, Bold: true})
		why.Size = 14
		c.Text(words.Row(33, 40), s.session.reach(c.Translator), why)
	} else {
		c.Text(words.Row(9, 34), s.session.Invite().String(), ui.Style{Size: 25, Tone: scene.Accent, Bold: true})
		c.Text(words.Row(46, 26), s.session.reach(c.Translator), why)
	}
	s.drawButton(c, b.Column(b.W-copyWidth-16, copyWidth).Centred(copyWidth, 42), s.entry("copy", "Copy", s.copyInvite))
}

func (s *roomScreen) drawSeats(c *ui.Canvas, b ui.Box) {
	const headHeight, footHeight, tallestSeat = 30, 36, 74
	room := &s.session.Room
	players := seated(room, false)
	if room.Settings.Teams {
		slices.SortStableFunc(players, func(a, b protocol.Member) int { return a.Team - b.Team })
	}
	c.Text(b.Row(0, 24).Inset(4, 0), label.Join(aboutRoom(c.Translator, room.Settings), c.Tr(listedName(room.Settings.Listed))), ui.Style{Size: 16, Bold: true})

	// Free seats are shown too, except where they would split a column of players that fits.
	count := max(room.Settings.Seats, len(players))
	if len(players) <= seatsInColumn {
		count = min(count, seatsInColumn)
	}
	columns := (count + seatsInColumn - 1) / seatsInColumn
	rows := (count + columns - 1) / columns
	pitch := min((b.H-headHeight-footHeight)/float32(rows), tallestSeat)
	for i := range count {
		seat := b.Row(headHeight+float32(i%rows)*pitch, pitch-5).Share(i/rows, columns, 6)
		if i >= len(players) {
			c.Outline(seat, scene.Line, roomRadius, 1.3)
			c.Text(seat.Inset(16, 0), c.Tr("Free seat"), ui.Style{Size: 15, Tone: scene.Muted})
			continue
		}
		m := &players[i]
		c.Plate(seat, roomRadius)
		drawMember(c, seat, s.session, m)
		if s.session.IsHost() {
			s.place(c, seat, roomEntry{id: entryID{member: m.ID}, choose: func() ui.Request { return openMember(s.page(), m.ID) }})
		}
	}

	foot, watching := b.Row(headHeight+float32(rows)*pitch, footHeight), len(room.Members)-len(players)
	c.Text(foot.Share(0, 2, 6).Inset(4, 0), seatsTaken(c.Translator, len(players), room.Settings.Seats), ui.Style{Size: 15, Tone: scene.Muted})
	if watching > 0 {
		s.drawButton(c, foot.Share(1, 2, 6), roomEntry{entryID{button: "spectators"}, c.Trf("{{.}} watching", watching), func() ui.Request {
			return ui.Push(&spectatorScreen{roomPage: s.page()})
		}})
	}
}

// drawMember writes a member on two lines: their name and state, and then their figures.
func drawMember(c *ui.Canvas, b ui.Box, session *Session, m *protocol.Member) {
	teams := session.Room.Settings.Teams && !m.Watching
	if teams {
		c.RoundedRect(b.Column(4, 4).Inset(0, 8), hud.TeamTone(m.Team), 2)
	}
	roomy := b.W > 320
	inner := b.Centred(b.W-26, min(b.H-4, 46))
	name, figures := inner.Row(0, inner.H*0.55), inner.Row(inner.H*0.55, inner.H*0.45)

	if state, tone := memberState(m); state != "" {
		pill := name.Column(name.W-64, 64).Centred(64, 21)
		if roomy {
			pill = inner.Column(inner.W-88, 88).Centred(88, 28)
			figures.W -= pill.W + 6
		}
		c.PillIn(pill, c.Tr(state), tone)
		name.W -= pill.W + 4
	}
	if m.ID == session.Room.Host {
		c.Text(name.Column(0, 20), "★", ui.Style{Size: 16, Tone: scene.Gold})
		name = name.Column(22, name.W-22)
	}
	ink := ui.Style{Size: 18, Bold: true}
	if m.ID == session.Welcome.Member {
		ink.Tone = scene.Accent
	}
	c.Text(name, session.memberName(m), ink)
	c.Text(figures, memberFigures(c.Translator, session, m, roomy), ui.Style{Size: 14, Tone: scene.Muted})
}

func memberState(m *protocol.Member) (i18n.Msg, scene.Tone) {
	switch {
	case m.Cut:
		return "Cut off", scene.Danger
	case m.Ready && !m.Watching:
		return "Ready", scene.Good
	default:
		return "", scene.NoTone
	}
}

// memberFigures spells things out only where there is room.
func memberFigures(t *i18n.Translator, session *Session, m *protocol.Member, roomy bool) string {
	var parts []string
	if roomy && m.ID == session.Room.Host {
		parts = append(parts, t.Tr("Room host"))
	}
	if session.Room.Settings.Teams && !m.Watching {
		parts = append(parts, t.Trf("Team {{.}}", m.Team))
	}
	switch {
	case m.Rubble == 0 || m.Watching:
	case roomy:
		parts = append(parts, t.Trf("Handicap {{.}}", m.Rubble))
	default:
		parts = append(parts, "+"+strconv.Itoa(m.Rubble))
	}
	parts = append(parts, t.Trf("Won {{.}}", m.Wins))
	if m.Strength == 0 && !m.Cut {
		parts = append(parts, t.Trf("{{.}} ms", session.Ping(m.ID)))
	}
	return label.Join(parts...)
}
