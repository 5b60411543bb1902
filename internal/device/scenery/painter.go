package scenery

import "math"

// rgb is a colour with channels from 0 to 1. Floats keep long gradients free of bands.
type rgb struct{ r, g, b float32 }

// hex is a colour written as 0xRRGGBB.
type hex uint32

func (h hex) rgb() rgb {
	return rgb{float32(h>>16&0xff) / 255, float32(h>>8&0xff) / 255, float32(h&0xff) / 255}
}

func (c rgb) mix(to rgb, part float32) rgb {
	return rgb{c.r + (to.r-c.r)*part, c.g + (to.g-c.g)*part, c.b + (to.b-c.b)*part}
}

func (h hex) mix(to hex, part float32) hex {
	c := h.rgb().mix(to.rgb(), clamp(part))
	return hex(c.r*255+0.5)<<16 | hex(c.g*255+0.5)<<8 | hex(c.b*255+0.5)
}

// painter draws shapes into one strip of a picture, and skips whatever lies outside it.
//
// Lengths are fractions of the picture's height, so a backdrop is the same drawing at
// any size. y runs from 0 at the top to 1, and x from 0 at the left to w.
type painter struct {
	w float32

	scale       float32 // pixels to the unit
	width       int     // in pixels
	top, bottom int     // the strip's rows
	pixels      []rgb
}

// rows returns the strip's rows that lie between two heights.
func (p *painter) rows(y0, y1 float32) (from, to int) {
	return max(int(floor(y0*p.scale)), p.top), min(int(floor(y1*p.scale))+1, p.bottom)
}

func (p *painter) columns(x0, x1 float32) (from, to int) {
	return max(int(floor(x0*p.scale)), 0), min(int(floor(x1*p.scale))+1, p.width)
}

// touches reports whether anything between two heights can show in the strip.
func (p *painter) touches(y0, y1 float32) bool {
	from, to := p.rows(y0, y1)
	return from < to
}

func (p *painter) row(y int) []rgb { return p.pixels[(y-p.top)*p.width:][:p.width] }

// centre returns the middle of a row or column of pixels.
func (p *painter) centre(pixel int) float32 { return (float32(pixel) + 0.5) / p.scale }

// gradient fills the full width between two heights, through evenly spaced colours.
// One from the very top is a sky: its last colour goes on to the bottom, so no gap in the land is left unpainted.
func (p *painter) gradient(y0, y1 float32, stops ...hex) {
	from, to := p.rows(y0, y1)
	if y0 == 0 {
		to = p.bottom
	}
	for y := from; y < to; y++ {
		along := clamp((p.centre(y)-y0)/(y1-y0)) * float32(len(stops)-1)
		i := int(along)
		c, row := stops[i].rgb().mix(stops[min(i+1, len(stops)-1)].rgb(), along-float32(i)), p.row(y)
		for x := range row {
			row[x] = c
		}
	}
}

// shade blends a colour into a rectangle, as opaque at each point as opacity says.
func (p *painter) shade(x0, y0, x1, y1 float32, colour hex, opacity func(x, y float32) float32) {
	from, to := p.rows(y0, y1)
	left, right := p.columns(x0, x1)
	c := colour.rgb()
	for y := from; y < to; y++ {
		row, atY := p.row(y), p.centre(y)
		for x := left; x < right; x++ {
			if a := opacity(p.centre(x), atY); a > 0 {
				row[x] = row[x].mix(c, clamp(a))
			}
		}
	}
}

// inside turns a distance outside a shape's edge into how much of the pixel the shape covers.
func (p *painter) inside(distance float32) float32 { return clamp(0.5 - distance*p.scale) }

// glow is a soft ellipse of light.
func (p *painter) glow(cx, cy, rx, ry float32, colour hex, strength float32) {
	from, to := p.rows(cy-ry, cy+ry)
	c, step := colour.rgb(), 1/(p.scale*rx)
	for y := from; y < to; y++ {
		dy := (p.centre(y) - cy) / ry
		reach := sqrt(max(1-dy*dy, 0))
		left, right := p.columns(cx-reach*rx, cx+reach*rx)
		row, dx := p.row(y), (p.centre(left)-cx)/rx
		for x := left; x < right; x, dx = x+1, dx+step {
			t := clamp(1 - dx*dx - dy*dy)
			row[x] = row[x].mix(c, strength*t*t*t)
		}
	}
}

func (p *painter) disc(cx, cy, r float32, colour hex, opacity float32) {
	p.shade(cx-r, cy-r, cx+r, cy+r, colour, func(x, y float32) float32 {
		return opacity * p.inside(hypot(x-cx, y-cy)-r)
	})
}

// orb is a sun or a moon, with its halo.
func (p *painter) orb(cx, cy, r float32, body, halo hex) {
	p.glow(cx, cy, 7*r, 7*r, halo, 0.35)
	p.glow(cx, cy, 2.6*r, 2.6*r, body, 0.3)
	p.disc(cx, cy, r, body, 1)
}

