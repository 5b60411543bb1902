package bot

import "math/bits"

// The largest field that the rules allow.
const (
	maxWidth = 32
	maxRows  = 64
)

// stack is the filled cells as one word for each column, bit y for row y. That way
// round, a column's height or its holes take an instruction or two.
type stack []uint64

func stackOf(rows *[maxRows]uint32, width int) stack {
	s := make(stack, width)
	for y, row := range rows {
		for ; row != 0; row &= row - 1 {
			if x := bits.TrailingZeros32(row); x < width {
				s[x] |= 1 << y
			}
		}
	}
	return s
}

// below returns the set of rows under row y.
func below(y int) uint64 { return 1<<uint(y) - 1 }

func (s stack) height() int {
	var filled uint64
	for _, column := range s {
		filled |= column
	}
	return bits.Len64(filled)
}

func (s stack) overlaps(f *form, x, y int) bool {
	for i, column := range f.columns[:f.width] {
		if s[x+i]>>(y&63)&column != 0 {
			return true
		}
	}
	return false
}

// lock makes s the stack that is left when a form locks on another, and returns the lines cleared.
func (s stack) lock(on stack, f *form, x, y int) (lines int) {
	copy(s, on)
	for i, column := range f.columns[:f.width] {
		s[x+i] |= column << (y & 63)
	}
	full := ^uint64(0)
	for _, column := range s {
		full &= column
	}
	for ; full != 0; lines++ {
		kept := below(bits.Len64(full) - 1)
		for i, column := range s {
			s[i] = column&kept | column>>1&^kept
		}
		full &= kept
	}
	return lines
}

func (s stack) hash(salt uint64) uint64 {
	salt = mix(salt)
	for _, column := range s {
		salt = bits.RotateLeft64(salt, 23) ^ column*goldenRatio
	}
	return mix(salt)
}

// goldenRatio is odd and has no pattern in its bits, so multiplying by it spreads them.
const goldenRatio = 0x9e3779b97f4a7c15

func mix(n uint64) uint64 {
	high, low := bits.Mul64(n^goldenRatio, goldenRatio)
	return high ^ low
}
