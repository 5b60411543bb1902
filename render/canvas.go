package render

import (
	"cmp"
	"fmt"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/paint"
	"minofall/internal/device/sysfont"
	"minofall/internal/scene"
)

// canvas draws scenes with one SDL renderer at one size. A resize or a lost device needs a new canvas.
type canvas struct {
	renderer *sdl.Renderer
	software bool
	bounds   scene.Rect
	painter  *paint.Painter
	damage   *paint.Damage
	frame    paint.Frame // the latest that was painted

	// SDL takes rectangles by pointer, and a pointer to a local would allocate.
	from, to sdl.Rect
	redrawn  []sdl.Rect
}

func newCanvas(renderer *sdl.Renderer, software bool, fallback *sysfont.Fallback, width, height int) *canvas {
	return &canvas{
		renderer: renderer, software: software, bounds: scene.Rect{W: width, H: height},
		painter: paint.New(device{renderer}, fallback, width, height), damage: paint.NewDamage(width, height),
	}
}

// paint makes a scene's frame, and draws nothing yet.
func (c *canvas) paint(s *scene.Scene) (err error) {
	c.frame, err = c.painter.Paint(s)
	return err
}

// drawChanges draws where the frame differs from the last, and returns those areas.
func (c *canvas) drawChanges() ([]sdl.Rect, error) {
	changes := c.damage.Changes(c.frame)
	if len(changes) > 0 && !c.software {
		// After a swap the back buffer holds nothing that can be relied on.
		changes = append(changes[:0], c.bounds)
	}
	c.redrawn = c.redrawn[:0]
	for _, area := range changes {
		if err := c.draw(area); err != nil {
			return nil, err
		}
		c.redrawn = append(c.redrawn, toSDL(area))
	}
	return c.redrawn, nil
}

func (c *canvas) draw(area scene.Rect) (err error) {
	if c.software {
		err = c.frame.DrawWithLessOverdraw(area, c.drawQuad)
	} else {
		err = c.frame.Draw(area, c.drawQuad)
	}
	if err != nil {
		return fmt.Errorf("drawing: %w", err)
	}
	return nil
}

// drawQuad fills a solid quad only in software. A GPU copies it like any other, which keeps them in one batch.
func (c *canvas) drawQuad(q paint.Quad) error {
	c.from, c.to = toSDL(q.From), toSDL(q.To)
	if q.Solid && c.software {
		mode := sdl.BlendMode(sdl.BLENDMODE_BLEND)
		if q.Tint.Opaque() {
			mode = sdl.BLENDMODE_NONE
		}
		r := c.renderer
		return cmp.Or(r.SetDrawBlendMode(mode), r.SetDrawColor(q.Tint.Channels()), r.FillRect(&c.to))
	}
	t := q.Texture.(*texture)
	return cmp.Or(t.setTint(q.Tint), c.renderer.Copy(t.sdl, &c.from, &c.to))
}

// capture draws the whole frame again and reads it back.
func (c *canvas) capture() (*image.RGBA, error) {
	if err := c.draw(c.bounds); err != nil {
		return nil, err
	}
	bounds := toSDL(c.bounds)
	picture := image.NewRGBA(image.Rect(0, 0, c.bounds.W, c.bounds.H))
	pixels := unsafe.Pointer(&picture.Pix[0])
	if err := c.renderer.ReadPixels(&bounds, uint32(sdl.PIXELFORMAT_RGBA32), pixels, picture.Stride); err != nil {
		return nil, fmt.Errorf("reading the picture: %w", err)
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff // a window has no alpha to read
	}
	return picture, nil
}
