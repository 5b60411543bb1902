package hud

import (
	"math"

	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// A countdown has three beats. These are in milliseconds.
const (
	CountdownBeat = 400
	CountdownTime = 3 * CountdownBeat
)

// BeatsLeft returns the number that a countdown shows with so many milliseconds to go.
func BeatsLeft(ms int) int { return (ms + CountdownBeat - 1) / CountdownBeat }

// DrawCountdown shows a countdown in every large well, with so many milliseconds to go.
// A longer one than usual begins with a word.
func (v *View) DrawCountdown(c *ui.Canvas, left int) {
	for seat := range v.seats {
		switch s := &v.seats[seat]; {
		case !v.isLarge(seat):
		case left > CountdownTime:
			drawBanner(c, s.bounds, c.Tr("READY"), scene.Accent)
			c.WakeIn(left - CountdownTime)
		default:
			s.drawCountdown(c, s.bounds, left)
		}
	}
}

// drawCountdown shows the number in a ring of dots that go out through each beat, and readies the word that follows.
func (v *WellView) drawCountdown(c *ui.Canvas, well ui.Box, left int) {
	const dots, goTime, goSize = 16, 500, 2.2
	disc, tone := drawBeat(c, well, left)
	v.headline = headline{
		span: span{c.Now + left, c.Now + left + goTime}, words: "GO!", tone: scene.Good,
		size: goSize, row: float32(v.stack.visible) * 0.6,
	}
	lit := dots
	if v.look.EffectStrength() > 0 {
		const dotTime = CountdownBeat / dots
		lit = (left-1)%CountdownBeat/dotTime + 1
		c.WakeIn((left-1)%dotTime + 1)
	}
	for i := range lit {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		dot := disc.Centred(disc.W*0.07, disc.W*0.07)
		dot.X, dot.Y = dot.X-0.41*disc.W*float32(sin), dot.Y-0.41*disc.W*float32(cos)
		c.RoundedRect(dot, tone, dot.W/2)
	}
}

// drawBeat draws the countdown's number, and returns its disc and its tone.
func drawBeat(c *ui.Canvas, well ui.Box, left int) (ui.Box, scene.Tone) {
	side, beats := min(well.W*0.5, 140), BeatsLeft(left)
	disc := well.CutTop(well.H*0.8, 0).Centred(side, side)
	tone := [...]scene.Tone{scene.Good, scene.Gold, scene.Danger}[ui.Clamp(beats, 1, 3)-1]
	c.RoundedRect(disc, scene.Highlight, side/2)
	ink := bannerStyle().AtMost(side * 0.56).In(tone)
	c.Number(disc, "", scene.Count(beats), ink)
	return disc, tone
}

// drawBanner writes a word large in the upper part of a well.
func drawBanner(c *ui.Canvas, well ui.Box, word string, tone scene.Tone) {
	stamp(c, well.Row(well.H*0.25, well.H*0.2), word, tone, 0)
}

// bannerStyle is the largest that words over a well can be.
func bannerStyle() ui.Style {
	s := ui.Display().Scaled(1.4).Centred()
	s.Slanted = true
	return s
}

// stamp writes a word as large as fits, on a slanted plate of its tone.
func stamp(c *ui.Canvas, b ui.Box, word string, tone scene.Tone, fade float32) {
	ink := bannerStyle().AtMost(b.W / (c.Ems(word, scene.Number{}) + 1.4)).AtMost(b.H * 0.66).In(scene.Background)
	ink.Backed, ink.Plate, ink.Fade = true, tone, fade
	c.Text(b, word, ink)
}
