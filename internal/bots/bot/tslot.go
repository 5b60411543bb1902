package bot

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// tSlot is a place for a T-spin: the direction in which the T will point, and the bottom left corner of its cells.
type tSlot struct {
	stem core.Point
	x, y int
}

// TSlotRows returns the rows of a stack's T-spin double or triple slot, with bit y for row y, or zero if it has none.
func TSlotRows(s movegen.Stack) uint64 {
	var heights [movegen.MaxWidth]int
	for x, column := range s {
		heights[x] = bits.Len64(column)
	}
	switch slot, found := findTSlot(s, heights[:len(s)]); {
	case !found:
		return 0
	case slot.stem.X == 0:
		return 0b11 << slot.y
	default:
		return 0b111 << slot.y
	}
}

// findTSlot looks for the usual T-spin double and triple slots, and their mirror images.
// Both lie under an overhang, so it starts only from columns that have a hole.
func findTSlot(s movegen.Stack, heights []int) (tSlot, bool) {
	for x, column := range s {
		if column&(column+1) == 0 {
			continue
		}
		for _, side := range [...]int{-1, 1} {
			if far := x + 2*side; far < 0 || far >= len(s) {
				continue
			}
			if at, ok := tsdSlot(s, heights, x, side); ok {
				return at, true
			}
			if at, ok := tstSlot(s, heights, x, side); ok {
				return at, true
			}
		}
	}
	return tSlot{}, false
}

// tsdSlot finds a T-spin double slot, with the overhang in column x. X is filled, t is the T, and . is empty:
//
//	X..
//	ttt
//	XtX
func tsdSlot(s movegen.Stack, heights []int, x, side int) (tSlot, bool) {
	y := heights[x+2*side] - 1
	ok := heights[x+side] <= y && s[x]>>(y&63)&0b111 == 0b101
	return tSlot{core.Point{Y: -1}, x + side - 1, y}, ok
}

// tstSlot finds a T-spin triple slot. A flat T slides under the overhang, and a turn kicks it down:
//
//	?X..
//	?...
//	XtX?
//	?tt?
//	XtX?
func tstSlot(s movegen.Stack, heights []int, x, side int) (tSlot, bool) {
	y := heights[x+side] - 3
	if y < 0 || s[x]>>y&0b11111 != 0b10000 || s[x+side]>>y != 0b101 || heights[x+2*side] > y+3 {
		return tSlot{}, false
	}
	// The third column from the overhang must be open for the T to come down in, or be a wall for it to kick off.
	beyond := columnOrWall(s, x+3*side) >> (y + 3)
	ok := columnOrWall(s, x-side)>>y&0b101 == 0b101 && (beyond == 0 || beyond&0b11 == 0b11)
	return tSlot{core.Point{X: side}, min(x, x+side), y}, ok
}

func columnOrWall(s movegen.Stack, x int) uint64 {
	if x < 0 || x >= len(s) {
		return ^uint64(0)
	}
	return s[x]
}
