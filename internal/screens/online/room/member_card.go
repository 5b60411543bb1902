package room

import (
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// drawMembers lists members in columns. Choosing one opens their page.
func (p *roomPage) drawMembers(c *ui.Canvas, panel *ui.Panel, b ui.Box, members []protocol.Member) {
	const inColumn, tallest, gap = 8, 60, 2
	columns := max((len(members)+inColumn-1)/inColumn, 1)
	rows := (len(members) + columns - 1) / columns
	b = b.CutTop(float32(rows)*(tallest+gap), 0)
	for i := range members {
		place := b.Share(i/rows, columns, ui.SmallGap).Cell(i%rows, 1, rows, gap)
		drawMember(c, place, p.session, &members[i])
		if id := members[i].ID; p.hasPage(&members[i]) {
			panel.Add(c, place, strconv.Itoa(id), func() ui.Request { return p.openMember(id) })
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
