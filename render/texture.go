package render

import (
	"cmp"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/paint"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// device is the [paint.Device] of one SDL renderer.
type device struct{ renderer *sdl.Renderer }

// texture is a [paint.Texture] of SDL's.
type texture struct {
	sdl *sdl.Texture
	// tint is the one that SDL has now.
	tint raster.Colour
	// area is a field because SDL takes it by pointer, and a pointer to a local would allocate.
	area sdl.Rect
}

func (d device) NewTexture(width, height int, opaque bool) (paint.Texture, error) {
	const untinted = 0xffffffff
	format, mode := uint32(sdl.PIXELFORMAT_ARGB8888), sdl.BlendMode(sdl.BLENDMODE_BLEND)
	if opaque {
		// A texture in the window's own format is copied as it is, which is the fastest thing that software does.
		format, mode = sdl.PIXELFORMAT_RGB888, sdl.BLENDMODE_NONE
	}
	// A streaming texture is never run-length encoded by the software renderer, which would make each upload slow.
	t, err := d.renderer.CreateTexture(format, sdl.TEXTUREACCESS_STREAMING, int32(width), int32(height))
	if err != nil {
		return nil, err
	}
	return &texture{sdl: t, tint: untinted}, t.SetBlendMode(mode)
}

func (t *texture) Update(area scene.Rect, pixels []uint32) error {
	t.area = toSDL(area)
	return t.sdl.UpdateRGBA(&t.area, pixels, area.W)
}

func (t *texture) Destroy() {
	_ = t.sdl.Destroy() // it fails only if destroying the renderer has freed it
}

func (t *texture) setTint(tint raster.Colour) error {
	if tint == t.tint {
		return nil
	}
	t.tint = tint
	r, g, b, a := tint.Channels()
	return cmp.Or(t.sdl.SetColorMod(r, g, b), t.sdl.SetAlphaMod(a))
}

func toSDL(r scene.Rect) sdl.Rect {
	return sdl.Rect{X: int32(r.X), Y: int32(r.Y), W: int32(r.W), H: int32(r.H)}
}
