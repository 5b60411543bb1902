package review

import (
	"cmp"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/match"
	"minofall/internal/view/grade"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

func toneOf(m *match.Moment) scene.Tone {
	if m.WentWell() {
		return scene.Good
	}
	return scene.Danger
}

// momentWords returns the words for one of the moments. While a fault's answer is hidden, they say nothing of it.
func (s *Screen) momentWords(t *i18n.Translator, i int) label.MomentWords {
	m := s.moments[i]
	move, hidden := &s.report.Moves[m.Move], s.hides(m.Move)
	if hidden {
		m.Forgone = 0
	}
	words := label.Moment(t, m, s.nameOf(t, m.Other))
	if m.Kind != match.Fault {
		return words
	}
	words.Detail = cmp.Or(words.Detail, t.Tr(grade.StyleOf(move.Grade).Name))
	if hidden {
		words.Title = t.Tr("Find a better move.")
	} else {
		words.Title, _ = label.Reason(t, move.Reason)
	}
	return words
}

// drawMoments shows what decided the round or, until that is known, how far its review has got.
func (s *Screen) drawMoments(c *ui.Canvas, area ui.Box) {
	if len(s.moments) == 0 {
		s.drawProgress(c, c.Card(area, ""), "No moment stands out on this side.")
		return
	}
	for i, m := range s.moments {
		b, draw := area.Share(i, match.MostMoments, ui.Gap), s.drawMomentCard
		if area.W < oneRowOfButtons {
			b, draw = area.Cell(i, 1, match.MostMoments, ui.SmallGap), s.drawMomentRow
		}
		s.panel.Tile(c, b, ui.Tile{
			Do: ui.Staying(func() { s.choose(m.Move) }),
			Draw: func(c *ui.Canvas, card ui.Box) {
				c.Plate(card, ui.CardRadius)
				if m.Move == s.cursor() {
					c.Outline(card, toneOf(&m), ui.CardRadius, 2)
				}
				draw(c, card, i)
			},
		})
	}
}

func (s *Screen) drawMomentCard(c *ui.Canvas, card ui.Box, i int) {
	room, words := card.Inset(ui.Gap, ui.Gap), s.momentWords(c.Translator, i)
	head := room.CutTop(ui.Body().LineHeight(), ui.SmallGap)
	s.drawMomentNumber(c, &head, i)
	c.Inline(&head, s.clockAt(s.moments[i].Move), ui.Label())
	c.Text(head, c.Tr("Look ›"), ui.Small().In(scene.Accent).Strong().Right())
	c.Text(room.CutBottom(ui.Small().LineHeight(), 0), words.Detail, ui.Small().In(toneOf(&s.moments[i])))
	title, ink := capitalised(words.Title), ui.Large().Strong().Wrapped()
	if c.ParagraphHeight(title, ink, room.W)-ui.SmallGap > room.H {
		ink = ui.Body().Strong().Wrapped()
	}
	c.Text(room, title, ink)
}

func (s *Screen) drawMomentRow(c *ui.Canvas, card ui.Box, i int) {
	room, words := card.Inset(ui.Gap, 2), s.momentWords(c.Translator, i)
	s.drawMomentNumber(c, &room, i)
	c.Text(room.Cell(0, 1, 2, 0), capitalised(words.Title), ui.Small().In(scene.Ink).Strong())
	c.Text(room.Cell(1, 1, 2, 0), label.Join(s.clockAt(s.moments[i].Move), words.Detail), ui.Small())
}

// drawMomentNumber draws the dot that a moment has on the chart, and uses up the left of a row.
func (s *Screen) drawMomentNumber(c *ui.Canvas, row *ui.Box, i int) {
	const side = 24
	dot := row.CutLeft(side, ui.ButtonGap).Centred(side, side)
	c.RoundedRect(dot, toneOf(&s.moments[i]), side/2)
	c.Number(dot, "", scene.Count(i+1), ui.Small().In(scene.Background).Strong().Centred())
}
