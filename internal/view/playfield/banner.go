package playfield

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

// DrawCountdown shows the number in a ring of dots that go out through each beat.
func (v *View) DrawCountdown(c *ui.Canvas, well ui.Box, left int) {
	const dots = 16
	disc, tone := drawBeat(c, well, left)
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

// Go says that the countdown has ended.
func (v *View) Go(now int) {
	const lasts, size = 500, 2.2
	_, visible := v.stack.forWords()
	row := float32(visible) * 0.6
	v.headline = headline{span: span{now, now + lasts}, words: "GO!", tone: scene.Good, size: size, row: row}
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

// DrawBanner writes a word large in the upper part of a well.
func DrawBanner(c *ui.Canvas, well ui.Box, word string, tone scene.Tone) {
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
