package paint

import (
	"cmp"

	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// Quad is a part of a texture, tinted and copied to a place in the window.
type Quad struct {
	Texture  Texture
	From, To scene.Rect
	Tint     raster.Colour
	// stamp identifies the texture's pixels, so that Damage sees them change.
	stamp uint32
	// Solid says that From is one white pixel, so filling To with Tint gives the same picture.
	// Every other quad is copied at its own size.
	Solid bool
	// backdrop marks a strip of the scenery, which is opaque.
	backdrop bool
}

// hides reports whether nothing shows through the quad.
func (q *Quad) hides() bool { return q.Tint.Opaque() && (q.Solid || q.backdrop) }

// clipped returns the part of the quad that lies in an area, and whether there is one.
func (q *Quad) clipped(area scene.Rect) (part Quad, visible bool) {
	to, visible := intersect(q.To, area)
	if !visible {
		return Quad{}, false
	}
	part = *q
	part.To = to
	if !q.Solid {
		part.From = rect(q.From.X+to.X-q.To.X, q.From.Y+to.Y-q.To.Y, to.W, to.H)
	}
	return part, true
}

// Frame is a whole picture, as quads from back to front. The first fills the window with the background.
type Frame []Quad

// Draw passes on every quad that shows in an area, clipped to it.
func (f Frame) Draw(area scene.Rect, draw func(Quad) error) error {
	if area.W == 0 || area.H == 0 {
		return nil
	}
	for i := f.firstVisible(area); i < len(f); i++ {
		if part, visible := f[i].clipped(area); visible {
			if err := draw(part); err != nil {
				return err
			}
		}
	}
	return nil
}

// firstVisible returns the index of the last quad that hides all of an area. The backdrop's strips count as one.
func (f Frame) firstVisible(area scene.Rect) int {
	var strips scene.Rect
	for i := len(f) - 1; i > 0; i-- {
		q := &f[i]
		if !q.hides() {
			continue
		}
		hidden := q.To
		if q.backdrop {
			if strips.Y == hidden.Y+hidden.H {
				hidden = union(hidden, strips)
			}
			strips = hidden
		}
		if union(hidden, area) == hidden {
			return i
		}
	}
	return 0
}

// DrawWithLessOverdraw is Draw for a renderer that pays by the pixel. It draws a large solid, such as a well,
// apart from what is around it, so that the backdrop under it is left out.
func (f Frame) DrawWithLessOverdraw(area scene.Rect, draw func(Quad) error) error {
	solid, large := f.largestSolid(area)
	if !large {
		return f.Draw(area, draw)
	}
	right, bottom := solid.X+solid.W, solid.Y+solid.H
	return cmp.Or(
		f.Draw(solid, draw),
		f.DrawWithLessOverdraw(rect(area.X, area.Y, area.W, solid.Y-area.Y), draw),
		f.DrawWithLessOverdraw(rect(area.X, solid.Y, solid.X-area.X, solid.H), draw),
		f.DrawWithLessOverdraw(rect(right, solid.Y, area.X+area.W-right, solid.H), draw),
		f.DrawWithLessOverdraw(rect(area.X, bottom, area.W, area.Y+area.H-bottom), draw),
	)
}

// largestSolid returns the largest part of an area that one opaque fill covers, apart from the background.
func (f Frame) largestSolid(area scene.Rect) (largest scene.Rect, large bool) {
	const leastPixels = 20_000
	if area.W*area.H < leastPixels {
		return scene.Rect{}, false
	}
	for i := 1; i < len(f); i++ {
		if q := &f[i]; q.Solid && q.Tint.Opaque() {
			if part, visible := intersect(q.To, area); visible && part.W*part.H > largest.W*largest.H {
				largest = part
			}
		}
	}
	return largest, largest.W*largest.H >= leastPixels
}

func rect(x, y, w, h int) scene.Rect { return scene.Rect{X: x, Y: y, W: w, H: h} }

func expanded(r scene.Rect, by int) scene.Rect { return rect(r.X-by, r.Y-by, r.W+2*by, r.H+2*by) }

func intersect(a, b scene.Rect) (scene.Rect, bool) {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	r := rect(x, y, min(a.X+a.W, b.X+b.W)-x, min(a.Y+a.H, b.Y+b.H)-y)
	return r, r.W > 0 && r.H > 0
}

func union(a, b scene.Rect) scene.Rect {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return rect(x, y, max(a.X+a.W, b.X+b.W)-x, max(a.Y+a.H, b.Y+b.H)-y)
}
