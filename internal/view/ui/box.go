package ui

// The measures that screens share, in units.
const (
	// Gap is the space between cards, and between the parts of one. SmallGap is between things that belong together.
	Gap      = 12
	SmallGap = 6
	// Padding is the space inside a card's edge.
	Padding = 16

	CardRadius   = 14
	ButtonRadius = 9
	// ButtonHeight suits a row of buttons, and RowHeight a row of a menu.
	ButtonHeight = 42
	RowHeight    = 46
)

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

// CutTop uses up a strip of b and a gap after it, and returns the strip. That is smaller if b has run out.
func (b *Box) CutTop(height, gap float32) Box {
	strip, used := b.Row(0, min(height, b.H)), min(height+gap, b.H)
	b.Y, b.H = b.Y+used, b.H-used
	return strip
}

// CutBottom is CutTop from the bottom.
func (b *Box) CutBottom(height, gap float32) Box {
	height = min(height, b.H)
	strip := b.Row(b.H-height, height)
	b.H = max(b.H-height-gap, 0)
	return strip
}

// CutLeft is CutTop from the left.
func (b *Box) CutLeft(width, gap float32) Box {
	strip, used := b.Column(0, min(width, b.W)), min(width+gap, b.W)
	b.X, b.W = b.X+used, b.W-used
	return strip
}

// CutRight is CutTop from the right.
func (b *Box) CutRight(width, gap float32) Box {
	width = min(width, b.W)
	strip := b.Column(b.W-width, width)
	b.W = max(b.W-width-gap, 0)
	return strip
}

// Row returns a strip of b, dy from its top.
func (b Box) Row(dy, h float32) Box { return Box{b.X, b.Y + dy, b.W, h} }

// Column returns a strip of b, dx from its left.
func (b Box) Column(dx, w float32) Box { return Box{b.X + dx, b.Y, w, b.H} }

// Share returns the i-th of n equal columns of b, with a gap between them.
func (b Box) Share(i, n int, gap float32) Box {
	w := (b.W - gap*float32(n-1)) / float32(n)
	return b.Column(float32(i)*(w+gap), w)
}

// Cell returns the i-th cell of a grid that fills b, counted along the rows.
func (b Box) Cell(i, across, down int, gap float32) Box {
	h := (b.H - gap*float32(down-1)) / float32(down)
	return b.Row(float32(i/across)*(h+gap), h).Share(i%across, across, gap)
}

// Within returns b, made no larger than a size around its centre.
func (b Box) Within(w, h float32) Box { return b.Centred(min(w, b.W), min(h, b.H)) }

// Centred returns a box of that size with the same centre.
func (b Box) Centred(w, h float32) Box { return Box{b.X + (b.W-w)/2, b.Y + (b.H-h)/2, w, h} }

// CutPicture uses up the right of a page, for a small upright picture.
func (b *Box) CutPicture() Box {
	column := b.CutRight(min(b.W*0.28, 260), 2*Gap)
	return column.CutTop(2*column.W, 0).Inset(4, 4)
}

// Clamp brings n within a range.
func Clamp[N int | float32](n, low, high N) N { return min(max(n, low), high) }
