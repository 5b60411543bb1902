package game

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// This file draws how a game went over time, on the results screen.

// splitsPerColumn is how many rows a table of splits has before it begins another column.
const splitsPerColumn = 5

// drawCourseAndSplits puts the splits beside the chart, or under it in a tall area.
func (r *resultsScreen) drawCourseAndSplits(c *ui.Canvas, b ui.Box) {
	const gap, tableHeight = 12, 170
	stats, compare := r.result.Battle.Seat(0).Stats(), false
	var rows []hud.SplitRow
	for i := range stats.LineSplits() {
		row := hud.LineSplit(stats, i, r.best)
		rows, compare = append(rows, row), compare || row.Compared
	}
	if len(rows) == 0 {
		r.drawCourse(c, b)
		return
	}
	each := float32(112)
	if compare {
		each = 180
	}
	width := min(max(each*float32((len(rows)+splitsPerColumn-1)/splitsPerColumn)+24, 190), b.W*0.56)
	chart, table := b.Column(0, b.W-width-gap), b.Column(b.W-width, width)
	if b.H > 2*tableHeight {
		chart, table = b.Row(0, b.H-tableHeight-gap), b.Row(b.H-tableHeight, tableHeight)
	}
	r.drawCourse(c, chart)
	c.Plate(table, 12)
	table = table.Inset(18, 12)
	c.Text(table.Row(0, 20), c.Tr("10-LINE SPLITS"), ui.Label())
	drawSplits(c, table.Row(24, table.H-24), rows, compare)
}

func drawSplits(c *ui.Canvas, b ui.Box, rows []hud.SplitRow, compare bool) {
	columns, pitch := (len(rows)+splitsPerColumn-1)/splitsPerColumn, min(b.H/splitsPerColumn, 30)
	b.W = min(b.W, 220*float32(columns))
	for i, row := range rows {
		row.Draw(c, b.Share(i/splitsPerColumn, columns, 14).Row(pitch*float32(i%splitsPerColumn), pitch), compare)
	}
}

// drawCourse charts the pace and the height of the stack over the game.
func (r *resultsScreen) drawCourse(c *ui.Canvas, b ui.Box) {
	trace := r.result.Trace
	samples := trace.Samples()
	c.Plate(b, 12)
	b = b.Inset(18, 12)
	if len(samples) < 2 {
		c.Text(b, c.Tr("Too short a game for a chart"), ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre})
		return
	}
	// The pace is averaged over a few samples, or single pieces would show as spikes.
	reach := max(4000/trace.Interval(), 1)
	var pace, heights []float32
	for i, s := range samples {
		before := 0
		if i >= reach {
			before = samples[i-reach].Pieces
		}
		heights = append(heights, float32(s.Height))
		pace = append(pace, max(float32(s.Pieces-before), 0)*1000/float32(min(i+1, reach)*trace.Interval()))
	}
	// The last part of a second is in no sample, so a short game's average can top them all.
	peak := max(slices.Max(pace), 1000*float32(r.summary.Pieces)/float32(r.summary.Duration))
	c.Number(b.Row(0, 20).Column(0, b.W*0.62), "Pieces per second, up to {{.}}", scene.Hundredths(int(100*peak)), ui.Style{Size: 15, Tone: scene.Accent})
	c.Text(b.Row(0, 20).Column(b.W*0.64, b.W*0.36), c.Tr("Stack height"), ui.Style{Size: 15, Tone: scene.Violet, Align: scene.AlignRight})
	tenths := func(value float32) scene.Number { return scene.Tenths(int(10*value + 0.5)) }
	c.Chart(b.Row(24, b.H-20), ui.Chart{
		Line:   ui.Series{Values: pace, Tone: scene.Accent, Axis: ui.Axis{Most: peak, Step: 0.1, Label: tenths}},
		Bars:   ui.Series{Values: heights, Tone: scene.Violet, Axis: ui.Axis{Most: max(slices.Max(heights), 10), Step: 1, Label: ui.CountLabel}},
		X:      ui.Axis{Most: float32(len(samples)*trace.Interval()) / 1000, Seconds: true, Label: ui.ClockLabel},
		Filled: true, Marks: []scene.Mark{{Point: slices.Index(pace, slices.Max(pace)), Tone: scene.Accent}},
	})
}
