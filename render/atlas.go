package render

import (
	"fmt"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	smallestAtlas = 512
	largestAtlas  = 4096
)

// atlas is the one texture that everything is drawn from. Sprites are made on first use and packed in rows,
// called shelves. None is ever removed: a full atlas is replaced by an empty one.
type atlas struct {
	texture *sdl.Texture
	side    int32
	shelves []shelf
	used    int32 // height taken by shelves
	// full says that a sprite found no room, so the frame must be painted again.
	full bool
	// solid is a patch of white, for filling rectangles without changing texture.
	solid sdl.Rect
	err   error
}

type shelf struct{ y, height, used int32 }

func newAtlas(renderer *sdl.Renderer, side int32) (*atlas, error) {
	// A streaming texture is never run-length encoded by the software renderer, which would make each upload slow.
	texture, err := renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STREAMING, side, side)
	if err == nil {
		err = texture.SetBlendMode(sdl.BLENDMODE_BLEND)
	}
	if err != nil {
		return nil, fmt.Errorf("making a texture of %d×%[1]d: %w", side, err)
	}
	a := &atlas{texture: texture, side: side}
	patch := a.add(paintBitmap(3, 3, func(_, _ float32) colour { return white }))
	a.solid = sdl.Rect{X: patch.X + 1, Y: patch.Y + 1, W: 1, H: 1}
	return a, a.err
}

// add uploads a bitmap and returns where it is, or an empty rectangle if there was no room.
func (a *atlas) add(b bitmap) sdl.Rect {
	if len(b.pixels) == 0 {
		return sdl.Rect{}
	}
	at, ok := a.reserve(int32(b.width), int32(b.height))
	if !ok {
		a.full = true
		return sdl.Rect{}
	}
	if err := a.texture.UpdateRGBA(&at, b.pixels, b.width); err != nil {
		a.err = fmt.Errorf("filling the texture: %w", err)
	}
	return at
}

func (a *atlas) reserve(w, h int32) (sdl.Rect, bool) {
	for i := range a.shelves {
		if s := &a.shelves[i]; h <= s.height && h*3/2+4 >= s.height && s.used+w <= a.side {
			s.used += w
			return sdl.Rect{X: s.used - w, Y: s.y, W: w, H: h}, true
		}
	}
	height := (h + 3) &^ 3
	if w > a.side || a.used+height > a.side {
		return sdl.Rect{}, false
	}
	a.shelves = append(a.shelves, shelf{y: a.used, height: height, used: w})
	a.used += height
	return sdl.Rect{Y: a.used - height, W: w, H: h}, true
}

// nearlyFull reports whether so little is free that the atlas would soon have to be replaced.
func (a *atlas) nearlyFull() bool { return a.full || a.used > a.side*3/4 }
