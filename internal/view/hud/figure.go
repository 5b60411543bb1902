package hud

import (
	"cmp"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// The sizes of a figure's value, as multiples of a heading's.
const smallFigure, usualFigure, largeFigure, hugeFigure = 0.875, 1.17, 1.6, 2.6

// figure is one labelled value on a panel. One without a label is left out.
type figure struct {
	label i18n.Msg
	value reading
	// words stands in place of a value that is not a number.
	words string
	size  float32 // usualFigure unless set
	note  reading
	meter meter
}

// reading is a number within a message. Either may be missing.
type reading struct {
	around i18n.Msg
	number scene.Number
	tone   scene.Tone
}

func (r *reading) isSet() bool { return r.around != "" || r.number.IsSet() }

// meter is a bar that is filled to part of whole. It is there only if it has a tone.
type meter struct {
	part, whole int
	tone        scene.Tone
	segmented   bool
}

func plainFigure(label i18n.Msg, n scene.Number) figure {
	return figure{label: label, value: reading{number: n}}
}

func (f figure) sized(size float32) figure {
	f.size = size
	return f
}

// The heights of a panel's parts, before they are scaled.
const (
	labelHeight, noteHeight, meterHeight = 18, 19, 14
	figureGap, panelMargin, panelGap     = 9, 12, 10
)

// valueHeight is next to nothing for a figure that is only a meter.
func (f *figure) valueHeight() float32 {
	if f.words == "" && !f.value.isSet() {
		return 4
	}
	return f.style().Size() * 1.16
}

func (f *figure) style() ui.Style {
	return ui.Heading().Scaled(cmp.Or(f.size, usualFigure)).In(f.value.tone)
}

func (f *figure) height() float32 {
	height := labelHeight + f.valueHeight()
	if f.note.isSet() {
		height += noteHeight
	}
	if f.meter.tone != scene.NoTone {
		height += meterHeight
	}
	return height
}

// column is the room on one side of a well that no panel has yet taken.
type column struct {
	ui.Box
	style *panelStyle
	align scene.Align
	// scale shrinks everything beside a well that has less than the usual height.
	scale float32
}

func (col *column) panelHeight(figures []figure) float32 {
	height := float32(2*panelMargin - figureGap)
	for i := range figures {
		if figures[i].label != "" {
			height += figures[i].height() + figureGap
		}
	}
	return height * col.scale
}

// above puts a panel of figures at the top of the column.
func (col *column) above(c *ui.Canvas, figures ...figure) {
	col.drawFigures(c, col.CutTop(col.panelHeight(figures), panelGap), figures)
}

// below puts a panel of figures at the bottom of the column.
func (col *column) below(c *ui.Canvas, figures ...figure) {
	col.drawFigures(c, col.CutBottom(col.panelHeight(figures), panelGap), figures)
}

// open draws a panel, and returns the room inside it.
func (col *column) open(c *ui.Canvas, b ui.Box) ui.Box {
	col.style.draw(c, b)
	return b.Inset(min(b.W/14, 15), panelMargin*col.scale)
}

func (col *column) drawLabel(c *ui.Canvas, inside ui.Box, label i18n.Msg, align scene.Align) {
	ink := ui.Label().Scaled(col.scale).Aligned(align).In(col.style.label)
	c.Text(inside.Row(0, labelHeight*col.scale), c.Tr(label), ink)
}

func (col *column) drawFigures(c *ui.Canvas, panel ui.Box, figures []figure) {
	b := col.open(c, panel)
	for i := range figures {
		if f := &figures[i]; f.label != "" {
			col.drawFigure(c, b, f)
			b.Y += (f.height() + figureGap) * col.scale
		}
	}
}

func (col *column) drawFigure(c *ui.Canvas, b ui.Box, f *figure) {
	next := func(height float32) ui.Box {
		row := b.Row(0, height*col.scale)
		b.Y += row.H
		return row
	}
	col.drawLabel(c, next(labelHeight), f.label, col.align)
	value, ink := next(f.valueHeight()), f.style().Scaled(col.scale).Aligned(col.align)
	if f.value.isSet() {
		c.Number(value, f.value.around, f.value.number, ink)
	} else {
		c.Text(value, f.words, ink)
	}
	if f.note.isSet() {
		c.Number(next(noteHeight), f.note.around, f.note.number,
			ui.Small().Scaled(col.scale).In(f.note.tone).Aligned(col.align))
	}
	switch m, bar := &f.meter, next(meterHeight); {
	case m.tone == scene.NoTone:
	case m.segmented:
		c.Segments(bar, m.part, m.whole, m.tone)
	default:
		c.Meter(bar.Centred(bar.W, 6), float32(m.part)/float32(max(m.whole, 1)), m.tone)
	}
}
