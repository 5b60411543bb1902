package playfield

import (
	"slices"

	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

const celebrationTime = 2200

// Celebration is the confetti for a new best or a win on the results screen.
// Its zero value shows nothing.
type Celebration struct {
	look *config.Look
	span span
}

// NewCelebration returns a celebration that begins now, and follows the player's Effects setting.
func NewCelebration(look *config.Look, now int) Celebration {
	return Celebration{look, span{now, now + celebrationTime}}
}

// Draw throws confetti from an area, usually the headline's. It follows the rest of the screen, so that the
// confetti can keep behind the panels and off the text.
func (p *Celebration) Draw(c *ui.Canvas, area ui.Box) {
	const pieces = 150
	if p.look == nil || p.look.EffectStrength() == 0 || !p.span.covers(c.Now) {
		return
	}
	c.WakeIn(0)
	t := p.span.progress(c.Now)
	tones := [...]scene.Tone{scene.Gold, scene.Accent, scene.Gold, scene.Violet, scene.Good, scene.Danger}
	thrown := 1 - (1-t)*(1-t)*(1-t)*(1-t)
	for i := range int(pieces * p.look.EffectStrength()) {
		across, up, size := scene.Scatter(i)
		x := area.X + area.W*across + c.W*0.9*(across-0.5)*thrown
		y := area.Y + area.H/2 + c.H*((0.5*up-0.16)*thrown+(0.2+0.4*size)*t*t)
		// A piece turns over as it falls, and shrinks away at the end.
		side, turn := (7+7*size)*min(4*(1-t), 1), 9*t+2*up
		piece := c.Rect(ui.BoxAt(x, y, 0, 0).Centred(side, side*(0.25+1.5*abs(turn-float32(int(turn))-0.5))))
		if !obscures(c.Scene, piece) {
			c.Scene.Boxes = slices.Insert(c.Scene.Boxes, 0,
				scene.Box{Rect: piece, Fill: tones[i%len(tones)], Radius: c.Pixels(2)})
		}
	}
}

func abs(x float32) float32 { return max(x, -x) }

// obscures reports whether a piece of confetti would be under text or over a well.
func obscures(s *scene.Scene, r scene.Rect) bool {
	for i := range s.Texts {
		if r.Overlaps(s.Texts[i].Rect) {
			return true
		}
	}
	for i := range s.Wells {
		if r.Overlaps(areaOf(&s.Wells[i])) {
			return true
		}
	}
	return r.Overlaps(s.Hints.Rect)
}
