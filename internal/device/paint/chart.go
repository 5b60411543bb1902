package paint

import (
	"math"

	"minofall/internal/scene"
)

func (p *Painter) chart(c *scene.Plot) {
	rule := max(1, c.Thickness/2)
	for i := 0; c.Bands > 0 && i <= c.Bands; i++ {
		p.fill(c.X, c.Y+i*(c.H-rule)/c.Bands, c.W, rule, p.theme[scene.Line].Faded(0.6))
	}
	for i, value := range c.Bars {
		left, right := c.X+i*c.W/len(c.Bars), c.X+(i+1)*c.W/len(c.Bars)
		if right-left > 3 {
			right -= rule
		}
		height := int(fraction(value, c.BarTop) * float32(c.H))
		p.fill(left, c.Y+c.H-height, right-left, height, p.theme[c.BarTone].Faded(0.42))
	}
	if len(c.Line) > 0 {
		p.curve(c)
		for _, m := range c.Marks {
			p.mark(c, m)
		}
	}
}

// heightOf returns where a value lies on the line's scale.
func heightOf(c *scene.Plot, value float32) float32 {
	reach := float32(c.Thickness) / 2
	return float32(c.Y) + reach + (float32(c.H)-2*reach)*(1-fraction(value, c.LineTop))
}

func (p *Painter) mark(c *scene.Plot, m scene.Mark) {
	if m.Point < 0 || m.Point >= len(c.Line) {
		return
	}
	at := scene.Rect{X: c.X + (2*m.Point+1)*c.W/(2*len(c.Line)), Y: int(heightOf(c, c.Line[m.Point]))}
	if m.Cursor {
		width := max(1, c.Thickness/2)
		p.fill(at.X-width/2, c.Y, width, c.H, p.theme[scene.Ink])
	}
	radius := 2 * c.Thickness
	if m.Number != 0 {
		radius = 5*c.Thickness + 1
	}
	p.rounded(expanded(at, radius+c.Thickness/2+1), c.H, p.theme[scene.Background])
	p.rounded(expanded(at, radius), c.H, p.theme[m.Tone])
	if m.Number != 0 {
		p.numeral(expanded(at, radius), m.Number, p.theme[scene.Background])
	}
}

func fraction(value, top float32) float32 {
	if top <= 0 {
		return 0
	}
	return clamp01(value / top)
}

// curve draws the line as one upright span for each column of pixels, with the
// span's ends faded by how much of a pixel they cover. SDL's own lines are jagged.
func (p *Painter) curve(c *scene.Plot) {
	last, reach := len(c.Line)-1, float32(c.Thickness)/2
	heightAt := func(x int) float32 {
		// Each point stands over the middle of its bar.
		along := max(float32(x*len(c.Line))/float32(max(c.W, 1))-0.5, 0)
		i := min(int(along), last)
		return heightOf(c, c.Line[i]+(c.Line[min(i+1, last)]-c.Line[i])*(along-float32(i)))
	}
	ink := p.theme[c.LineTone]
	for x := range c.W {
		from, to := heightAt(x), heightAt(x+1)
		slope := min(abs(to-from), 4)
		half := reach * float32(math.Sqrt(float64(1+slope*slope)))
		top := max(min((from+to)/2-half, from, to), float32(c.Y))
		bottom := min(max((from+to)/2+half, from, to), float32(c.Y+c.H))
		first, end := int(top), int(bottom)
		if c.Filled {
			p.fill(c.X+x, end, 1, c.Y+c.H-end, ink.Faded(0.18))
		}
		p.fill(c.X+x, first, 1, 1, ink.Faded(float32(first+1)-top))
		p.fill(c.X+x, first+1, 1, end-first-1, ink)
		p.fill(c.X+x, end, 1, 1, ink.Faded(bottom-float32(end)))
	}
}

func clamp01(x float32) float32 { return min(max(x, 0), 1) }

func abs(x float32) float32 { return max(x, -x) }
