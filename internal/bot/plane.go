package bot

import (
	"math/bits"

	"minofall/core"
)

// maxBands is twice what the largest field needs. Indices wrap, so a look under
// the floor lands in a band that is always empty and needs no test of its own.
const maxBands = 2 * maxRows

const everywhere = ^uint64(0)

// plane is a set of positions of one form. Each word holds a band of
// rows, laid end to end from the bottom, so one operation works on dozens of them.
type plane [maxBands]uint64

func (p *plane) band(b int) *uint64 { return &p[b&(maxBands-1)] }

// window returns the positions in a band from which an offset leads into the plane.
func (p *plane) window(b int, o *offset) uint64 {
	b += o.bands
	return (*p.band(b)>>(o.down&63) | *p.band(b + 1)<<(o.up&63)) & o.mask
}

// offset is a step across the field, as the shifts that join two neighbouring bands.
type offset struct {
	bands    int
	down, up int
	// mask is the positions from which the step does not go through a wall.
	mask uint64
}

// layout says how a field of some width is cut into bands.
type layout struct {
	// A band has rows × width bits, which is its size. The size is under 64, so that a shift by it is a real one.
	rows, width, size int
	// topRow is the bit at which a band's last row begins, and strides the distances of one, two and four rows.
	topRow  int
	strides [3]int
	// bandsFor is how many bands it takes to hold some rows.
	bandsFor [maxRows + 2]uint8
	// upright turns the low bits of a stack's column into the first column of a band.
	upright [256]uint64
	// points is where in a band each bit lies.
	points [64]core.Point
	// offLeft and offRight are the positions that are not at that wall.
	offLeft, offRight uint64
}

func newLayout(width int) layout {
	rows := min(63/width, 8)
	l := layout{rows: rows, width: width, size: rows * width, topRow: (rows - 1) * width}
	l.strides = [3]int{width, min(2*width, 63), min(4*width, 63)}
	for n := range l.bandsFor {
		l.bandsFor[n] = uint8((n + rows - 1) / rows)
	}
	for column := range l.upright {
		for y := range rows {
			l.upright[column] |= uint64(column>>y&1) << (y * width)
		}
	}
	for bit := range l.size {
		l.points[bit] = core.Point{X: bit % width, Y: bit / width}
	}
	l.offLeft, l.offRight = l.columns(1, width), l.columns(0, width-1)
	return l
}

// columns returns the part of a band that lies from one column up to another.
func (l *layout) columns(from, to int) uint64 {
	return l.upright[255] * (below(min(max(to, 0), l.width)) &^ below(max(from, 0)))
}

// rectangle returns the positions in the bottom left corner of the field.
func (l *layout) rectangle(columns, rows int) *plane {
	p := new(plane)
	for b := range int(l.bandsFor[rows]) {
		p[b] = l.columns(0, columns) & below(min(rows-b*l.rows, l.rows)*l.width)
	}
	return p
}

func (l *layout) offset(dx, dy int) offset {
	distance := dy*l.width + dx
	down := (distance%l.size + l.size) % l.size
	return offset{bands: (distance - down) / l.size, down: down, up: l.size - down, mask: l.columns(-dx, l.width-dx)}
}

// bitOf returns the band that a position inside the field lies in, and the position as a set.
func (l *layout) bitOf(at spot) (b int, bit uint64) {
	return at.y / l.rows, 1 << (at.y%l.rows*l.width + at.x)
}

// first returns the lowest of some positions in a band.
func (l *layout) first(rotation, b int, positions uint64) spot {
	p := l.points[bits.TrailingZeros64(positions)&63]
	return spot{rotation, p.X, b*l.rows + p.Y}
}

// pack returns the band of a stack that begins at row y.
func (l *layout) pack(s stack, y int) (band uint64) {
	for x := len(s) - 1; x >= 0; x-- {
		band = band<<1 | l.upright[uint8(s[x]>>(y&63))]
	}
	return band
}

// fall returns a band after it and the one above have moved down a row, with rubbish beyond its size.
func (l *layout) fall(band, above uint64) uint64 {
	return band>>(l.width&63) | above<<(l.topRow&63)
}

// shifted returns the positions that lie next to some others in their row.
func (l *layout) shifted(positions uint64) uint64 {
	return positions&l.offLeft>>1 | positions&l.offRight<<1
}

// shade returns some positions in a band together with all that lies under them.
func (l *layout) shade(positions uint64) uint64 {
	positions |= positions >> (l.strides[0] & 63)
	positions |= positions >> (l.strides[1] & 63)
	return positions | positions>>(l.strides[2]&63)
}

// slide returns all the room in a band that falls and shifts lead to from some positions.
// It shifts only from where it has a grip.
func (l *layout) slide(at, room, grip uint64) uint64 {
	for before := room; at != before; {
		before = at
		at |= (l.shifted(at&grip) | at>>(l.width&63)) & room
	}
	return at
}

// floating returns the positions in a band under which a plane has another, with rubbish beyond the band's size.
func (l *layout) floating(p *plane, b int) uint64 {
	return *p.band(b)<<(l.width&63) | *p.band(b - 1)>>(l.topRow&63)
}
