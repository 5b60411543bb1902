package ui

import (
	"math"

	"minofall/internal/scene"
)

// Axis is a scale from zero.
type Axis struct {
	// Most is the greatest value that it must hold. An upright axis rounds that up.
	Most float32
	// From is the least value that has a label, on the X axis.
	From float32
	// Step is the least distance between labels. They are 1, 2 or 5 times a power of ten of it apart.
	Step float32
	// Seconds puts the labels on round times instead.
	Seconds bool
	// Label writes a value. An axis without one has no labels.
	Label func(value float32) scene.Number
}

// Series is values that are spread evenly across a chart, each at the end of its share of the X axis.
type Series struct {
	Values []float32
	Tone   scene.Tone
	Axis   Axis
}

// Chart is a line over bars. Either may be left out.
type Chart struct {
	// The line's axis is on the left, and the bars' on the right. Bars whose axis has no Most share the line's.
	Line, Bars Series
	// Other is a second line, under the first and on its axis.
	Other Series
	X     Axis
	// Filled shades the area under the line.
	Filled bool
	Marks  []scene.Mark
}

// CountLabel is an [Axis.Label] for whole numbers.
func CountLabel(value float32) scene.Number { return scene.Count(int64(math.Round(float64(value)))) }

// ClockLabel is an [Axis.Label] for seconds.
func ClockLabel(seconds float32) scene.Number { return scene.Clock(1000 * int(seconds)) }

// interval returns the least round distance between labels with which so many of them reach Most.
func (a *Axis) interval(count int) float32 {
	if a.Seconds {
		for _, step := range [...]float32{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800} {
			if step*float32(count) >= a.Most {
				return step
			}
		}
		hours := Axis{Most: a.Most, Step: 3600}
		return hours.interval(count)
	}
	for decade := max(a.Step, 1e-3); ; decade *= 10 {
		for _, times := range [...]float32{1, 2, 5} {
			if step := decade * times; step*float32(count) >= a.Most {
				return step
			}
		}
	}
}

// Chart plots a chart in a box, with labelled axes, and returns the area inside them.
func (c *Canvas) Chart(b Box, chart Chart) Box {
	const labelHeight, gap = 18, 8
	inside := b.Row(labelHeight/2, b.H-labelHeight*1.5-4)
	step := chart.Line.Axis.interval(Clamp(int(inside.H/22), 1, 5))
	bands := max(int(math.Ceil(float64(chart.Line.Axis.Most/step))), 1)
	plot := scene.Plot{Bands: bands, Filled: chart.Filled, Marks: chart.Marks, Chart: scene.Chart{
		Line: chart.Line.Values, LineTone: chart.Line.Tone, LineTop: step * float32(bands),
		Bars: chart.Bars.Values, BarTone: chart.Bars.Tone,
		BarTop: step * float32(bands), Thickness: max(c.Pixels(2.4), 1),
	}}
	if chart.Bars.Axis.Most > 0 {
		plot.BarTop = chart.Bars.Axis.interval(bands) * float32(bands)
	}

	// upright labels an axis at one side of the box, and returns the width that it took.
	upright := func(s *Series, top float32, align scene.Align) float32 {
		if s.Axis.Label == nil {
			return 0
		}
		ink, width := Small().In(s.Tone).Aligned(align), float32(0)
		for i := range bands + 1 {
			width = max(width, c.Width(s.Axis.Label(top*float32(i)/float32(bands)).String(), ink))
		}
		column := b.Column(0, width)
		if align == scene.AlignLeft {
			column.X = b.Right() - width
		}
		for i := range bands + 1 {
			part := float32(i) / float32(bands)
			c.Number(column.Row(inside.H*(1-part), labelHeight), "", s.Axis.Label(top*part), ink)
		}
		return width + gap
	}
	left := upright(&chart.Line, plot.LineTop, scene.AlignRight)
	inside = inside.Column(left, inside.W-left-upright(&chart.Bars, plot.BarTop, scene.AlignLeft))

	if x := &chart.X; x.Label != nil && x.Most > 0 {
		const labelWidth = 60
		step := x.interval(max(int(inside.W/labelWidth), 1))
		for at := step * max(float32(math.Ceil(float64(x.From/step))), 1); at <= x.Most; at += step {
			// A label stands under its point, which is in the middle of its bar.
			along := at/x.Most - 0.5/float32(max(len(plot.Line), len(plot.Bars), 1))
			label := BoxAt(inside.X+inside.W*along-labelWidth/2, inside.Bottom()+4, labelWidth, labelHeight)
			c.Number(label, "", x.Label(at), Small().Centred())
		}
	}
	plot.Rect = c.Rect(inside)
	if other := &chart.Other; other.Values != nil {
		c.Scene.Charts = append(c.Scene.Charts, scene.Plot{Chart: scene.Chart{
			Rect: plot.Rect, Line: other.Values, LineTone: other.Tone, LineTop: plot.LineTop, Thickness: plot.Thickness,
		}})
	}
	c.Scene.Charts = append(c.Scene.Charts, plot)
	return inside
}
