package paint

import (
	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// borderDesign describes the border of a well. Lengths are in strokes, each about a sixteenth of a cell.
type borderDesign struct {
	// A band of one colour runs around the well, one stroke away from it.
	width, radius int
	band          raster.Colour
	// relief lights the band's upper and left sides, and shades the others.
	relief float32
	// line, if set, runs along the middle of the band.
	line raster.Colour
	// mark, if set, repeats along the band: markLength long, markWidth across, and one to every markCells cells.
	mark                             raster.Colour
	markLength, markWidth, markCells int
	// corners, if set, is a block at each corner.
	corners raster.Colour
}

func (w *wellPainter) borderDesign() borderDesign {
	switch w.Look {
	case scene.StoneLook: // dressed blocks
		return borderDesign{
			width: 5, band: 0xff7d7a74, relief: 0.28, corners: 0xff9c988f,
			mark: 0xff34322f, markLength: 1, markWidth: 5, markCells: 2,
		}
	case scene.WhiteLook: // a terminal's double line
		return borderDesign{width: 3, band: 0xffe6e6e6, line: raster.Black}
	case scene.RedLook: // riveted girders
		return borderDesign{
			width: 3, band: 0xffb3241f, relief: 0.3, corners: 0xffe8362f,
			mark: 0xffffc4a8, markLength: 1, markWidth: 1, markCells: 1,
		}
	case scene.WovenLook: // a stitched hem
		return borderDesign{
			width: 3, radius: 6, band: 0xff7a3f45,
			mark: 0xfff2d391, markLength: 9, markWidth: 1, markCells: 1,
		}
	case scene.PaperLook: // a line in ink, with a margin of paper
		return borderDesign{width: 3, band: w.colours.background, line: 0xff35507f}
	case scene.PixelLook:
		c := w.colours.pieces[core.I]
		return borderDesign{width: 3, band: c, relief: 0.34, corners: c.Lit(0.88)}
	case scene.ArcadeLook: // chrome, with a lit strip
		return borderDesign{width: 3, radius: 4, band: 0xff8794b3, relief: 0.5, line: 0xfffbd44f}
	default:
		return borderDesign{width: 1, radius: 4, band: w.theme[scene.Line].Mix(w.theme[scene.Muted], 0.3)}
	}
}

// borderShape returns the well's outer edge, the radius of its corners and the width of a stroke.
func (w *wellPainter) borderShape() (edge scene.Rect, radius, stroke int) {
	d := w.borderDesign()
	// A tall well has small cells, but its border is as thick as any other.
	stroke = max(1, (w.Cell*max(w.Rows, 20)/20+5)/16)
	return expanded(w.area(), (1+d.width)*stroke), d.radius * stroke, stroke
}

func (w *wellPainter) drawBorder() {
	d := w.borderDesign()
	edge, radius, stroke := w.borderShape()
	width := d.width * stroke
	if w.Frame != scene.NoTone {
		d.band = w.theme[w.Frame]
	}
	w.rounded(edge, radius, w.colours.background)
	w.ring(edge, radius, width, d.band)
	if d.relief > 0 {
		light, shade := d.band.Lit(d.relief), d.band.Lit(-d.relief)
		across, down := edge.W-2*radius, edge.H-2*radius
		w.fill(edge.X+radius, edge.Y, across, stroke, light)
		w.fill(edge.X, edge.Y+radius, stroke, down, light)
		w.fill(edge.X+radius, edge.Y+edge.H-stroke, across, stroke, shade)
		w.fill(edge.X+edge.W-stroke, edge.Y+radius, stroke, down, shade)
	}
	if d.line != 0 {
		w.ring(expanded(edge, -stroke), max(radius-stroke, 0), stroke, d.line)
	}
	if d.mark != 0 {
		w.drawMarks(&d, edge, stroke)
	}
	for corner := range 4 {
		w.fill(edge.X+corner%2*(edge.W-width), edge.Y+corner/2*(edge.H-width), width, width, d.corners)
	}
}

// ring is a border whose corners may be square.
func (p *Painter) ring(r scene.Rect, radius, width int, c raster.Colour) {
	if radius >= width {
		p.border(r, radius, width, c)
		return
	}
	p.fill(r.X, r.Y, r.W, width, c)
	p.fill(r.X, r.Y+r.H-width, r.W, width, c)
	p.fill(r.X, r.Y+width, width, r.H-2*width, c)
	p.fill(r.X+r.W-width, r.Y+width, width, r.H-2*width, c)
}

func (w *wellPainter) drawMarks(d *borderDesign, edge scene.Rect, stroke int) {
	pitch, across := d.markCells*w.Cell, d.markWidth*stroke
	length, inset := min(d.markLength*stroke, pitch*3/5), (d.width*stroke-across)/2
	area := w.area()
	for x := (pitch - length) / 2; x+length < area.W; x += pitch {
		w.fill(area.X+x, edge.Y+inset, length, across, d.mark)
		w.fill(area.X+x, edge.Y+edge.H-inset-across, length, across, d.mark)
	}
	for y := (pitch - length) / 2; y+length < area.H; y += pitch {
		w.fill(edge.X+inset, area.Y+y, across, length, d.mark)
		w.fill(edge.X+edge.W-inset-across, area.Y+y, across, length, d.mark)
	}
}
