package paint

import (
	"fmt"
	"slices"

	"minofall/internal/device/raster"
	"minofall/internal/device/scenery"
	"minofall/internal/scene"
)

const (
	// panelOpacity is just enough for text to keep its contrast over the brightest and the darkest scenery.
	panelOpacity = 0.84
	// strips is about how many strips a window's backdrop is baked in. The whole is too slow to upload in one frame.
	strips = 16
	// bakePoll is how often, in milliseconds, finished strips are collected.
	bakePoll = 4
)

// pictures holds the textures that are too large for the atlas: the backdrop, and the pictures on cards.
// Another goroutine paints, or bakes, them, so no frame waits. Each is shown strip by strip as it arrives.
type pictures struct {
	device Device
	// stripPixels is the size of a strip's buffer.
	stripPixels int
	live        []*picture
	baker       *baker // nil until a picture is needed
	serial      uint32
	// Pictures wait for the second frame, so that they do not delay the window's opening. postponed says that the
	// first asked for one.
	pastFirstFrame, postponed bool
	err                       error
}

// picture is one texture, and how much of it shows what is wanted.
type picture struct {
	texture Texture
	want    raster.Artwork
	// stamp is a serial number for want. stamps says which artwork each strip holds now, with zero for none.
	stamp  uint32
	stamps []uint32
	// stripRows is a strip's height, and ordered counts the strips that the baker has been given.
	stripRows, ordered int
	used               bool // in this frame
}

func (p *picture) isBackdrop() bool { return !p.want.Card }

func newPictures(device Device, window scene.Rect) pictures {
	return pictures{device: device, stripPixels: window.W * max(window.H/strips, 1)}
}

func (ps *pictures) close() {
	for _, p := range ps.live {
		p.texture.Destroy()
	}
	if ps.baker != nil {
		ps.baker.stop()
	}
}

func (ps *pictures) beginFrame() {
	ps.collect()
	for _, p := range ps.live {
		p.used = false
	}
}

// endFrame frees the pictures that the frame did not use, and reports whether any of the rest is yet to come.
func (ps *pictures) endFrame() (baking bool) {
	if !ps.pastFirstFrame {
		ps.pastFirstFrame = true
		return ps.postponed
	}
	ps.dropUnused()
	return ps.order()
}

func (ps *pictures) dropUnused() {
	ps.live = slices.DeleteFunc(ps.live, func(p *picture) bool {
		if !p.used {
			p.texture.Destroy()
			p.stamp = 0 // so that a strip that is still being baked is thrown away
		}
		return !p.used
	})
}

// get returns the picture of an artwork, or nil if there can be none. A new backdrop is painted over the old.
func (ps *pictures) get(want raster.Artwork) *picture {
	if !ps.pastFirstFrame {
		ps.postponed = true
		return nil
	}
	at := slices.IndexFunc(ps.live, func(p *picture) bool {
		return p.want == want || (p.isBackdrop() && !want.Card)
	})
	if at < 0 {
		if !ps.create(want) {
			return nil
		}
		at = len(ps.live) - 1
	}
	p := ps.live[at]
	p.used = true
	if p.want != want || p.stamp == 0 {
		ps.serial++
		p.want, p.stamp, p.ordered = want, ps.serial, 0
	}
	return p
}

func (ps *pictures) create(want raster.Artwork) bool {
	width, height := want.Width, want.Height
	if width <= 0 || height <= 0 || width > ps.stripPixels {
		return false
	}
	texture, err := ps.device.NewTexture(width, height, !want.Card)
	if err != nil {
		return false // it is larger than the device allows, and the game is fine without
	}
	rows := ps.stripPixels / width
	stamps := make([]uint32, (height+rows-1)/rows)
	ps.live = append(ps.live, &picture{texture: texture, want: want, stripRows: rows, stamps: stamps})
	return true
}

// strip returns the area of a picture's i-th strip.
func (p *picture) strip(i int) scene.Rect {
	return rect(0, i*p.stripRows, p.want.Width, min(p.stripRows, p.want.Height-i*p.stripRows))
}

// collect uploads the strips that are ready.
func (ps *pictures) collect() {
	for ps.baker != nil {
		s, ok := ps.baker.take()
		if !ok {
			return
		}
		if p := s.picture; p.stamp == s.stamp {
			if err := p.texture.Update(s.area, s.pixels); err != nil {
				ps.err = fmt.Errorf("filling a picture: %w", err)
			}
			p.stamps[s.index] = s.stamp
		}
	}
}

// order gives the baker what it has room for, and reports whether any strip is yet to come.
func (ps *pictures) order() (baking bool) {
	for _, p := range ps.live {
		for ; p.ordered < len(p.stamps); p.ordered++ {
			if ps.baker == nil {
				ps.baker = startBaker(ps.stripPixels)
			}
			if ps.baker.full() {
				return true
			}
			area := p.strip(p.ordered)
			ps.baker.give(strip{picture: p, stamp: p.stamp, index: p.ordered, artwork: p.want, area: area})
		}
	}
	return ps.baker != nil && ps.baker.busy()
}

// picture draws as much of an artwork as has been baked.
func (p *Painter) picture(want raster.Artwork, x, y int) {
	picture := p.pictures.get(want)
	if picture == nil {
		return
	}
	for i, stamp := range picture.stamps {
		if stamp == 0 {
			continue
		}
		from := picture.strip(i)
		p.quads = append(p.quads, Quad{
			Texture: picture.texture, From: from, To: rect(x, y+from.Y, from.W, from.H), Tint: raster.White,
			stamp: stamp, backdrop: picture.isBackdrop(),
		})
	}
}

// backdrop draws the scenery behind everything else.
func (p *Painter) backdrop(s *scene.Scene) {
	if s.Backdrop == scene.Plain || !s.Style.ShowsScenery() {
		return
	}
	p.theme[scene.Panel] = p.theme[scene.Panel].Faded(panelOpacity)
	art := backdropArtwork(s.Backdrop, p.window, s.Style)
	art.Subdued = s.Subdued
	if s.Style.Photo != nil {
		art.Backdrop, art.Photo = scene.Plain, s.Style.Photo
	}
	p.picture(art, 0, 0)
}

// card draws a picture, over a panel that stands in for it while it is baked.
func (p *Painter) card(c *scene.Picture) {
	p.rounded(c.Rect, c.Radius, p.theme[scene.Panel])
	p.picture(cardArtwork(c, p.style), c.X, c.Y)
}

func backdropArtwork(b scene.Backdrop, size scene.Rect, style scene.Style) raster.Artwork {
	pale := style.Theme == scene.Light
	return raster.Artwork{Picture: scenery.Picture{Backdrop: b, Width: size.W, Height: size.H, Pale: pale}}
}

func cardArtwork(c *scene.Picture, style scene.Style) raster.Artwork {
	a := backdropArtwork(c.Backdrop, c.Rect, style)
	a.Card, a.Radius, a.Shade = true, c.Radius, themeOf(style.Theme)[scene.Background]
	a.Piece, a.PieceColour = c.Piece, pieceColours(style)[c.Piece.Kind]
	if style.Theme == scene.HighContrast {
		a.Backdrop = scene.Plain
	}
	return a
}
