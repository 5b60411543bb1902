package paint

import (
	"fmt"
	"image"
	"slices"

	"minofall/internal/device/raster"
)

// mostFonts is how many fonts stay open. Each takes about 80 kB, and is needed only for a run that is new.
const mostFonts = 4

type openFont struct {
	key  FontKey
	font Font
}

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
	fonts  []openFont // the least recently used comes first
	runs   map[runKey]*run
	err    error
}

func newGlyphCache(device Device) glyphCache {
	return glyphCache{device: device, runs: map[runKey]*run{}}
}

func (g *glyphCache) clear() {
	for _, open := range g.fonts {
		open.font.Close()
	}
	g.fonts = nil
	clear(g.runs)
}

// font returns nil, and sets err, if the font cannot be opened.
func (g *glyphCache) font(key FontKey) Font {
	if at := slices.IndexFunc(g.fonts, func(open openFont) bool { return open.key == key }); at >= 0 {
		open := g.fonts[at]
		g.fonts = append(slices.Delete(g.fonts, at, at+1), open)
		return open.font
	}
	if len(g.fonts) == mostFonts {
		g.fonts[0].font.Close()
		g.fonts = slices.Delete(g.fonts, 0, 1)
	}
	font, err := g.device.OpenFont(key)
	if err != nil {
		g.err = fmt.Errorf("opening the font at size %d: %w", key.Size, err)
		return nil
	}
	g.fonts = append(g.fonts, openFont{key, font})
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
func (p *Painter) drawRun(r *run, x, baseline int, ink raster.Colour) {
	if !r.rasterised && r.advance > 0 && r.key.text != " " {
		r.rasterised = true
		if font := p.glyphs.font(r.key.font); font != nil {
			letters, offset := font.Rasterise(r.key.text)
			r.picture, r.offset = p.atlas.add(letters), offset
		}
	}
	p.copy(r.picture, x+r.offset.X, baseline+r.offset.Y, ink)
}
