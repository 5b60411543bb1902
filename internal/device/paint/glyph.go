package paint

import (
	"fmt"
	"image"
)

type runKey struct {
	font FontKey
	text string
}

// run is a word, or a single character, at one size. Words are rasterised whole to keep their kerning. Digits
// are rasterised one by one, so that a changing number needs no new pictures.
type run struct {
	key     runKey
	advance int
	// The picture is made when the run is first drawn, as most sizes are only measured.
	rasterised bool
	picture    region
	offset     image.Point // of the picture, from the run's origin on the baseline
}

// glyphCache keeps every run that has been measured, at exactly the size shown.
type glyphCache struct {
	device Device
	fonts  map[FontKey]Font
	runs   map[runKey]*run
	err    error
}

func newGlyphCache(device Device) glyphCache {
	return glyphCache{device: device, fonts: map[FontKey]Font{}, runs: map[runKey]*run{}}
}

func (g *glyphCache) clear() {
	for _, font := range g.fonts {
		font.Close()
	}
	clear(g.fonts)
	clear(g.runs)
}

// font returns nil, and sets err, if the font cannot be opened.
func (g *glyphCache) font(key FontKey) Font {
	if font, ok := g.fonts[key]; ok {
		return font
	}
	font, err := g.device.OpenFont(key)
	if err != nil {
		g.err = fmt.Errorf("opening the font at size %d: %w", key.Size, err)
		return nil
	}
	g.fonts[key] = font
	return font
}

func (g *glyphCache) run(key FontKey, text []byte) *run {
	if r, ok := g.runs[runKey{key, string(text)}]; ok {
		return r
	}
	r := &run{key: runKey{key, string(text)}}
	if font := g.font(key); font != nil {
		r.advance = font.Advance(r.key.text)
	}
	g.runs[r.key] = r
	return r
}

// drawRun draws a run from a point on its baseline.
func (p *Painter) drawRun(r *run, x, baseline int, ink Colour) {
	if !r.rasterised && r.advance > 0 && r.key.text != " " {
		r.rasterised = true
		if font := p.glyphs.font(r.key.font); font != nil {
			letters, offset := font.Rasterise(r.key.text)
			r.picture, r.offset = p.atlas.add(letters), offset
		}
	}
	p.copy(r.picture, x+r.offset.X, baseline+r.offset.Y, ink)
}
