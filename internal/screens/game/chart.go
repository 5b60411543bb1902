package game

import (
	"slices"

	"minofall/internal/game/play"
	"minofall/internal/scene"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// This file draws how a game went over time, on the results screen.

// splitsPerColumn is how many rows a table of splits has before it begins another column.
const splitsPerColumn = 5

func splitColumns(rows []hud.SplitRow) int {
	return (len(rows) + splitsPerColumn - 1) / splitsPerColumn
}

func splitsHeight() float32 { return splitsPerColumn * ui.Body().LineHeight() }

// splitsWidth returns the width that suits a table of splits. With compare, it has room for the leads over the record.
func splitsWidth(c *ui.Canvas, rows []hud.SplitRow, compare bool) float32 {
	widest := "000 000.00"
	if compare {
		widest += " +000.00"
	}
	return (c.Width(widest, ui.Body().Strong()) + ui.Gap) * float32(splitColumns(rows))
}

func drawSplits(c *ui.Canvas, b ui.Box, rows []hud.SplitRow, compare bool) {
	table := b.CutTop(splitsHeight(), 0)
	table = table.CutLeft(splitsWidth(c, rows, true), 0)
	for i, row := range rows {
		column := table.Share(i/splitsPerColumn, splitColumns(rows), ui.Gap)
		row.Draw(c, column.Cell(i%splitsPerColumn, 1, splitsPerColumn, 0), compare)
	}
}

// drawChartAndSplits puts the splits beside the chart, or under it in a tall area.
func (r *resultsScreen) drawChartAndSplits(c *ui.Canvas, b ui.Box) {
	stats, compare := r.result.Battle.Seat(0).Stats(), false
	var rows []hud.SplitRow
	for i := range stats.LineSplits() {
		row := hud.LineSplit(stats, i, r.best)
		rows, compare = append(rows, row), compare || row.Compared
	}
	title := c.Tr("10-LINE SPLITS")
	switch height := ui.Label().LineHeight() + ui.SmallGap + splitsHeight() + 2*ui.Gap; {
	case len(rows) == 0:
	case b.H > 2*height:
		drawSplits(c, c.Card(b.CutBottom(height, ui.Gap), title), rows, compare)
	default:
		width := max(splitsWidth(c, rows, compare), c.Width(title, ui.Label())) + 2*ui.Padding
		drawSplits(c, c.Card(b.CutRight(min(width, b.W*0.56), ui.Gap), title), rows, compare)
	}
	r.drawChart(c, c.Card(b, ""))
}

// paceAndHeights returns the pieces per second and the height of the stack at each sample of a game.
// The samples are an interval apart, except that the last is taken at the game's end.
func paceAndHeights(samples []play.Sample, interval, duration int) (pace, heights []float32) {
	// The pace is averaged over a few seconds, or single pieces would show as spikes.
	window := max(4000/interval, 1)
	for i, s := range samples {
		pieces, ms := s.Pieces, min((i+1)*interval, duration)
		// A last sample that comes early looks back further, so that a moment is not taken for a pace.
		if from := ms/interval - window; from > 0 {
			pieces, ms = pieces-samples[from-1].Pieces, ms-from*interval
		}
		heights = append(heights, float32(s.Height))
		pace = append(pace, float32(max(pieces, 0))*1000/float32(ms))
	}
	return pace, heights
}

// samplesToEnd returns a game's samples, with one more for any time that it ran on after the last.
func samplesToEnd(result play.Result) []play.Sample {
	samples, first := result.Trace.Samples(), result.Battle.Seat(0)
	if result.Battle.Now() <= len(samples)*result.Trace.Interval() {
		return samples
	}
	return append(slices.Clip(samples), play.Sample{Pieces: first.Stats().Pieces, Height: first.Game().StackHeight()})
}

func (r *resultsScreen) drawChart(c *ui.Canvas, b ui.Box) {
	pace, heights := paceAndHeights(samplesToEnd(r.result), r.result.Trace.Interval(), r.result.Battle.Now())
	if len(pace) < 2 {
		c.Text(b, c.Tr("Too short a game for a chart"), ui.Body().In(scene.Muted).Centred())
		return
	}
	peak := slices.Max(pace)
	legend := b.CutTop(ui.Small().LineHeight(), 0)
	c.Inline(&legend, c.Tr("Stack height"), ui.Small().In(scene.Violet).Right())
	c.Number(legend, "Pieces per second, up to {{.}}", scene.Hundredths(int(100*peak)), ui.Small().In(scene.Accent))

	tenths := func(value float32) scene.Number { return scene.Tenths(int(10*value + 0.5)) }
	heightAxis := ui.Axis{Most: max(slices.Max(heights), 10), Step: 1, Label: ui.CountLabel}
	seconds := float32(len(pace)*r.result.Trace.Interval()) / 1000
	c.Chart(b, ui.Chart{
		Line:   ui.Series{Values: pace, Tone: scene.Accent, Axis: ui.Axis{Most: peak, Step: 0.1, Label: tenths}},
		Bars:   ui.Series{Values: heights, Tone: scene.Violet, Axis: heightAxis},
		X:      ui.Axis{Most: seconds, Seconds: true, Label: ui.ClockLabel},
		Filled: true, Marks: []scene.Mark{{Point: slices.Index(pace, slices.Max(pace)), Tone: scene.Accent}},
	})
}
