// Package scenery paints the backdrops. Each is a short drawing in code, so it is sharp at any size.
//
// A picture is painted a strip at a time, with the whole drawing run again for each
// strip. That needs almost no memory, and lets a caller show the first rows early.
package scenery

import (
	"image"

	"minofall/internal/scene"
)

const stripRows = 8

// Picture is a backdrop at one size, in pixels.
type Picture struct {
	Backdrop scene.Backdrop
	// Photo, if set, is painted over the backdrop.
	Photo         *image.NRGBA
	Width, Height int
	// Pale washes the colours out towards white, for the light theme.
	Pale bool
	// Subdued narrows the range of brightness, so that text can stand anywhere on the picture.
	Subdued bool
}

// Brush paints pictures. It keeps its memory, so that painting at one width allocates only once.
type Brush struct{ p painter }

// Paint fills out with a picture's rows from top on, as opaque 0xAARRGGBB. out holds whole rows.
func (b *Brush) Paint(picture Picture, top int, out []uint32) {
	p, width := &b.p, picture.Width
	if cap(p.pixels) < stripRows*width {
		p.pixels = make([]rgb, stripRows*width)
	}
	p.width, p.scale, p.w = width, float32(picture.Height), float32(width)/float32(picture.Height)
	draw := drawingOf(picture.Backdrop)
	for end := top + len(out)/width; top < end; top += stripRows {
		p.top, p.bottom = top, min(top+stripRows, end)
		p.pixels = p.pixels[:(p.bottom-top)*width]
		draw(p)
		if picture.Photo != nil {
			p.photo(picture.Photo)
		}
		p.quantise(out, picture)
		out = out[len(p.pixels):]
	}
}

// quantise rounds the strip to eight bits a channel, with an ordered dither that hides the steps.
func (p *painter) quantise(out []uint32, picture Picture) {
	bayer := [4][4]float32{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	for y := p.top; y < p.bottom; y++ {
		for x, c := range p.row(y) {
			switch {
			case picture.Photo != nil:
				c = c.tonedForText(picture)
			case picture.Pale && picture.Subdued:
				c = c.lightened(0.14)
			case picture.Pale:
				c = c.lightened(0.42)
			case picture.Subdued:
				c = c.darkened()
			}
			dither := (bayer[y&3][x&3] + 0.5) / 16
			out[x] = 0xff<<24 | uint32(c.r*255+dither)<<16 | uint32(c.g*255+dither)<<8 | uint32(c.b*255+dither)
		}
		out = out[p.width:]
	}
}

// lightened keeps a colour within depth of white. It spreads out the dark values, which hold most of the detail.
func (c rgb) lightened(depth float32) rgb {
	lighten := func(channel float32) float32 { return 1 - depth*(1-channel)*(1-channel)*(1-channel) }
	return rgb{lighten(c.r), lighten(c.g), lighten(c.b)}
}

// darkened keeps a colour's hue, and brings its brightness smoothly under a ceiling.
func (c rgb) darkened() rgb {
	const ceiling = 0.23
	scale := ceiling / sqrt(ceiling*ceiling+0.2126*c.r*c.r+0.7152*c.g*c.g+0.0722*c.b*c.b)
	return rgb{c.r * scale, c.g * scale, c.b * scale}
}

func drawingOf(b scene.Backdrop) func(*painter) {
	return [scene.Backdrops]func(*painter){
		scene.Plain: plain,

		scene.Peaks: peaks, scene.Dusk: dusk, scene.Forest: forest, scene.Sea: sea, scene.Dunes: dunes,
		scene.City: city, scene.Aurora: aurora, scene.Clouds: clouds, scene.Orbit: orbit,

		scene.Highway: highway, scene.Storm: storm, scene.Cavern: cavern, scene.Garden: garden,
		scene.Volcano: volcano, scene.Reef: reef, scene.Ripples: ripples, scene.Sunrise: sunrise,

		scene.Bricks: bricks, scene.Circuit: circuit, scene.Masonry: masonry, scene.Terminal: terminal,
		scene.Girders: girders, scene.Weave: weave, scene.Desk: desk,
	}[b]
}

func plain(p *painter) { p.gradient(0, 1, 0x1a2136, 0x10131d) }
