package paint

import (
	"cmp"

	"minofall/internal/device/raster"
	"minofall/internal/device/sysfont"
	"minofall/internal/scene"
)

const (
	// mostRuns bounds the text cache. Text that is only measured adds to it without ever filling the atlas.
	mostRuns = 20_000
	// searchPoll is the milliseconds between frames while the system's fonts are being searched.
	searchPoll = 50
)

// Painter turns scenes into frames, for one device and one size of window. All that it keeps can be made again
// from a scene, so a resize or a lost device only needs a new Painter.
type Painter struct {
	window   scene.Rect
	atlas    atlas
	sprites  map[raster.Sprite]region
	glyphs   glyphCache
	fallback *sysfont.Fallback
	pictures pictures

	style scene.Style
	theme theme
	quads Frame
	// reversed holds this frame's panels that are light in the dark theme, or dark in the light one.
	reversed []scene.Rect

	// text and lines hold the text that is being laid out.
	text  []byte
	lines []line
}

// New returns a painter for a window of some size in pixels. With a nil fallback it uses only the embedded fonts.
func New(device Device, fallback *sysfont.Fallback, width, height int) *Painter {
	window := rect(0, 0, width, height)
	return &Painter{
		window: window, fallback: fallback, sprites: map[raster.Sprite]region{},
		atlas: newAtlas(device, window), glyphs: newGlyphCache(device), pictures: newPictures(device, window),
		quads: make(Frame, 0, 1024),
	}
}

// Close frees the textures and fonts.
func (p *Painter) Close() {
	p.clearCaches()
	p.pictures.close()
}

func (p *Painter) clearCaches() {
	p.atlas.clear()
	p.glyphs.clear()
	clear(p.sprites)
}

// Paint returns a scene's frame, which is good until the next call. While scenery or a font is still on its way,
// it asks the scene for another frame soon.
func (p *Painter) Paint(s *scene.Scene) (Frame, error) {
	if p.atlas.overfull() || len(p.glyphs.runs) > mostRuns {
		p.clearCaches() // of what earlier screens left there
	}
	p.pictures.beginFrame()
	p.drawScene(s)
	p.atlas.endFrame()
	if p.fallback.Search() {
		s.WakeIn(searchPoll)
	}
	if p.pictures.endFrame() {
		s.WakeIn(bakePoll)
	}
	return p.quads, cmp.Or(p.atlas.err, p.glyphs.err, p.pictures.err)
}

func (p *Painter) drawScene(s *scene.Scene) {
	p.quads, p.reversed = p.quads[:0], p.reversed[:0]
	p.style, p.theme = s.Style, themeOf(s.Style.Theme)
	p.fill(0, 0, p.window.W, p.window.H, p.theme[scene.Background])
	p.backdrop(s)
	widgets := len(p.quads)
	for i := range s.Pictures {
		p.card(&s.Pictures[i])
	}
	p.wells(s.Wells, false)
	for i := range s.Boxes {
		p.box(&s.Boxes[i])
	}
	p.wells(s.Wells, true)
	for i := range s.Previews {
		p.preview(&s.Previews[i])
	}
	for i := range s.Charts {
		p.chart(&s.Charts[i])
	}
	for i := range s.Texts {
		p.writeOnPanel(&s.Texts[i])
	}
	arrive(p.quads[widgets:], s.Arriving, p.window)
	p.hintBar(&s.Hints)
	for i := range s.PlayerHints {
		p.hintBar(&s.PlayerHints[i])
	}
	p.notice(&s.Notice)
}

func (p *Painter) wells(wells []scene.Well, onCard bool) {
	for i := range wells {
		if wells[i].OnCard == onCard {
			p.well(&wells[i])
		}
	}
}

// arrive fades and lowers the quads of a screen that is still arriving.
func arrive(quads []Quad, remaining float32, window scene.Rect) {
	if remaining <= 0 {
		return
	}
	drop := int(remaining * float32(min(window.W, window.H)) / 50)
	for i := range quads {
		quads[i].To.Y += drop
		quads[i].Tint = quads[i].Tint.Faded(1 - 0.8*remaining)
	}
}

func (p *Painter) fill(x, y, w, h int, c raster.Colour) {
	if w > 0 && h > 0 && !c.Invisible() {
		from, to := p.atlas.whitePixel(), rect(x, y, w, h)
		p.quads = append(p.quads, Quad{Texture: from.texture, From: from.Rect, To: to, Tint: c, Solid: true})
	}
}

func (p *Painter) copy(from region, x, y int, tint raster.Colour) {
	if from.texture != nil && from.W > 0 && !tint.Invisible() {
		to := rect(x, y, from.W, from.H)
		p.quads = append(p.quads, Quad{Texture: from.texture, From: from.Rect, To: to, Tint: tint, stamp: from.stamp})
	}
}

// sprite returns where a sprite is in the atlas, and paints it there on first use.
func (p *Painter) sprite(s raster.Sprite) region {
	at, ok := p.sprites[s]
	if !ok {
		at = p.atlas.add(s.Paint())
		p.sprites[s] = at
	}
	return at
}

// corners draws the quarters of a disc or ring at the corners of r.
func (p *Painter) corners(r scene.Rect, radius, stroke int, c raster.Colour) {
	disc := p.sprite(raster.Sprite{Form: raster.DiscSprite, Size: 2 * radius, Stroke: stroke})
	for corner := range 4 {
		right, low := corner%2, corner/2
		quarter := disc.part(right*radius, low*radius, radius, radius)
		p.copy(quarter, r.X+right*(r.W-radius), r.Y+low*(r.H-radius), c)
	}
}

func (p *Painter) rounded(r scene.Rect, radius int, c raster.Colour) {
	radius = max(min(radius, r.W/2, r.H/2), 0)
	p.corners(r, radius, 0, c)
	p.fill(r.X+radius, r.Y, r.W-2*radius, radius, c)
	p.fill(r.X, r.Y+radius, r.W, r.H-2*radius, c)
	p.fill(r.X+radius, r.Y+r.H-radius, r.W-2*radius, radius, c)
}

// border draws a stroke just inside r. The radius must be no less than the stroke.
func (p *Painter) border(r scene.Rect, radius, stroke int, c raster.Colour) {
	p.corners(r, radius, stroke, c)
	p.fill(r.X+radius, r.Y, r.W-2*radius, stroke, c)
	p.fill(r.X+radius, r.Y+r.H-stroke, r.W-2*radius, stroke, c)
	p.fill(r.X, r.Y+radius, stroke, r.H-2*radius, c)
	p.fill(r.X+r.W-stroke, r.Y+radius, stroke, r.H-2*radius, c)
}
