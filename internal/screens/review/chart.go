package review

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/review"
	"minofall/internal/view/grade"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// chartLayout is where the chart's moves were last drawn, in pixels.
type chartLayout struct {
	card, plot scene.Rect
	moves      int
	// flagged are the moves with a dot, and signed those with a sign too. A click within reach of one chooses it.
	flagged, signed []int
	reach           int
}

func (l *chartLayout) xOf(move int) int { return l.plot.X + (2*move+1)*l.plot.W/(2*l.moves) }

// clickedMove returns the move that a click on the chart means.
func (s *Screen) clickedMove(x, y int) int {
	if s.isMatch() {
		return s.moveUnderPressure(x)
	}
	return s.chart.moveAt(x, y)
}

func (l *chartLayout) moveAt(x, y int) int {
	if l.moves == 0 {
		return 0
	}
	marks := l.flagged
	if y < l.plot.Y {
		marks = l.signed
	}
	move, nearest := (x-l.plot.X)*l.moves/max(l.plot.W, 1), l.reach+1
	for _, mark := range marks {
		if distance := max(l.xOf(mark)-x, x-l.xOf(mark)); distance < nearest {
			move, nearest = mark, distance
		}
	}
	return move
}

// drawChart shows the position after each move. It grows from the left as they are graded.
func (s *Screen) drawChart(c *ui.Canvas, card ui.Box) {
	const headHeight, signsHeight, lowestWithTally = 28, 18, 170
	s.chart = chartLayout{card: c.Rect(card)}
	room := c.Card(card, "").Inset(0, -ui.SmallGap/2)
	s.drawChartHead(c, room.CutTop(headHeight, ui.SmallGap/2))
	if card.H >= lowestWithTally {
		s.drawTally(c, room.CutBottom(signsHeight, ui.SmallGap/2))
	}
	if len(s.values) == 0 {
		return
	}
	chart := ui.Chart{
		Line: ui.Series{Values: s.values, Tone: scene.Accent, Axis: ui.Axis{Most: 100, Step: 50}}, Filled: true,
		X: ui.Axis{Most: float32(len(s.values)), Step: 1, Label: ui.CountLabel},
	}
	for _, i := range s.flagged {
		chart.Marks = append(chart.Marks, scene.Mark{Point: i, Tone: grade.StyleOf(s.report.Moves[i].Grade).Tone})
	}
	if m := s.shown; m != nil {
		chart.Marks = append(chart.Marks, scene.Mark{Point: m.index, Tone: grade.StyleOf(m.Grade).Tone, Cursor: true})
	}
	signs := room.CutTop(signsHeight, 0)
	plot := c.Chart(room.CutLeft(room.W*ui.Clamp(s.done, 0.02, 1), 0), chart)
	s.chart.plot, s.chart.moves = c.Rect(plot), len(s.values)
	s.chart.flagged, s.chart.reach = s.flagged, c.Pixels(grade.SignWidth/2)

	marks := make([]grade.Sign, len(s.flagged))
	for i, move := range s.flagged {
		along := (float32(move) + 0.5) / float32(len(s.values))
		marks[i] = grade.Sign{X: plot.X + plot.W*along, Grade: s.report.Moves[move].Grade}
	}
	for _, i := range grade.DrawSigns(c, signs, marks) {
		s.chart.signed = append(s.chart.signed, s.flagged[i])
	}
}

func (s *Screen) drawChartHead(c *ui.Canvas, row ui.Box) {
	c.Inline(&row, c.Tr("POSITION"), ui.Label())
	c.InlineButton(&row, scene.AlignRight, "▶", control.PageDown)
	c.InlineButton(&row, scene.AlignRight, "◀", control.PageUp)
	m := s.shown
	if m == nil {
		return
	}
	place := i18n.Args{"At": scene.Count(m.Piece), "Count": scene.Count(len(s.values))}
	where := label.Join(scene.Clock(m.SpawnedAt).String(), c.Trf("{{.At}} of {{.Count}}", place))
	c.Text(row, where, ui.Small().Right())
}

// drawTally counts the flagged moves by grade, and so says what the signs mean.
func (s *Screen) drawTally(c *ui.Canvas, row ui.Box) {
	grades := [...]review.Grade{review.Inaccuracy, review.Mistake, review.Blunder}
	for i, g := range grades {
		b := row.Share(i, len(grades), ui.SmallGap)
		grade.DrawSign(c, b.CutLeft(grade.SignWidth, ui.SmallGap), g)
		words := c.Tr(grade.StyleOf(g).Name) + " ×" + scene.Count(s.report.Counts[g]).String()
		c.Text(b, words, ui.Small().In(scene.Ink))
	}
}
