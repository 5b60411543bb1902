package review

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/review"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// chartLayout is where the chart's moves were last drawn, in pixels.
type chartLayout struct {
	plot  scene.Rect
	moves int
	// flagged are the moves with a dot, and signed those with a sign too. A click within reach of one chooses it.
	flagged, signed []int
	reach           int
}

func (l *chartLayout) xOf(move int) int { return l.plot.X + (2*move+1)*l.plot.W/(2*l.moves) }

// moveAt returns the move that a click means.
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
func (s *Screen) drawChart(c *ui.Canvas, b ui.Box) {
	const head, signs, tally, roomForTally = 28, 18, 24, 170
	c.Plate(b, cardRadius)
	s.grid.Add(c, b)
	inside := b.Inset(16, 8)
	s.drawChartHead(c, inside.Row(0, head))
	if inside = inside.Row(head+2, inside.H-head-2); b.H >= roomForTally {
		inside.H -= tally
		s.drawTally(c, inside.Row(inside.H+2, tally-4))
	}
	if s.chart = (chartLayout{}); len(s.values) == 0 {
		return
	}
	chart := ui.Chart{
		Line: ui.Series{Values: s.values, Tone: scene.Accent, Axis: ui.Axis{Most: 100, Step: 50}}, Filled: true,
		X: ui.Axis{Most: float32(len(s.values)), Step: 1, Label: ui.CountLabel},
	}
	for _, i := range s.flagged {
		chart.Marks = append(chart.Marks, scene.Mark{Point: i, Tone: hud.StyleOf(s.report.Moves[i].Grade).Tone})
	}
	if m := s.shown; m != nil {
		chart.Marks = append(chart.Marks, scene.Mark{Point: m.index, Tone: hud.StyleOf(m.Grade).Tone, Cursor: true})
	}
	area := inside.Row(signs-2, inside.H-signs+2).Inset(6, 0)
	area.W *= ui.Clamp(s.done, 0.02, 1)
	plot := c.Chart(area, chart)
	s.chart = chartLayout{plot: c.Rect(plot), moves: len(s.values), flagged: s.flagged, reach: c.Pixels(hud.SignWidth / 2)}

	marks := make([]hud.Sign, len(s.flagged))
	for i, move := range s.flagged {
		marks[i] = hud.Sign{X: plot.X + plot.W*(float32(move)+0.5)/float32(len(s.values)), Grade: s.report.Moves[move].Grade}
	}
	for _, i := range hud.DrawSigns(c, inside.Row(0, signs), marks) {
		s.chart.signed = append(s.chart.signed, s.flagged[i])
	}
}

func (s *Screen) drawChartHead(c *ui.Canvas, row ui.Box) {
	const button, title = 36, 110
	c.Text(row.Column(0, title), c.Tr("POSITION"), ui.Label())
	c.MouseButton(row.Column(row.W-2*button-4, button), "◀", control.PageUp)
	c.MouseButton(row.Column(row.W-button, button), "▶", control.PageDown)
	m := s.shown
	if m == nil {
		return
	}
	where := label.Join(scene.Clock(m.SpawnedAt).String(), c.Trf("{{.At}} of {{.Count}}", i18n.Args{"At": scene.Count(m.Piece), "Count": scene.Count(len(s.values))}))
	if len(s.viewer.Header().Players) > 1 {
		where = label.Join(c.Trf("Round {{.}}", m.Round+1), where)
	}
	c.Text(row.Column(title, row.W-title-2*button-14), where, ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignRight})
}

// drawTally counts the flagged moves by grade, and so says what the signs mean.
func (s *Screen) drawTally(c *ui.Canvas, row ui.Box) {
	row = row.Centred(min(row.W, 480), row.H)
	for i, grade := range [...]review.Grade{review.Inaccuracy, review.Mistake, review.Blunder} {
		b := row.Share(i, 3, 8)
		hud.DrawSign(c, b.Column(0, hud.SignWidth).Inset(0, 1), grade)
		words := c.Tr(hud.StyleOf(grade).Name) + " ×" + scene.Count(s.report.Counts[grade]).String()
		c.Text(b.Column(hud.SignWidth+6, b.W-hud.SignWidth-6), words, ui.Style{Size: 15})
	}
}
