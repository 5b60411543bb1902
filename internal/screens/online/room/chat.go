package room

import (
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// drawChat shows as many of the latest phrases as fit. A name has a column of its own, so it cannot pass for a phrase.
func drawChat(c *ui.Canvas, card ui.Box, stay *session.Session) {
	const widestName = 240
	b, style := c.Card(card, ""), ui.Small().In(scene.Ink)
	if len(stay.Chat) == 0 {
		c.Text(b, c.Tr("Nothing has been said"), ui.Small().Centred())
	}
	fits := max(int(b.H/style.LineHeight()), 0)
	for _, said := range stay.Chat[max(len(stay.Chat)-fits, 0):] {
		if said.Kind != client.Phrase {
			continue
		}
		row, name := b.CutTop(style.LineHeight(), 0), ui.Small().In(stay.ToneOf(said.Member)).Strong()
		c.Text(row.CutLeft(min(row.W*0.44, widestName), ui.SmallGap), said.Name, name)
		c.Text(row, c.Tr(protocol.Phrases()[said.Phrase]), style)
	}
}

// phraseScreen offers the set phrases, which each member reads in their own language.
type phraseScreen struct {
	roomPage
	panel ui.Panel
}

func (s *phraseScreen) Name() string { return "phrases" }

func (s *phraseScreen) Update(int) ui.Request { return s.stayWhile(true) }

func (s *phraseScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *phraseScreen) Draw(c *ui.Canvas) {
	var buttons []ui.Button
	for i, phrase := range protocol.Phrases() {
		buttons = append(buttons, ui.Button{Label: c.Tr(phrase), Do: s.sending(&protocol.Say{Phrase: i})})
	}
	page := c.Page(c.Tr("Say…"))
	s.panel.Begin()
	s.panel.Rows(c, &page, 3, buttons...)
	s.panel.End(c)
	drawChat(c, page, s.session)
	reach.TakeReply(c, s.session)
	c.Shortcut("", control.Alternate, func() ui.Request { return ui.Back(s.env) })
}
