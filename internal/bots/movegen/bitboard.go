package movegen

import (
	"math/bits"

	"minofall/core"
)

// maxBands is twice what the largest field needs. Band indices wrap around, so band
// -1, under the floor, is an unused band that is always empty and needs no special case.
const maxBands = 2 * MaxRows

const allBits = ^uint64(0)

// bitboard is a set of locations of one [Shape]. The bit for column x and row y
// stands for the shape with the bottom left corner of its cells there.
//
// Each uint64 holds a band: as many whole rows as fit in 63 bits, up to 8. These
// are the bit numbers on a field 10 wide, where a band has 6 rows:
//
//	          x = 0  1  2  3  4  5  6  7  8  9
//	           +-------------------------------+
//	band 1  y=7| 10 11 12 13 14 15 16 17 18 19 |
//	        y=6|  0  1  2  3  4  5  6  7  8  9 |
//	           +-------------------------------+          << 10
//	        y=5| 50 51 52 53 54 55 56 57 58 59 |            ^
//	        y=4| 40 41 42 43 44 45 46 47 48 49 |            |
//	band 0  y=3| 30 31 32 33 34 35 36 37 38 39 |   >> 1 <---+---> << 1
//	        y=2| 20 21 22 23 24 25 26 27 28 29 |            |
//	        y=1| 10 11 12 13 14 15 16 17 18 19 |            v
//	        y=0|  0  1  2  3  4  5  6  7  8  9 |          >> 10
//	           +-------------------------------+
//
// So one shift moves all 60 locations of a band a step in the direction of its
// arrow. A step sideways first masks off the column at the wall, which would wrap
// into the next row. A step up or down takes one row from the neighbouring band.
type bitboard [maxBands]uint64

func (bb *bitboard) band(b int) *uint64 { return &bb[b&(maxBands-1)] }

// bandAtOffset returns the locations in band b from which an offset leads to a member of the bitboard.
func (bb *bitboard) bandAtOffset(b int, o *offset) uint64 {
	b += o.bands
	return (*bb.band(b)>>(o.down&63) | *bb.band(b + 1)<<(o.up&63)) & o.mask
}

// offset is a step of dx columns and dy rows, in the form that bandAtOffset needs.
type offset struct {
	// The step leads from a band into two others: the one that is this many bands higher, and the next.
	bands int
	// down and up are the shifts that line those two up with the first band.
	down, up int
	// mask holds the locations from which the step does not cross a wall.
	mask uint64
}

// layout holds the sizes, masks and tables for the bitboards of one field width.
type layout struct {
	// A band has size = rows × width bits. The size stays under 64, so that masking a shift by it
	// with &63 does not change it.
	rows, width, size int
	// topRow is the number of the first bit in a band's top row.
	topRow int
	// strides holds the shifts for one, two and four rows.
	strides [3]int
	// bandsFor[n] is how many bands it takes to hold n rows.
	bandsFor [MaxRows + 2]uint8
	// firstColumn maps eight rows of a [Stack] column to the same cells in column 0 of a band.
	firstColumn [256]uint64
	// points maps a bit's number to its column and row in the band.
	points [64]core.Point
	// notLeftmost and notRightmost hold every location but those of one outer column.
	notLeftmost, notRightmost uint64
}

func newLayout(width int) layout {
	rows := min(63/width, 8)
	l := layout{rows: rows, width: width, size: rows * width, topRow: (rows - 1) * width}
	l.strides = [3]int{width, min(2*width, 63), min(4*width, 63)}
	for n := range l.bandsFor {
		l.bandsFor[n] = uint8((n + rows - 1) / rows)
	}
	for column := range l.firstColumn {
		for y := range rows {
			l.firstColumn[column] |= uint64(column>>y&1) << (y * width)
		}
	}
	for bit := range l.size {
		l.points[bit] = core.Point{X: bit % width, Y: bit / width}
	}
	l.notLeftmost, l.notRightmost = l.columns(1, width), l.columns(0, width-1)
	return l
}

// columns returns the locations of a band with from <= x < to.
func (l *layout) columns(from, to int) uint64 {
	return l.firstColumn[255] * (Below(min(max(to, 0), l.width)) &^ Below(max(from, 0)))
}

// rectangle returns the locations with x < columns and y < rows.
func (l *layout) rectangle(columns, rows int) *bitboard {
	bb := new(bitboard)
	for b := range int(l.bandsFor[rows]) {
		bb[b] = l.columns(0, columns) & Below(min(rows-b*l.rows, l.rows)*l.width)
	}
	return bb
}

func (l *layout) offset(dx, dy int) offset {
	distance := dy*l.width + dx
	down := (distance%l.size + l.size) % l.size
	return offset{bands: (distance - down) / l.size, down: down, up: l.size - down, mask: l.columns(-dx, l.width-dx)}
}

// bitOf returns the band and the bit for a location inside the field.
func (l *layout) bitOf(at location) (b int, bit uint64) {
	return at.y / l.rows, 1 << (at.y%l.rows*l.width + at.x)
}

// firstLocation returns the location of the lowest set bit of band b.
func (l *layout) firstLocation(rotation, b int, band uint64) location {
	p := l.points[bits.TrailingZeros64(band)&63]
	return location{rotation, p.X, b*l.rows + p.Y}
}

// pack returns a stack's filled cells from row y up, as a band.
func (l *layout) pack(s Stack, y int) (band uint64) {
	for x := len(s) - 1; x >= 0; x-- {
		band = band<<1 | l.firstColumn[uint8(s[x]>>(y&63))]
	}
	return band
}

// moveDown moves a band down a row, and fills its top row from the band above.
// The result's bits beyond the band's size mean nothing.
func (l *layout) moveDown(band, above uint64) uint64 {
	return band>>(l.width&63) | above<<(l.topRow&63)
}

// moveSideways returns the locations one step to the left or right of those in a band.
func (l *layout) moveSideways(band uint64) uint64 {
	return band&l.notLeftmost>>1 | band&l.notRightmost<<1
}

// fillDown adds every location of a band that lies directly under a set one, however far.
func (l *layout) fillDown(band uint64) uint64 {
	band |= band >> (l.strides[0] & 63)
	band |= band >> (l.strides[1] & 63)
	return band | band>>(l.strides[2]&63)
}

// floodBand grows the reached locations of one band by falling and shifting through
// the free ones, until nothing changes. A piece can shift only from the locations in canShift.
func (l *layout) floodBand(reached, free, canShift uint64) uint64 {
	for before := free; reached != before; {
		before = reached
		reached |= (l.moveSideways(reached&canShift) | reached>>(l.width&63)) & free
	}
	return reached
}

// airborne returns the locations in band b that have a free location just under them.
// The result's bits beyond the band's size mean nothing.
func (l *layout) airborne(free *bitboard, b int) uint64 {
	return *free.band(b)<<(l.width&63) | *free.band(b - 1)>>(l.topRow&63)
}