// spans fills a shape that edges describes one height at a time, by its left and right sides.
func (p *painter) spans(y0, y1 float32, colour hex, opacity float32, edges func(y float32) (left, right float32)) {
	from, to := p.rows(y0, y1)
	c := colour.rgb()
	for y := from; y < to; y++ {
		// An edge that slopes across several pixels of the row covers them by degrees.
		upper, lower := max(float32(y)/p.scale, y0), min(float32(y+1)/p.scale, y1)
		l0, r0 := edges(upper)
		l1, r1 := edges(lower)
		leftRun, rightRun := max(abs(l1-l0)*p.scale, 1), max(abs(r1-r0)*p.scale, 1)
		l, r := (l0+l1)/2*p.scale, (r0+r1)/2*p.scale
		row, a := p.row(y), opacity*clamp((lower-upper)*p.scale)
		left, right := p.columns(min(l0, l1)-1/p.scale, max(r0, r1)+1/p.scale)
		for x := left; x < right; x++ {
			at := float32(x) + 0.5
			row[x] = row[x].mix(c, a*clamp(clamp(0.5+(at-l)/leftRun)+clamp(0.5+(r-at)/rightRun)-1))
		}
	}
}

func (p *painter) rect(x, y, w, h float32, colour hex, opacity float32) {
	p.spans(y, y+h, colour, opacity, func(float32) (float32, float32) { return x, x + w })
}

// trapezium fills between two level edges, each given by its middle, its height and half its width.
func (p *painter) trapezium(x0, y0, half0, x1, y1, half1 float32, colour hex, opacity float32) {
	p.spans(min(y0, y1), max(y0, y1), colour, opacity, func(y float32) (float32, float32) {
		t := (y - y0) / (y1 - y0)
		x, half := x0+(x1-x0)*t, half0+(half1-half0)*t
		return x - half, x + half
	})
}

// ellipse fills an ellipse.
func (p *painter) ellipse(cx, cy, rx, ry float32, colour hex, opacity float32) {
	p.spans(cy-ry, cy+ry, colour, opacity, func(y float32) (float32, float32) {
		half := rx * sqrt(max(1-(y-cy)*(y-cy)/(ry*ry), 0))
		return cx - half, cx + half
	})
}

// line draws a stroke with round ends. It tests every pixel of its bounds, so long slopes are better as trapeziums.
func (p *painter) line(x0, y0, x1, y1, width float32, colour hex, opacity float32) {
	dx, dy, r := x1-x0, y1-y0, width/2
	left, top, right, bottom := min(x0, x1)-width, min(y0, y1)-width, max(x0, x1)+width, max(y0, y1)+width
	p.shade(left, top, right, bottom, colour, func(x, y float32) float32 {
		t := clamp(((x-x0)*dx + (y-y0)*dy) / (dx*dx + dy*dy))
		return opacity * p.inside(hypot(x-x0-t*dx, y-y0-t*dy)-r)
	})
}

// ridge fills everything below a skyline. rise gives the skyline, from 0 at base to 1 at height above that.
// The colour goes from crest at the highest peak to foot a little below the base, like mist in a valley.
func (p *painter) ridge(base, height float32, crest, foot hex, rise func(x float32) float32) {
	from, to := p.rows(base-height, 1)
	if from >= to {
		return
	}
	var colours [stripRows]rgb
	for y := from; y < to; y++ {
		colours[y-from] = crest.rgb().mix(foot.rgb(), clamp((p.centre(y)-base+height)/(height+0.1)))
	}
	if float32(from) > base*p.scale+1 {
		for y := from; y < to; y++ {
			for x, row := 0, p.row(y); x < len(row); x++ {
				row[x] = colours[y-from]
			}
		}
		return
	}
	// Skylines are measured from the middle, so a wider window shows more of the same land.
	skyline := func(x int) float32 { return (base - height*clamp(rise(float32(x)/p.scale-p.w/2))) * p.scale }
	next := skyline(0)
	for x := range p.width {
		edge := next
		next = skyline(x + 1)
		middle, run := (edge+next)/2, max(abs(next-edge), 1)
		for y := max(from, int(middle-run)); y < to; y++ {
			pixel := &p.pixels[(y-p.top)*p.width+x]
			cover := clamp(0.5 + (float32(y)+0.5-middle)/run)
			if float32(y) > base*p.scale+1 { // below the base it is solid, as in a strip that lies wholly there
				*pixel, cover = colours[y-from], 0
			}
			*pixel = pixel.mix(colours[y-from], cover)
		}
	}
}

// stars scatters points of light above a height, fainter towards it.
func (p *painter) stars(seed random, perUnit int, lowest float32) {
	for range int(float32(perUnit) * p.w) {
		x, y, size := seed.next()*p.w, seed.next()*lowest, seed.next()
		r := max(0.0006+0.0016*size*size*size, 0.55/p.scale)
		if p.touches(y-r, y+r) {
			p.disc(x, y, r, 0xffffff, (0.3+0.6*size)*(1-0.8*y/lowest))
		}
	}
}

// clamp compares by hand, since min and max spend time on NaNs and this runs for every pixel.
func clamp(x float32) float32 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

func abs(x float32) float32      { return float32(math.Abs(float64(x))) }
func floor(x float32) float32    { return float32(math.Floor(float64(x))) }
func sqrt(x float32) float32     { return float32(math.Sqrt(float64(x))) }
func sin(x float32) float32      { return float32(math.Sin(float64(x))) }
func cos(x float32) float32      { return float32(math.Cos(float64(x))) }
func hypot(x, y float32) float32 { return sqrt(x*x + y*y) }
