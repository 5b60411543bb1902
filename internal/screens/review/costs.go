package review

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// costHeight suits a cost's card. A lower one has its amount beside its title.
const costHeight = 144

// drawCosts shows the habits that cost most or, until they are known, how far the review has got.
func (s *Screen) drawCosts(c *ui.Canvas, area ui.Box) {
	const mostShown = 3
	shown := s.report.Costs[:min(len(s.report.Costs), mostShown)]
	if len(shown) == 0 {
		s.drawProgress(c, c.Card(area, ""), "No habit cost anything worth practising.")
	}
	across, down := len(shown), 1
	if upright(c) {
		across, down = down, across
	}
	for i, cost := range shown {
		s.panel.Tile(c, area.Cell(i, across, down, ui.Gap), ui.Tile{
			Draw: func(c *ui.Canvas, card ui.Box) { drawCost(c, card, cost) },
			Do:   func() ui.Request { return s.drill(cost.Drill) },
		})
	}
}

// drawProgress shows how far the review has got or, once it is complete, that it found nothing.
func (s *Screen) drawProgress(c *ui.Canvas, room ui.Box, nothing i18n.Msg) {
	const meterHeight = 8
	ink := ui.Body().In(scene.Muted).Centred().Wrapped()
	b := room.Within(room.W, 2*ink.LineHeight()+meterHeight)
	if s.complete {
		c.Text(b, c.Tr(nothing), ink)
		return
	}
	c.Meter(b.CutBottom(meterHeight, 0), s.done, scene.Accent)
	c.Number(b, "Reviewing the game… {{.}}%", scene.Count(min(int(100*s.done), 99)), ink)
}

func drawCost(c *ui.Canvas, card ui.Box, cost review.Cost) {
	title, amount, detail := label.Cost(c.Translator, cost)
	room, link := c.Card(card, ""), ui.Small().In(scene.Accent).Strong()
	c.Text(room.CutBottom(link.LineHeight(), 0), c.Tr("Practise this ›"), link)
	if card.H >= costHeight {
		c.Line(&room, title, ui.Label())
		c.Line(&room, amount, ui.Heading())
	} else {
		head := room.CutTop(ui.Body().LineHeight(), 0)
		c.Inline(&head, amount, ui.Large().Strong().Right())
		c.Text(head, title, ui.Label())
	}
	c.Text(room, detail, ui.Small().In(scene.Ink).Wrapped())
}
