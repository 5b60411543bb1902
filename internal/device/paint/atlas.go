package paint

import (
	"fmt"
	"slices"

	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

const (
	narrowestPage = 512
	// largestPage is a side that every GPU allows.
	largestPage = 4096
)

// atlas holds the sprites and the words, in a few textures called pages. Each picture is added on first use, to a
// row called a shelf. Pages are made as they are needed, and none is freed until the whole atlas is cleared.
type atlas struct {
	device Device
	// pageWidth suits the window. A page is a quarter as tall, unless one picture needs more.
	pageWidth int
	pages     []page
	shelves   []shelf
	// pixels is the area of all the pages. limit is the most that it should be, or zero before the first frame.
	pixels, limit int
	// made counts the pages, including those that were freed, and so gives each its stamp.
	made uint32
	// white is one white pixel, with which a GPU fills rectangles.
	white region
	err   error
}

// region is where a picture is kept. Its zero value is no picture.
type region struct {
	scene.Rect
	texture Texture
	stamp   uint32
}

// part returns an area of the region, measured from its top left corner.
func (r region) part(x, y, w, h int) region {
	r.Rect = rect(r.X+x, r.Y+y, w, h)
	return r
}

// page is a texture. free is the area below its last shelf.
type page struct{ free region }

// shelf is a row of pictures of about one height. free is the area to the right of the last.
type shelf struct{ free region }

func newAtlas(device Device, window scene.Rect) atlas {
	width := narrowestPage
	for width < min(window.W, window.H)*2/3 && width < largestPage {
		width *= 2
	}
	return atlas{device: device, pageWidth: width}
}

// clear frees every page.
func (a *atlas) clear() {
	for _, p := range a.pages {
		p.free.texture.Destroy()
	}
	*a = atlas{device: a.device, pageWidth: a.pageWidth, made: a.made}
}

// endFrame sets the limit after the first frame. It leaves room for twice what that needed, so that a frame with
// a great deal on it does not clear the atlas every time.
func (a *atlas) endFrame() {
	if a.limit == 0 {
		a.limit = max(a.pageWidth*a.pageWidth, 2*a.pixels)
	}
}

func (a *atlas) overfull() bool { return a.pixels > a.limit }

func (a *atlas) whitePixel() region {
	if a.white.W == 0 {
		// The pixels around it are white too, in case the GPU blends them in.
		patch := a.add(raster.Bitmap{Width: 3, Height: 3, Pixels: slices.Repeat([]uint32{uint32(raster.White)}, 9)})
		a.white = patch.part(1, 1, 1, 1)
	}
	return a.white
}

// add uploads a bitmap and returns where it is. One that is too large for a texture is left out.
func (a *atlas) add(b raster.Bitmap) region {
	if len(b.Pixels) == 0 || max(b.Width, b.Height) > largestPage {
		return region{}
	}
	s, err := a.shelfFor(b.Width, b.Height)
	if err != nil {
		a.err = err
		return region{}
	}
	at := s.free.part(0, 0, b.Width, b.Height)
	s.free = s.free.part(b.Width, 0, s.free.W-b.Width, s.free.H)
	if err := at.texture.Update(at.Rect, b.Pixels); err != nil {
		a.err = fmt.Errorf("filling a texture: %w", err)
	}
	return at
}

// shelfFor finds or starts a shelf that has room for a picture, and is not much taller.
func (a *atlas) shelfFor(width, height int) (*shelf, error) {
	for i := range a.shelves {
		if s := &a.shelves[i]; width <= s.free.W && height <= s.free.H && s.free.H <= height*3/2+4 {
			return s, nil
		}
	}
	height = (height + 3) / 4 * 4
	p, err := a.pageFor(width, height)
	if err != nil {
		return nil, err
	}
	a.shelves = append(a.shelves, shelf{p.free.part(0, 0, p.free.W, height)})
	p.free = p.free.part(0, height, p.free.W, p.free.H-height)
	return &a.shelves[len(a.shelves)-1], nil
}

// pageFor finds or makes a page that has room for a shelf.
func (a *atlas) pageFor(width, height int) (*page, error) {
	for i := range a.pages {
		if p := &a.pages[i]; width <= p.free.W && height <= p.free.H {
			return p, nil
		}
	}
	width, height = max(width, a.pageWidth), max(height, a.pageWidth/4)
	texture, err := a.device.NewTexture(width, height, false)
	if err != nil {
		return nil, fmt.Errorf("making a texture of %d×%d: %w", width, height, err)
	}
	a.made++
	a.pixels += width * height
	a.pages = append(a.pages, page{region{rect(0, 0, width, height), texture, a.made}})
	return &a.pages[len(a.pages)-1], nil
}
