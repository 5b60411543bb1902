package render

import (
	"cmp"
	"fmt"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
)

// maxRuns bounds the text cache. Text that is only measured adds to the cache without ever filling the atlas.
const maxRuns = 20_000

// canvas draws scenes with one SDL renderer at one size. Everything in it can be
// rebuilt from a scene, so a resize or a lost device only means making a new one.
type canvas struct {
	begun    bool // a frame has been painted
	renderer *sdl.Renderer
	software bool
	painter  *painter
	pictures *pictures
	damage   damage
	fallback *fallback // nil for the embedded fonts alone

	// SDL takes rectangles by pointer, and a pointer to a local would allocate.
	from, to sdl.Rect
	tint     colour // as last set on the atlas
}

func newCanvas(renderer *sdl.Renderer, software bool, width, height int32) (*canvas, error) {
	c := &canvas{renderer: renderer, software: software, pictures: newPictures(renderer, width, height), damage: newDamage(width, height)}
	side := int32(smallestAtlas)
	for side < min(width, height)*2/3 && side < largestAtlas {
		side *= 2
	}
	return c, c.renewAtlas(side)
}

func (c *canvas) close() {
	c.closePainter()
	c.pictures.close()
}

func (c *canvas) closePainter() {
	if c.painter != nil {
		c.painter.close()
		c.painter = nil
	}
}

func (c *canvas) renewAtlas(side int32) error {
	c.closePainter()
	a, err := newAtlas(c.renderer, side)
	if err != nil {
		return err
	}
	c.painter, c.tint = newPainter(a, c.pictures), white
	c.damage.forget()
	return nil
}

// paint makes a scene's quads. If the atlas fills up, it paints again with an empty one, and then with a
// larger one if this frame alone nearly fills that.
func (c *canvas) paint(s *scene.Scene) error {
	c.pictures.collect(false)
	c.pictures.beginFrame()
	c.painter.paint(s, c.fallback, c.damage.bounds)
	side := c.painter.atlas.side
	for again := c.painter.atlas.full || len(c.painter.glyphs.runs) > maxRuns; again; side *= 2 {
		if err := c.renewAtlas(side); err != nil {
			return err
		}
		c.painter.paint(s, c.fallback, c.damage.bounds)
		again = c.painter.atlas.nearlyFull() && side < largestAtlas
	}
	if c.fallback.search() {
		s.WakeIn(searchPoll)
	}
	c.pictures.dropUnused()
	// Baking waits for the second frame: during the first, it would take a core from the window's opening.
	if (!c.begun && len(c.pictures.live) > 0) || c.pictures.order() {
		s.WakeIn(bakePoll)
	}
	c.begun = true
	return cmp.Or(c.painter.atlas.err, c.painter.glyphs.err, c.pictures.err)
}

// changes returns the areas in which the painted frame differs from the last.
func (c *canvas) changes() []sdl.Rect {
	return c.damage.changes(c.painter.theme[scene.Background], c.painter.quads)
}

// draw sends the part of the painted frame that lies in an area to the renderer. In software, a large solid
// such as a well is drawn apart from what is around it, which saves drawing the backdrop under it.
func (c *canvas) draw(area sdl.Rect) error {
	solid, worthIt := largestSolid(c.painter.quads, area)
	if !c.software || !worthIt {
		return c.drawQuads(area)
	}
	right, bottom := solid.X+solid.W, solid.Y+solid.H
	return cmp.Or(
		c.drawQuads(solid),
		c.draw(sdl.Rect{X: area.X, Y: area.Y, W: area.W, H: solid.Y - area.Y}),
		c.draw(sdl.Rect{X: area.X, Y: solid.Y, W: solid.X - area.X, H: solid.H}),
		c.draw(sdl.Rect{X: right, Y: solid.Y, W: area.X + area.W - right, H: solid.H}),
		c.draw(sdl.Rect{X: area.X, Y: bottom, W: area.W, H: area.Y + area.H - bottom}),
	)
}

