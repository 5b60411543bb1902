package bot

import (
	"math"
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

const (
	// attackRow is the value of one row of attack. The weights are in thousandths of a row.
	attackRow = 1000
	// Cover beyond maxCover cells, and a well beyond maxWellDepth rows, do not change the value.
	maxCover     = 6
	maxWellDepth = 6
)

// evaluator gives values to moves and to the stacks that they leave. Higher is better.
type evaluator struct {
	Weights
	traits  core.Traits
	instant bool
	// tShapes holds the T's shapes, or is nil if T-slots have no value.
	tShapes []movegen.Shape
	// bumpiness maps a difference in height, converted to a byte, to its value under Bumpiness and ExtraBumpiness.
	bumpiness [256]int
	// runs maps the length of a back-to-back run to its value, and levels to the part of that which its level gives.
	runs, levels [256]int

	heights [movegen.MaxWidth]int
	scratch [2][movegen.MaxWidth]uint64
}

func newEvaluator(a *attacks, tShapes []movegen.Shape, w Weights) evaluator {
	traits := a.rules.Traits()
	e := evaluator{Weights: w, traits: traits}
	for run := 1; run <= int(a.longestRun); run++ {
		switch rows := a.surge(run); {
		case rows > 0:
			e.runs[run] = w.BackToBack + w.Surge*rows
		case a.hasLevels && w.BackToBack > 0:
			e.levels[run] = a.levelValue(run)
			e.runs[run] = w.BackToBack + e.levels[run]
		default:
			e.runs[run] = w.BackToBack + w.Charge*(run-1)
		}
	}
	for rows := 1; rows <= movegen.MaxRows; rows++ {
		value := w.Bumpiness[min(rows, len(w.Bumpiness))-1] + w.ExtraBumpiness*max(rows-len(w.Bumpiness), 0)
		e.bumpiness[uint8(rows)], e.bumpiness[uint8(-rows)] = value, value
	}
	if traits.Spins && w.TSlot != [4]int{} {
		e.tShapes = tShapes
	}
	return e
}

// reward returns the value of a lock.
func (e *evaluator) reward(kind core.Kind, c *core.Clear) (value int) {
	switch {
	case c.Lines > 0 && c.Spin == core.FullSpin:
		value = e.Spin[min(c.Lines, len(e.Spin))-1]
	case c.Lines > 0 && c.Spin == core.MiniSpin:
		value = e.Mini
	case c.Lines > 0:
		value = e.Clear[min(c.Lines, len(e.Clear))-1]
	}
	if kind == core.T && (c.Lines == 0 || c.Spin == core.NoSpin) {
		value += e.WastedT
	}
	return value + attackRow*c.Attack + e.Combo*c.Combo
}

// evaluate returns the value of a position. tCount is the number of T pieces in the hold and the queue.
func (e *evaluator) evaluate(s movegen.Stack, p *nodeState, tCount int) (value int) {
	value = e.runs[p.difficultClears]
	switch p.held {
	case core.T:
		value += e.HeldT
	case core.I:
		value += e.HeldI
	default:
	}
	heights := e.columnHeights(s)
	value += e.danger(heights, int(p.risen+p.incoming))

	// A T-slot would count as holes and bumps, so the rest is evaluated on the stack that the spin would leave.
	for i := 0; e.tShapes != nil && i < min(max(tCount, 1), len(e.scratch)); i++ {
		at, ok := findTSlot(s, heights)
		if !ok {
			break
		}
		after := movegen.Stack(e.scratch[i][:len(s)])
		lines := after.Lock(s, tShapeWithStem(e.tShapes, at.stem), at.x, at.y)
		value += e.TSlot[min(lines, len(e.TSlot)-1)]
		if tCount == 0 {
			value += e.TSlotWithoutT
		}
		if lines == 0 {
			break
		}
		s, heights = after, e.columnHeights(after)
	}
	return value + e.holes(s, heights) + e.surface(s, heights)
}

func tShapeWithStem(tShapes []movegen.Shape, stem core.Point) *movegen.Shape {
	r := 0
	for tShapes[r].Stem() != stem {
		r++
	}
	return &tShapes[r]
}

func (e *evaluator) columnHeights(s movegen.Stack) []int {
	heights := e.heights[:len(s)]
	for x, column := range s {
		heights[x] = bits.Len64(column)
	}
	return heights
}

// danger returns the value of the stack's height, with some rows of garbage added.
func (e *evaluator) danger(heights []int, garbage int) int {
	top, sum := 0, 0
	for _, h := range heights {
		top, sum = max(top, h), sum+h
	}
	width, limit := uint32(len(heights)), e.traits.Height
	top, sum = top+garbage, sum+garbage*len(heights)
	return e.Height*top + e.AboveHalf*max(top-limit/2, 0) + e.NearTop*max(top-limit*3/4, 0) +
		e.MeanHeightSquared*int(uint32(sum*sum)/(width*width))
}

// holes returns the value of the covered empty cells and of what covers them.
func (e *evaluator) holes(s movegen.Stack, heights []int) int {
	var rows uint64
	cells, overhung, cover, topCover, highest := 0, 0, 0, 0, 0
	for x, column := range s {
		if column&(column+1) == 0 {
			continue // the column has no holes
		}
		holes := movegen.Below(heights[x]) &^ column
		rows |= holes
		cells += bits.OnesCount64(holes)
		cover += min(heights[x]-bits.TrailingZeros64(holes)-1, maxCover)
		if top := bits.Len64(holes); top > highest {
			highest, topCover = top, heights[x]-top
		}
		overhung += bits.OnesCount64(holes >> uint(tuckRow(heights, x)))
	}
	return e.Hole*cells + e.HoleRow*bits.OnesCount64(rows) + e.Overhang*overhung +
		e.Cover*cover + e.TopHoleCover*topCover
}

// tuckRow returns the lowest row at which a piece could be tucked into column x.
// That takes two open columns on one side.
func tuckRow(heights []int, x int) int {
	row := movegen.MaxRows
	if x >= 2 {
		row = max(heights[x-1], heights[x-2])
	}
	if x+2 < len(heights) {
		row = min(row, max(heights[x+1], heights[x+2]))
	}
	return row
}

// surface returns the value of the row transitions, the bumpiness and the well, which is the lowest column.
func (e *evaluator) surface(s movegen.Stack, heights []int) (value int) {
	heights = heights[:len(s)]
	wall := movegen.Below(e.traits.Height)
	// lowest packs a height and a column into one number, so that min finds the rightmost of the lowest columns.
	transitions, beside, lowest := 0, wall, math.MaxInt
	for x, column := range s {
		transitions += bits.OnesCount64(column ^ beside)
		beside, lowest = column, min(lowest, heights[x]*movegen.MaxWidth+movegen.MaxWidth-1-x)
	}
	transitions += bits.OnesCount64(wall ^ beside)
	well, floor := movegen.MaxWidth-1-lowest%movegen.MaxWidth, lowest/movegen.MaxWidth

	// The well is wanted, so it is left out, and the columns on either side of it count as neighbours.
	x := columnSkipping(0, well)
	fullBesideWell, here, fall, pits := s[x], heights[x], movegen.MaxRows, 0
	for i := 1; i < len(s)-1; i++ {
		x = columnSkipping(i, well)
		rise := heights[x] - here
		value += e.bumpiness[uint8(rise)]
		pits += max(min(fall, rise), 1) - 1
		fullBesideWell, here, fall = fullBesideWell&s[x], heights[x], -rise
	}
	pits += max(fall, 1) - 1

	if depth := bits.TrailingZeros64(^(fullBesideWell >> uint(floor))); depth > 0 {
		value += e.WellRow*min(depth, maxWellDepth) + e.WellColumn[min(well, len(s)-1-well, len(e.WellColumn)-1)]
	}
	if e.instant {
		value += e.Climb * climb(heights)
	}
	return value + e.RowTransition*transitions + e.Pit*pits
}

// columnSkipping returns the i-th column when one column is left out: i if i < column, and otherwise i+1.
// It uses no branch, because one here would often be mispredicted.
func columnSkipping(i, column int) int { return i + int(uint(column-i-1)>>(bits.UintSize-1)) }

// climb returns how many rows a piece would have to rise on its way from the middle to each wall,
// which under instant gravity it cannot do. A piece slides over a gap one column wide.
func climb(heights []int) (rows int) {
	middle := (len(heights) - 1) / 2
	for x := middle - 1; x >= 0; x-- {
		rows += max(heights[x]-max(heights[x+1], heights[x+2]), 0)
	}
	for x := middle + 1; x < len(heights); x++ {
		rows += max(heights[x]-max(heights[x-1], heights[x-2]), 0)
	}
	return rows
}
