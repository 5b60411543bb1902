package figures

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/teach/match"
	"minofall/internal/view/standings"
	"minofall/internal/view/ui"
)

// drawPressure charts how near the top the chosen seat was, beside its opponents.
func (s *screen) drawPressure(c *ui.Canvas, card ui.Box) {
	c.Plate(card, ui.CardRadius)
	room := card.Inset(ui.Padding, ui.SmallGap)
	s.drawLegend(c, room.CutTop(ui.Body().LineHeight(), 0))
	own, theirs, ends := match.Pressures(s.shown(), s.header.Allies, s.seat())
	if len(own) == 0 {
		return
	}
	own, theirs = smoothed(own, ends), smoothed(theirs, ends)
	top := max(float32(s.header.Rules.Traits().Height), slices.Max(own), slices.Max(theirs))
	seconds := float32(len(own)) * match.SampleMillis / 1000
	c.Chart(room, ui.Chart{
		Line:  ui.Series{Values: own, Tone: standings.OwnTone, Axis: ui.Axis{Most: top, Step: 5, Label: ui.CountLabel}},
		Other: ui.Series{Values: theirs, Tone: standings.RivalTone},
		X:     ui.Axis{Most: seconds, Seconds: true, Label: ui.ClockLabel},
		Marks: s.roundMarks(ends), Filled: true,
	})
}

// smoothed takes each round by itself, so that a top-out does not run into the next round's empty well.
func smoothed(pressure []float32, ends []int) (line []float32) {
	for _, end := range ends {
		line = append(line, standings.Smoothed(pressure[len(line):end+1], len(pressure))...)
	}
	return line
}

// roundMarks marks the end of each round on a chart of several, with its number if there is room for that.
func (s *screen) roundMarks(ends []int) (marks []scene.Mark) {
	const mostNumbered = 15
	if len(ends) == 1 {
		return nil
	}
	for round, end := range ends {
		mark := scene.Mark{Point: max(end, 0), Tone: scene.Muted, Cursor: true}
		if s.rounds[round].Seats[s.seat()].Won {
			mark.Tone = scene.Good
		}
		if len(ends) <= mostNumbered {
			mark.Number = s.header.RoundNumber(round)
		}
		marks = append(marks, mark)
	}
	return marks
}

func (s *screen) drawLegend(c *ui.Canvas, row ui.Box) {
	opponents := c.Tr("Opponents' mean")
	if len(s.rows) == 2 {
		opponents = s.nameOf(1 - s.seat())
	}
	c.Inline(&row, c.Tr("PRESSURE"), ui.Label())
	widest := row.W / 4
	standings.DrawLegend(c, &row, c.Shorten(s.nameOf(s.seat()), ui.Small(), widest), standings.OwnTone)
	standings.DrawLegend(c, &row, c.Shorten(opponents, ui.Small(), widest), standings.RivalTone)
	c.Text(row, c.Shorten(s.knockouts(c), ui.Small(), row.W), ui.Small().Right())
}