// largestSolid returns the largest part of an area that one opaque fill covers, and whether that is large.
func largestSolid(quads []quad, area sdl.Rect) (largest sdl.Rect, large bool) {
	const leastPixels = 20_000
	if area.W*area.H < leastPixels {
		return sdl.Rect{}, false
	}
	for i := range quads {
		if q := &quads[i]; q.from.W == 0 && q.tint.opaque() {
			if part, visible := intersect(q.to, area); visible && part.W*part.H > largest.W*largest.H {
				largest = part
			}
		}
	}
	return largest, largest.W*largest.H >= leastPixels
}

// drawQuads clips the quads to an area itself, so SDL's state never changes between them.
func (c *canvas) drawQuads(area sdl.Rect) error {
	if area.W == 0 || area.H == 0 {
		return nil
	}
	var err error
	quads, covered := skipOccluded(c.painter.quads, area)
	if !covered {
		err = c.fill(area, c.painter.theme[scene.Background])
	}
	for i := range quads {
		q := &quads[i]
		part, visible := intersect(q.to, area)
		switch {
		case !visible || err != nil:
		case q.from.W == 0:
			err = c.fill(part, q.tint)
		default:
			from := q.source(part)
			if q.picture != nil {
				err = c.copyPicture(q.picture, from, part, q.tint)
			} else {
				err = c.copy(from, part, q.tint)
			}
		}
	}
	if err != nil {
		return fmt.Errorf("drawing: %w", err)
	}
	return nil
}

// skipOccluded drops the quads under the last solid one that covers all of an area, if there is one.
// The backdrop's strips count as one.
func skipOccluded(quads []quad, area sdl.Rect) (rest []quad, covered bool) {
	var backdrop sdl.Rect
	for i := len(quads) - 1; i >= 0; i-- {
		q := &quads[i]
		if !q.hides() {
			continue
		}
		solid := q.to
		if q.picture != nil && backdrop.Y == solid.Y+solid.H {
			solid = union(solid, backdrop)
		}
		if q.picture != nil {
			backdrop = solid
		}
		if union(solid, area) == solid {
			return quads[i:], true
		}
	}
	return quads, false
}

// fill draws a solid rectangle. On a GPU it stretches a white texel of the atlas, which keeps the frame in one
// batch.
func (c *canvas) fill(area sdl.Rect, tint colour) error {
	if !c.software {
		return c.copy(c.painter.atlas.solid, area, tint)
	}
	mode := sdl.BlendMode(sdl.BLENDMODE_BLEND)
	if tint.opaque() {
		mode = sdl.BLENDMODE_NONE
	}
	c.to = area
	return cmp.Or(c.renderer.SetDrawBlendMode(mode), c.renderer.SetDrawColor(tint.channels()), c.renderer.FillRect(&c.to))
}

func (c *canvas) copy(from, to sdl.Rect, tint colour) error {
	texture := c.painter.atlas.texture
	if tint != c.tint {
		r, g, b, a := tint.channels()
		if err := cmp.Or(texture.SetColorMod(r, g, b), texture.SetAlphaMod(a)); err != nil {
			return err
		}
		c.tint = tint
	}
	c.from, c.to = from, to
	return c.renderer.Copy(texture, &c.from, &c.to)
}

func (c *canvas) copyPicture(p *picture, from, to sdl.Rect, tint colour) error {
	_, _, _, opacity := tint.channels()
	c.from, c.to = from, to
	return cmp.Or(p.texture.SetAlphaMod(opacity), c.renderer.Copy(p.texture, &c.from, &c.to))
}

// capture draws the painted frame again and reads it back.
func (c *canvas) capture() (*image.RGBA, error) {
	bounds := c.damage.bounds
	if err := c.draw(bounds); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(bounds.W), int(bounds.H)))
	if err := c.renderer.ReadPixels(&bounds, uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(&picture.Pix[0]), picture.Stride); err != nil {
		return nil, fmt.Errorf("reading the picture: %w", err)
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff // a window has no alpha to read
	}
	return picture, nil
}
