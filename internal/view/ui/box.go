package ui

// Box is an area in layout units, from the top left corner.
type Box struct{ X, Y, W, H float32 }

// BoxAt returns the box with that corner and size.
func BoxAt(x, y, w, h float32) Box { return Box{x, y, w, h} }

// Right returns the right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom returns the bottom edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Inset moves each side inward. Negative amounts move it outward.
func (b Box) Inset(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W - 2*dx, b.H - 2*dy} }

// Row returns a strip of b, dy from its top.
func (b Box) Row(dy, h float32) Box { return Box{b.X, b.Y + dy, b.W, h} }

// Column returns a strip of b, dx from its left.
func (b Box) Column(dx, w float32) Box { return Box{b.X + dx, b.Y, w, b.H} }

// Share returns the i-th of n equal columns of b, with a gap between them.
func (b Box) Share(i, n int, gap float32) Box {
	w := (b.W - gap*float32(n-1)) / float32(n)
	return b.Column(float32(i)*(w+gap), w)
}

// Centred returns a box of that size with the same centre.
func (b Box) Centred(w, h float32) Box { return Box{b.X + (b.W-w)/2, b.Y + (b.H-h)/2, w, h} }

// SplitOffPicture makes room for a small upright picture at the right of a page.
func SplitOffPicture(page Box) (rest, picture Box) {
	width := min(page.W*0.28, 260)
	return page.Column(0, page.W-width-32), page.Column(page.W-width, width).Row(0, min(page.H, 2*width)).Inset(4, 4)
}

// Clamp brings n within a range.
func Clamp[N int | float32](n, low, high N) N { return min(max(n, low), high) }
