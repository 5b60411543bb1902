package room

import (
	"slices"

	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/screens/online/tonight"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

func (s *roomScreen) Draw(c *ui.Canvas) {
	const widest, widthForButtons = 1200, 640
	page, head := c.WidePageWithHead(widest)
	c.Inline(&head, c.Tr("Room"), ui.Title())
	settings, style := s.session.Room.Settings, ui.Small().Right().Wrapped()
	about := label.Join(session.AboutRoom(c.Translator, settings), c.Tr(session.ListedName(settings.Listed)))
	c.Text(head.Within(head.W, c.ParagraphHeight(about, style, head.W)-ui.SmallGap), about, style)
	card := reach.Card{Session: s.session, Renew: s.renew}
	cardButtons := card.Draw(c, &page)

	var table, playing, chat ui.Box
	s.panel.Begin()
	if page.W*tableShare >= max(widthForButtons, c.RowWidth(s.otherButtons()...)+2*ui.Padding) {
		table, playing, chat = divide(page)
		table = c.Card(table, "")
		s.drawButtons(c, &table)
	} else {
		s.drawButtons(c, &page)
		table, playing, chat = divide(page)
		table = c.Card(table, "")
	}
	card.AddButtons(c, &s.panel, cardButtons)
	s.table.Draw(c, &s.panel, table)
	tonight.DrawPlaying(c, &s.panel, playing, s.session)
	s.chat.Draw(c, &s.panel, chat)
	s.panel.End(c)

	c.OnBack("Leave the room", s.leave)
	s.chat.Shortcuts(c)
}

// tableShare is how much of the page's width the table takes, where the other cards stand beside it.
const tableShare = 0.6

// divide puts the match and the chat beside the table, or under it in a tall window.
func divide(page ui.Box) (table, playing, chat ui.Box) {
	const heightBelow, tallestPlaying = 230, 300
	if page.H > 0.85*page.W {
		below := page.CutBottom(heightBelow, ui.Gap)
		return page, below.Share(0, 2, ui.Gap), below.Share(1, 2, ui.Gap)
	}
	table = page.CutLeft(page.W*tableShare, ui.Gap)
	playing = page.CutTop(min(page.H*0.53, tallestPlaying), ui.Gap)
	return table, playing, page
}

// drawButtons uses up the bottom of an area. The upper row is added first, so that the focus starts on it.
func (s *roomScreen) drawButtons(c *ui.Canvas, area *ui.Box) {
	const lowHeight = 32
	others, rows := s.otherButtons(), 1
	if c.RowWidth(others...) > area.W {
		rows = 2
	}
	below := area.CutBottom(float32(rows)*(lowHeight+ui.ButtonGap)-ui.ButtonGap, ui.ButtonGap)
	s.panel.Row(c, area.CutBottom(ui.ButtonHeight, ui.Gap), s.firstButtons()...)
	for row := range slices.Chunk(others, (len(others)+rows-1)/rows) {
		s.panel.FittedRow(c, below.CutTop(lowHeight, ui.ButtonGap), row...)
	}
}
