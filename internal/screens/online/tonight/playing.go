package tonight

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// DrawPlaying draws the card of the match that the player follows, or of what the next one waits for.
func DrawPlaying(c *ui.Canvas, panel *ui.Panel, card ui.Box, stay *session.Session) {
	m := stay.Live()
	if m == nil {
		drawWait(c, card, stay)
		return
	}
	b := c.Card(card, "")
	head := b.CutTop(ui.Label().LineHeight(), ui.SmallGap)
	title := c.Tr("NOW PLAYING")
	if stay.CanSwitch() {
		args := i18n.Args{"N": max(stay.LiveIndex(), 0) + 1, "Count": len(stay.Evening().Matches)}
		which := c.Trf("{{.N}} of {{.Count}} ›", args)
		next := ui.Button{ID: "next match", Label: which, Do: func() ui.Request { return stay.Switch(1) }}
		panel.Row(c, head.CutRight(c.ButtonWidth(which), ui.SmallGap).Inset(0, -4), next)
		c.ShortcutPair("", control.PageUp, control.PageDown, stay.Switch)
		b.CutTop(2, 0)
	}
	if c.Width(title, ui.Label()) <= head.W {
		c.Text(head, title, ui.Label())
	}
	if m.Battle().Seats() == 2 {
		drawDuel(c, b, stay, m)
	} else {
		drawStatusBelow(c, &b, stay)
		drawCrowd(c, b, stay, m)
	}
}

// drawWait shows the winner of a format that has ended, over what the room waits for.
func drawWait(c *ui.Canvas, card ui.Box, stay *session.Session) {
	title, headline := c.Tr("NEXT MATCH"), ""
	if champion := stay.Evening().Champion; champion != 0 {
		title, headline = c.Tr("TONIGHT'S WINNER"), stay.NameOf(champion)
	}
	b := c.Card(card, title)
	status, tone := stay.WaitingFor()
	style, name := ui.Body().In(tone).Centred(), ui.Title().In(scene.Gold).Centred()
	if b.W < 260 {
		style = ui.Small().In(tone).Centred()
	}
	height := c.ParagraphHeight(status, style, b.W)
	if headline != "" {
		height += name.LineHeight()
	}
	b = b.Within(b.W, height)
	c.Line(&b, c.Shorten(headline, name, b.W), name)
	c.Paragraph(&b, status, style)
}

func drawStatusBelow(c *ui.Canvas, b *ui.Box, stay *session.Session) {
	status, tone := stay.WaitingFor()
	style := ui.Small().In(tone).Centred()
	below := b.CutBottom(c.ParagraphHeight(status, style, b.W)-ui.SmallGap, 2)
	c.Text(below, status, style.Wrapped())
}

// drawDuel shows two wells with the score between them. What comes next stands there too, if there is room.
func drawDuel(c *ui.Canvas, b ui.Box, stay *session.Session, m *client.Match) {
	const widthForWords, widthForScore = 150, 70
	traits := m.Battle().Setup().Rules.Traits()
	aspect := float32(traits.Width) / float32(traits.Height)
	between := b.W-2*(b.H-ui.Small().LineHeight())*aspect >= widthForWords+2*ui.Gap
	if !between {
		drawStatusBelow(c, &b, stay)
	}
	names := b.CutBottom(ui.Small().LineHeight(), 2)
	width := min(b.H*aspect, (b.W-widthForScore)/2)
	drawWell(c, b.CutLeft(width, ui.SmallGap), m, 0)
	drawWell(c, b.CutRight(width, ui.SmallGap), m, 1)
	drawName(c, names.Share(0, 2, ui.Gap), stay, m, 0, scene.AlignLeft)
	drawName(c, names.Share(1, 2, ui.Gap), stay, m, 1, scene.AlignRight)

	rounds, figure := score(m.Battle().Wins(0), m.Battle().Wins(1)), ui.Title().AtMost(b.W/3.6).Centred()
	if !between {
		c.Text(b, rounds, figure)
		return
	}
	status, tone := stay.WaitingFor()
	style := ui.Small().In(tone).Centred()
	b = b.Within(b.W, figure.LineHeight()+c.ParagraphHeight(status, style, b.W))
	c.Line(&b, rounds, figure)
	c.Paragraph(&b, status, style)
}

// drawCrowd shows every well, in the number of rows that makes them largest, with names where those fit.
func drawCrowd(c *ui.Canvas, b ui.Box, stay *session.Session, m *client.Match) {
	const gap, widthForName = 4, 64
	seats, traits := m.Battle().Seats(), m.Battle().Setup().Rules.Traits()
	cellWith := func(down int) float32 {
		tile := b.Cell(0, (seats+down-1)/down, down, gap)
		return min(tile.W/float32(traits.Width), tile.H/float32(traits.Height))
	}
	down := 1
	for cellWith(down+1) > cellWith(down) {
		down++
	}
	for seat := range seats {
		tile := b.Cell(seat, (seats+down-1)/down, down, gap)
		if tile.W >= widthForName && down == 1 {
			drawName(c, tile.CutBottom(ui.Small().LineHeight(), 2), stay, m, seat, scene.AlignCentre)
		}
		drawWell(c, tile, m, seat)
	}
}

func drawName(c *ui.Canvas, b ui.Box, stay *session.Session, m *client.Match, seat int, align scene.Align) {
	style := ui.Small().In(scene.Ink).In(stay.ToneOf(m.Members[seat])).Strong().Aligned(align)
	c.Text(b, c.Shorten(label.Among(c.Translator, m.Battle().Setup().Players, seat), style, b.W), style)
}

// drawWell shows a seat's stack and piece, with no effects.
func drawWell(c *ui.Canvas, area ui.Box, m *client.Match, seat int) {
	game := m.Battle().Seat(seat).Game()
	well := playfield.DrawGlimpse(c, area, game)
	well.OnCard = true
	if game.Over() || m.Battle().Seat(seat).Over() {
		well.GreyRows = well.StackHeight
		return
	}
	piece, _ := game.Piece()
	shape := playfield.ShapeOf(game.Rules(), piece)
	if !slices.ContainsFunc(shape.Cells[:], func(p core.Point) bool { return p.Y >= well.Rows }) {
		well.Piece = shape
	}
}
