package review

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
	"minofall/internal/view/standings"
	"minofall/internal/view/ui"
)

// sampleOf returns the point of the pressure's chart at which a move began.
func (s *Screen) sampleOf(move int) int {
	own := s.own()
	return ui.Clamp((s.report.Moves[move].SpawnedAt-own.Start)/match.SampleMillis, 0, len(own.Pressure)-1)
}

// drawPressure charts how near the top the seat and its opponent were, with the moments marked.
func (s *Screen) drawPressure(c *ui.Canvas, card ui.Box) {
	const headHeight, markRadius = 28, 12
	room := c.Card(card, "").Inset(0, -ui.SmallGap/2)
	s.drawPressureHead(c, room.CutTop(headHeight, ui.SmallGap))
	room = room.Inset(0, markRadius/2)
	own, theirs := s.rival.pressures[0], s.rival.pressures[1]
	s.chart = chartLayout{card: c.Rect(card), plot: c.Rect(room), reach: c.Pixels(markRadius)}
	if len(own) == 0 {
		return
	}
	top := max(float32(s.rival.game().Rules().Traits().Height), slices.Max(own))
	plot := func(values []float32, tone scene.Tone) scene.Plot {
		b := room.Column(0, room.W*float32(len(values))/float32(len(own)))
		return scene.Plot{Chart: scene.Chart{
			Rect: c.Rect(b), Line: values, LineTone: tone, LineTop: top, Thickness: max(c.Pixels(2.4), 1),
		}}
	}
	ours := plot(own, ownTone)
	ours.Filled, ours.Bands = true, 1
	if s.shown != nil {
		ours.Marks = append(ours.Marks, scene.Mark{Point: s.sampleOf(s.cursor()), Tone: scene.Ink, Cursor: true})
	}
	for i, m := range s.moments {
		ours.Marks = append(ours.Marks, scene.Mark{Point: s.sampleOf(m.Move), Tone: toneOf(&m), Number: i + 1})
	}
	c.Scene.Charts = append(c.Scene.Charts, plot(theirs, rivalTone), ours)
}

func (s *Screen) drawPressureHead(c *ui.Canvas, row ui.Box) {
	c.Inline(&row, c.Tr("PRESSURE"), ui.Label())
	c.InlineButton(&row, scene.AlignRight, "▶", control.PageDown)
	c.InlineButton(&row, scene.AlignRight, "◀", control.PageUp)
	if s.shown != nil {
		place := i18n.Args{"At": scene.Count(s.cursor() + 1), "Count": scene.Count(s.own().Pieces)}
		where := label.Join(s.clockAt(s.cursor()), c.Trf("{{.At}} of {{.Count}}", place))
		c.Inline(&row, where, ui.Small().Right())
	}
	own, other := s.nameOf(c.Translator, s.seat), s.nameOf(c.Translator, s.rival.seat)
	switch short := c.Tr("Opponent"); {
	case standings.LegendWidth(c, own)+standings.LegendWidth(c, other) <= row.W:
		standings.DrawLegend(c, &row, own, ownTone)
		standings.DrawLegend(c, &row, other, rivalTone)
	case standings.LegendWidth(c, short) <= row.W:
		standings.DrawLegend(c, &row, short, rivalTone)
	}
}

// clockAt returns the time of the round at which a move began.
func (s *Screen) clockAt(move int) string {
	return scene.Clock(max(s.report.Moves[move].SpawnedAt-s.own().Start, 0)).String()
}

// moveUnderPressure returns the move that a click on the chart means. A moment within reach is preferred.
func (s *Screen) moveUnderPressure(x int) int {
	own, plot := s.own(), s.chart.plot
	for _, m := range s.moments {
		at := plot.X + (2*s.sampleOf(m.Move)+1)*plot.W/(2*len(own.Pressure))
		if max(at-x, x-at) <= s.chart.reach {
			return m.Move
		}
	}
	return s.moveAt(own.Start + (x-plot.X)*len(own.Pressure)*match.SampleMillis/max(plot.W, 1))
}
