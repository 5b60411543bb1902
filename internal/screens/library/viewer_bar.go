package library

import (
	"strconv"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// The heights of the rows of the bar under the viewer's game. The signs' row is there only if there are marks.
const signsHeight, timelineHeight, transportHeight = 18, 30, 34

func (v *viewerScreen) drawTimeline(c *ui.Canvas, area ui.Box) {
	const trackHeight, knob = 6, 16
	row, length := area.CutBottom(timelineHeight, 0), scene.Clock(v.viewer.Duration())
	clock := ui.Body().Strong()
	clockWidth := c.Width(length.String(), clock) // of the longest that it gets, so that the track stays still
	c.Number(row.CutLeft(clockWidth, ui.Padding), "", scene.Clock(v.position()), clock)
	c.Number(row.CutRight(clockWidth, ui.Padding), "", length, ui.Body().In(scene.Muted).Right())
	v.timeline = c.Rect(row)
	c.Meter(row.Centred(row.W, trackHeight), v.shareAt(v.position()), scene.Accent)
	v.drawStretch(c, row)
	v.drawMarks(c, row, area)
	c.RoundedRect(v.span(row, v.position(), v.position()).Centred(knob, knob), scene.Ink, knob/2)
}

// shareAt returns how far through the replay a moment is, from 0 to 1.
func (v *viewerScreen) shareAt(ms int) float32 {
	return min(float32(ms)/float32(max(v.viewer.Duration(), 1)), 1)
}

// span returns the part of the timeline between two moments.
func (v *viewerScreen) span(timeline ui.Box, from, to int) ui.Box {
	return timeline.Column(timeline.W*v.shareAt(from), timeline.W*(v.shareAt(to)-v.shareAt(from)))
}

// drawTransport draws the mouse's buttons: those that move through the replay, between two pairs that lead elsewhere.
func (v *viewerScreen) drawTransport(c *ui.Canvas, row ui.Box) {
	const middleWidth, widestPair, gap = 276, 220, ui.SmallGap / 2
	pairWidth := min((row.W-middleWidth)/2-ui.SmallGap, widestPair)
	left, right := row.CutLeft(pairWidth, 0), row.CutRight(pairWidth, 0)
	c.MouseButton(left.Share(0, 2, gap), c.Tr("‹ Back"), control.Back)
	c.MouseButton(left.Share(1, 2, gap), c.Tr("Review"), control.Review)
	c.MouseButton(right.Share(0, 2, gap), c.Tr("Diagram"), control.Remove)
	switch {
	case v.viewer.Header().Online:
		c.MouseButton(right.Share(1, 2, gap), c.Tr("Player ›"), control.Alternate)
	case v.viewer.CanTakeOver():
		c.MouseButton(right.Share(1, 2, gap), c.Tr("Take over"), control.Alternate)
	}

	middle := row.Within(middleWidth, row.H)
	pieces := middle.CutLeft(middle.W*0.56, ui.SmallGap)
	c.MouseButton(pieces.CutLeft(row.H, gap), "|◀", control.PageUp)
	c.MouseButton(pieces.CutRight(row.H, gap), "▶|", control.PageDown)
	c.MouseButton(pieces, c.Tr(v.toggleName()), control.Confirm)
	c.MouseButton(middle.CutLeft(row.H, 0), "−", control.Down)
	c.MouseButton(middle.CutRight(row.H, 0), "+", control.Up)
	c.Text(middle, strconv.FormatFloat(float64(v.speed)/realTime, 'f', -1, 64)+"×", ui.Body().Strong().Centred())
}
