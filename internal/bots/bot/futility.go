package bot

import (
	"math"
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// These describe the gains that placements make under the model for modern rules.
// A higher bestGain was slower and no stronger.
const bestGain, stepLoss, gapLoss, gapCellLoss = 1200, 550, 1400, 700

// profile is the outline of a shape: the lowest row of each of its columns, and the row above the highest.
type profile struct {
	width       int
	bottom, top [4]int
	// steps is the sum of the differences between neighbouring tops.
	steps int
}

// futility bounds the value that a placement can add, from the outline of the stack alone. Most
// placements fit badly, and it rules those out without evaluating them.
type futility struct {
	profiles [core.Garbage][4]profile
	// heights holds those of the current stack's columns.
	// stepsTo[x] sums the differences between neighbours up to column x.
	heights, stepsTo [modelWidth]int
	// fullBefore[x] has a bit for each row that is full to the left of column x,
	// and fullFrom[x] for each that is full from there on.
	fullBefore, fullFrom [modelWidth + 1]uint64
}

func newFutility(g *movegen.Generator) (f futility) {
	for kind := core.I; kind <= core.L; kind++ {
		for r := range g.Shapes(kind) {
			var empty, cells modelStack
			movegen.Stack(cells[:]).Lock(empty[:], &g.Shapes(kind)[r], 0, 0)
			for p := &f.profiles[kind][r]; cells[p.width] != 0; p.width++ {
				p.bottom[p.width], p.top[p.width] = bits.TrailingZeros64(cells[p.width]), bits.Len64(cells[p.width])
				p.steps += abs(p.top[p.width] - p.top[max(p.width-1, 0)])
			}
		}
	}
	return f
}

func (f *futility) setStack(s *modelStack) {
	f.fullBefore[0], f.fullFrom[modelWidth] = math.MaxUint64, math.MaxUint64
	for x, column := range s {
		f.heights[x] = bits.Len64(column)
		if x > 0 {
			f.stepsTo[x] = f.stepsTo[x-1] + abs(f.heights[x]-f.heights[x-1])
		}
		f.fullBefore[x+1] = f.fullBefore[x] & column
		f.fullFrom[modelWidth-1-x] = f.fullFrom[modelWidth-x] & s[modelWidth-1-x]
	}
}

// bound returns a gain in value that a placement on the current stack is unlikely to exceed.
// It is unlimited for a tuck, a spin under an overhang, or a placement that may clear a line.
func (f *futility) bound(kind core.Kind, at movegen.Placement) int {
	p, x, y, h := &f.profiles[kind][at.Rotation&3], int(at.X), int(at.Y), &f.heights
	end := x + p.width
	if f.fullBefore[x]&f.fullFrom[end]>>(y&63)&0b1111 != 0 {
		return math.MaxInt32
	}
	// steps is how much the differences between neighbouring columns grow.
	steps, gaps, gapCells := p.steps-(f.stepsTo[end-1]-f.stepsTo[x]), 0, 0
	for i, bottom := range p.bottom[:p.width] {
		gap := y + bottom - h[x+i]
		if gap < 0 {
			return math.MaxInt32
		}
		gaps, gapCells = gaps+min(gap, 1), gapCells+gap
	}
	if x > 0 {
		steps += abs(y+p.top[0]-h[x-1]) - abs(h[x]-h[x-1])
	}
	if end < modelWidth {
		steps += abs(y+p.top[p.width-1]-h[end]) - abs(h[end-1]-h[end])
	}
	return bestGain - stepLoss*steps - gapLoss*gaps - gapCellLoss*gapCells
}

func abs(n int) int { return max(n, -n) }
