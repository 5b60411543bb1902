package hud

import (
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

const splitPitch = 23

// SplitRow is one line of a table of splits.
type SplitRow struct {
	// End is the line count or level that ends the split.
	End int
	// Time is unset for a split that is still to come.
	Time scene.Number
	// Lead is how many milliseconds less than the record's the split took, if Compared.
	Lead     int
	Compared bool
	Current  bool
}

// LineSplit returns the row for the i-th ten lines, compared with a record if that has their times.
func LineSplit(stats *seat.Stats, i int, best *records.Summary) SplitRow {
	splits := stats.LineSplits()
	row := SplitRow{End: (i + 1) * seat.SplitLines, Current: i == len(splits)}
	if i >= len(splits) {
		return row
	}
	row.Time = scene.Hundredths(int(splits[i].Millis) / 10)
	if best != nil && row.End <= len(best.Splits) {
		row.Lead, row.Compared = best.Splits[row.End-1]-int(splits[i].Millis), true
		if i > 0 {
			row.Lead -= best.Splits[row.End-1-seat.SplitLines]
		}
	}
	return row
}

// SectionSplit returns the row for a finished section.
func SectionSplit(s seat.Split) SplitRow {
	return SplitRow{End: int(s.End), Time: scene.Stopwatch(int(s.Millis))}
}

// Draw writes the row in a box. With compare, it leaves room for the lead over the record.
func (r SplitRow) Draw(c *ui.Canvas, b ui.Box, compare bool) {
	name, value := ui.Small().AtMost(b.H*0.7), ui.Body().AtMost(b.H*0.7).Strong().Right()
	if r.Current {
		name.Tone, name.Bold, value.Tone = scene.Gold, true, scene.Gold
	}
	if compare {
		lead := ui.Small().AtMost(b.H * 0.7).In(scene.Good).Right()
		if r.Lead < 0 {
			lead.Tone = scene.Danger
		}
		place := b.CutRight(b.W*0.34, b.W*0.04)
		if r.Compared {
			c.Number(place, "", scene.Difference(-r.Lead), lead)
		}
	}
	c.Number(b.CutLeft(b.W*0.34, b.W*0.02), "", scene.Count(r.End), name)
	if r.Time.IsSet() {
		c.Number(b, "", r.Time, value)
	} else {
		value.Tone, value.Bold = scene.Muted, false
		c.Text(b, "−", value)
	}
}

// tableFrame is the height of a table's panel, less its rows.
const tableFrame = 2*panelMargin + labelHeight

// drawSplitsInPlay puts a sprint's splits at the top of an area.
func drawSplitsInPlay(c *ui.Canvas, col *column, area ui.Box, s *seatFigures) {
	rows := min(s.Setup().Goal/seat.SplitLines, 10)
	if rows < 2 {
		return
	}
	pitch := splitPitch * col.scale
	b := col.open(c, area.Row(0, tableFrame*col.scale+pitch*float32(rows)))
	col.drawLabel(c, b.Row(-2, 0), "SPLITS", scene.AlignLeft)
	for i := range rows {
		LineSplit(s.Stats(), i, s.best).Draw(c, b.Row(labelHeight*col.scale+pitch*float32(i), pitch), s.best != nil)
	}
}

// drawSectionsInPlay puts the times of as many sections as fit a height at the bottom of a column.
// The one being played runs in whole seconds, so that it is redrawn no more than the clock is.
func drawSectionsInPlay(c *ui.Canvas, col *column, height float32, s *seatFigures) {
	pitch, done := splitPitch*col.scale, s.Stats().Sections()
	rows := ui.Clamp(int((height-tableFrame*col.scale)/pitch), 1, seat.MostSections)
	b := col.open(c, col.CutBottom(tableFrame*col.scale+pitch*float32(rows), panelGap))
	col.drawLabel(c, b, "SECTIONS", scene.AlignLeft)
	b = b.Row(labelHeight*col.scale, pitch)
	if !s.status.Completed {
		rows--
	}
	for _, section := range done[max(len(done)-rows, 0):] {
		SectionSplit(section).Draw(c, b, false)
		b.Y += pitch
	}
	if s.status.Completed {
		return
	}
	target, _ := s.Game().Section()
	SplitRow{
		End: target, Time: scene.Clock(s.Now()/1000*1000 - s.Stats().SectionStart()/1000*1000), Current: true,
	}.Draw(c, b, false)
	traits := s.Game().Rules().Traits()
	for ; rows > len(done) && target <= traits.LastStartLevel; rows-- {
		target, b.Y = min(target+traits.LevelStep, traits.LastStartLevel+1), b.Y+pitch
		SplitRow{End: target}.Draw(c, b, false)
	}
}
