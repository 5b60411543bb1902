package ui

import (
	"math"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Screens are laid out in units. A window is always at least this many across
// and down, and has more on one side if its shape allows.
const leastWidth, leastHeight = 640, 720

// Canvas adds widgets to a scene, turning layout units into whole pixels.
type Canvas struct {
	*i18n.Translator
	Scene   *scene.Scene
	Devices *Devices
	// W and H are the window's size in units.
	W, H float32
	// Now is the frame's time, as in Env.
	Now int

	reducedMotion bool
	manyHints     bool
	unit          float32 // in pixels
	measurer      scene.Measurer
	// cardRoom is FittedCard's. As a local variable, it would be allocated in every frame.
	cardRoom Box

	// These say what input does on the screen that was last drawn.
	buttons   []mouseButton
	shortcuts []shortcut
	back      shortcut
}

// Begin starts a frame.
func (c *Canvas) Begin(s *scene.Scene, env *Env, v scene.Viewport) {
	unit := min(float32(v.Width)/leastWidth, float32(v.Height)/leastHeight)
	*c = Canvas{
		Translator: env.Translator, Scene: s, Devices: &env.Devices, Now: env.Now,
		W: float32(v.Width) / unit, H: float32(v.Height) / unit, reducedMotion: env.ReducedMotion,
		unit: unit, measurer: v.Measurer, buttons: c.buttons[:0], shortcuts: c.shortcuts[:0],
	}
	env.Devices.density = v.Density
	s.Backdrop, s.Subdued = scene.Peaks, true // as most screens want
	c.placeHints()
}

func (c *Canvas) placeHints() {
	bar := Box{10, c.H - c.hintHeight() - 4, c.W - 20, c.hintHeight()}
	c.Scene.Hints.Rect, c.Scene.Hints.Size = c.Rect(bar), c.Pixels(15)
}

// ExpectManyHints makes room for two lines of hints in all but the widest windows. Call it before Body.
func (c *Canvas) ExpectManyHints() {
	c.manyHints = true
	c.placeHints()
}

// Clear removes every widget drawn so far.
func (c *Canvas) Clear() {
	s := c.Scene
	s.Wells, s.Boxes, s.Previews, s.Texts = s.Wells[:0], s.Boxes[:0], s.Previews[:0], s.Texts[:0]
}

// Scenery shows a backdrop at its full brightness. Every text then needs a panel behind it, or to be Backed.
func (c *Canvas) Scenery(b scene.Backdrop) {
	c.Scene.Backdrop, c.Scene.Subdued = b, false
}

// Narrow reports whether the window is too narrow for things to stand side by side.
func (c *Canvas) Narrow() bool { return c.W < 860 }

func (c *Canvas) hintHeight() float32 {
	if c.Narrow() || (c.manyHints && c.W < 1200) {
		return 56
	}
	return 40
}

// Body returns the window above the hints.
func (c *Canvas) Body() Box { return Box{0, 0, c.W, c.H - c.hintHeight() - 8} }

// Page draws a screen's title and its way back, and returns the area below.
func (c *Canvas) Page(title string) Box {
	page, head := c.PageWithHead()
	c.Text(head, title, Title())
	return page
}

// PageWithHead is Page for a screen that puts more than a title at the top. head is the room beside the Back button.
func (c *Canvas) PageWithHead() (page, head Box) { return c.WidePageWithHead(880) }

// WidePageWithHead is PageWithHead for a page that may be up to so wide.
func (c *Canvas) WidePageWithHead(widest float32) (page, head Box) {
	page = c.Body().Within(min(c.W-56, widest), 900).Inset(0, SmallGap)
	page.CutTop(2*Gap, 0)
	head = page.CutTop(Title().LineHeight(), Padding)
	c.BackButton(&head)
	return page, head
}

// BackButton lets the player leave the screen, with a button that uses up the right of a row.
func (c *Canvas) BackButton(row *Box) {
	c.InlineButton(row, scene.AlignRight, c.Tr("‹ Back"), control.Back)
	c.OnBack("Back", Pop)
}

func (c *Canvas) pointsAt(b Box) bool {
	d := c.Devices
	return d.Pointing && c.Rect(b).Contains(d.pointerX, d.pointerY)
}

// Pixels converts a length in units.
func (c *Canvas) Pixels(units float32) int { return int(math.Round(float64(units * c.unit))) }

// Rect converts a box to pixels. Boxes that touch still do afterwards.
func (c *Canvas) Rect(b Box) scene.Rect {
	x, y := c.Pixels(b.X), c.Pixels(b.Y)
	return scene.Rect{X: x, Y: y, W: c.Pixels(b.Right()) - x, H: c.Pixels(b.Bottom()) - y}
}

// Units is the reverse of Rect.
func (c *Canvas) Units(r scene.Rect) Box {
	return Box{float32(r.X) / c.unit, float32(r.Y) / c.unit, float32(r.W) / c.unit, float32(r.H) / c.unit}
}

// WakeIn asks for another frame within ms, even with no input. Zero asks for every frame.
func (c *Canvas) WakeIn(ms int) { c.Scene.WakeIn(ms) }

// Cover draws a card that hides what has been drawn under it. Texts and previews are in layers above any card, so
// those that it touches are removed.
func (c *Canvas) Cover(b Box, radius float32) {
	s, card := c.Scene, c.Rect(b)
	s.Texts = slices.DeleteFunc(s.Texts, func(t scene.Text) bool { return card.Overlaps(t.Rect) })
	s.Previews = slices.DeleteFunc(s.Previews, func(p scene.Preview) bool { return card.Overlaps(p.Rect) })
	c.RoundedRect(b, scene.Background, radius)
	c.Plate(b, radius)
}
