package bot

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// A model is for a field of this size.
const modelWidth, modelHeight = 10, 20

// A model's first weights are each multiplied by a count.
const (
	countRowTransitions = iota
	countHoleRows
	countHoles     // runs of covered cells in a column
	countOpenHoles // covered cells above the floor of the well
	countOverhung  // covered cells that a piece could be tucked into
	countCover     // cells above each column's highest hole
	countSteps     // rows of difference between neighbouring columns
	countHeight    // the sum of the columns' heights
	countDanger    // the square of the rows above safeHeight where pieces spawn, garbage included
	counts
)

// safeHeight is the height up to which no likely attack can top a stack out.
const safeHeight = 10

// The sizes of the tables' dimensions. A larger value counts as the last.
const (
	heightSteps = 19 // rows
	waitSteps   = 8  // in the hold, or 0 to 6 pieces before it comes
	slopeSteps  = 9  // a column is from 4 rows lower than its neighbour to 4 higher
	slotSteps   = 5  // no T-slot, or one that clears 0 to 3 lines
	readySteps  = 6  // rows that are full but for the well
	gapSteps    = 5  // 1 to 5 empty cells in a row
	comboSteps  = 9
	runSteps    = 12 // clears in the back-to-back run
	kindSteps   = int(core.Garbage)
	dugHoles    = 3 // how many of the highest holes are described one by one
)

// The other weights form tables, from each of which a position selects an entry, or a few.
// These are where the tables start: each follows the one before, whose size it adds.
const (
	tableTop       = counts                                    // the highest column
	tableSpawn     = tableTop + heightSteps                    // the highest of the four in the middle
	tableMean      = tableSpawn + heightSteps                  // the mean height
	tableRun       = tableMean + heightSteps                   // the back-to-back run
	tableHeldT     = tableRun + runSteps                       // the hold, by the wait for a T from the queue
	tableHeldI     = tableHeldT + kindSteps*waitSteps          // the same for an I
	tableSlot      = tableHeldI + kindSteps*waitSteps          // the first and second T-slots, by the wait for a T
	tableSlopes    = tableSlot + 2*slotSteps*waitSteps         // three adjacent columns, by distance from the wall
	tableWell      = tableSlopes + 4*slopeSteps*slopeSteps     // the well's distance from the wall, by its ready rows
	tableQuad      = tableWell + 5*readySteps                  // its ready rows, by the wait for an I
	tableRim       = tableQuad + readySteps*waitSteps          // the columns beside it, by whether a T is near
	tableGaps      = tableRim + 6*5*2                          // the empty cells in its lowest three rows
	tableCombo     = tableGaps + gapSteps*gapSteps*gapSteps    // the combo, by the empty cells in its lowest two rows
	tableMess      = tableCombo + comboSteps*gapSteps*gapSteps // the number of holes, by the mean height
	tableHoleCover = tableMess + 8*6                           // a hole's cover, by its depth
	tableHolePlace = tableHoleCover + dugHoles*10*4            // its column's height, by its own depth under the well
	tableLow       = tableHolePlace + dugHoles*8*4             // a low stack's height and cells, for a perfect clear
	featureCount   = tableLow + 5*(4*modelWidth/2+1)
)

// outlook is how many pieces are expected before the next T and the next I.
type outlook struct{ t, i int }

// features describes a position to a [Model]. The description of a stack is the same as that of its mirror image,
// except where it has to choose between two equal columns or slots.
type features struct {
	counts  [counts]int32
	entries [32]uint16
	used    int

	// longestRun is the longest back-to-back run that the model has a weight for.
	longestRun int
	tShapes    []movegen.Shape
	heights    [modelWidth]int
	scratch    [2][modelWidth]uint64
}

type modelStack = [modelWidth]uint64

func (f *features) add(entry int) {
	f.entries[f.used&31] = uint16(entry)
	f.used++
}

// describe replaces the features with those of a position.
func (f *features) describe(s *modelStack, n *nodeState, next outlook) {
	f.used = 0
	h := &f.heights
	f.measure(s)
	spawn := max(h[3], h[4], h[5], h[6])
	f.add(tableSpawn + min(spawn, heightSteps-1))
	// Garbage that the search cannot place counts only as danger.
	// The other tables would mistake it for rows that are ready to clear.
	above := int32(max(spawn+int(n.risen+n.incoming)-safeHeight, 0))
	f.counts[countDanger] = above * above
	f.add(tableTop + min(max(spawn, h[0], h[1], h[2], h[7], h[8], h[9]), heightSteps-1))
	f.add(tableRun + min(int(n.difficultClears), f.longestRun))

	waitT, waitI := min(1+next.t, waitSteps-1), min(1+next.i, waitSteps-1)
	f.add(tableHeldT + int(n.held)*waitSteps + waitT)
	f.add(tableHeldI + int(n.held)*waitSteps + waitI)
	waitSecondT := waitSteps - 1
	switch n.held {
	case core.T:
		waitT, waitSecondT = 0, waitT
	case core.I:
		waitI = 0
	default:
	}
	s = f.spinSlots(s, [2]int{waitT, waitSecondT})
	well, mean := f.surface(s)
	f.well(s, well, int(n.clears), waitT, waitI)
	f.holes(s, h[well], mean)
}

func (f *features) measure(s *modelStack) {
	for x, column := range s {
		f.heights[x] = bits.Len64(column)
	}
}

// spinSlots describes up to two T-slots, and returns the stack that their spins would leave.
func (f *features) spinSlots(s *modelStack, waits [2]int) *modelStack {
	for i, wait := range waits {
		entry := tableSlot + i*slotSteps*waitSteps + wait
		at, ok := findTSlot(s[:], f.heights[:])
		if !ok {
			f.add(entry)
			break
		}
		after := &f.scratch[i]
		lines := movegen.Stack(after[:]).Lock(s[:], tShapeWithStem(f.tShapes, at.stem), at.x, at.y)
		f.add(entry + min(1+lines, slotSteps-1)*waitSteps)
		if lines == 0 {
			break
		}
		s = after
		f.measure(s)
	}
	return s
}

// surface describes the columns' heights. It returns the well, which is the lowest column, and the mean height.
func (f *features) surface(s *modelStack) (well, mean int) {
	const wall, level = 1<<modelHeight - 1, slopeSteps / 2
	h := &f.heights
	var slopes [modelWidth]int
	// lowest packs a height and a column into one number, so that min finds both.
	steps, sum, lowest := 0, h[0], h[0]<<4
	transitions := bits.OnesCount64(s[0]^wall) + bits.OnesCount64(s[modelWidth-1]^wall)
	for x := 1; x < modelWidth; x++ {
		rise := h[x] - h[x-1]
		slopes[x] = min(max(rise, -level), level)
		transitions += bits.OnesCount64(s[x] ^ s[x-1])
		steps, sum, lowest = steps+max(rise, -rise), sum+h[x], min(lowest, h[x]<<4|x)
	}
	for i := range 4 {
		middle := tableSlopes + i*slopeSteps*slopeSteps + level*slopeSteps + level
		f.add(middle + slopes[1+i]*slopeSteps + slopes[2+i])
		f.add(middle - slopes[9-i]*slopeSteps - slopes[8-i])
	}
	mean = min(sum/modelWidth, heightSteps-1)
	f.add(tableMean + mean)
	f.counts[countRowTransitions] = int32(transitions)
	f.counts[countSteps], f.counts[countHeight] = int32(steps), int32(sum)
	return lowest & 15, mean
}

// well describes the lowest column and the rows that can be cleared through it.
func (f *features) well(s *modelStack, well, combo, waitT, waitI int) {
	h := &f.heights
	floor := h[well]
	// Byte n of open counts the columns that are n rows above the floor.
	// The product then counts those at most n above it.
	fullBeside, open := ^uint64(0), uint64(0)
	for x, column := range s {
		if x != well {
			fullBeside &= column
		}
		open += 1 << (min(h[x]-floor, 7) * 8 & 63)
	}
	open *= 0x010101
	gap := func(row int) int { return min(int(uint8(open>>(8*row))), gapSteps) - 1 }
	f.add(tableGaps + (gap(0)*gapSteps+gap(1))*gapSteps + gap(2))
	f.add(tableCombo + (min(combo, comboSteps-1)*gapSteps+gap(0))*gapSteps + gap(1))

	ready := min(bits.TrailingZeros64(^(fullBeside >> (floor & 63))), readySteps-1)
	f.add(tableWell + min(well, modelWidth-1-well)*readySteps + ready)
	f.add(tableQuad + ready*waitSteps + waitI)

	left, right := movegen.MaxRows, movegen.MaxRows
	if well > 0 {
		left = h[well-1]
	}
	if well < modelWidth-1 {
		right = h[well+1]
	}
	f.add(tableRim + (min(min(left, right)-floor, 5)*5+min(max(left-right, right-left), 4))*2 + waitT*2/waitSteps)
}

// holes describes the covered cells, and how hard the highest of them are to dig out.
func (f *features) holes(s *modelStack, floor, mean int) {
	h := &f.heights
	// tops has a bit for each row in which a run of covered cells has its top, and columnAt holds that run's column.
	var rows, tops, filled uint64
	var columnAt [movegen.MaxRows]uint8
	runs, open, overhung, cover := 0, 0, 0, 0
	for x, column := range s {
		filled |= column
		if column&(column+1) == 0 {
			continue // the column has no holes
		}
		holes := (1<<(h[x]&63) - 1) &^ column
		rows |= holes
		cover += min(h[x]-bits.Len64(holes), maxCover)
		for top := holes &^ (holes >> 1); top != 0; top &= top - 1 {
			runs, tops = runs+1, tops|top&-top
			columnAt[bits.TrailingZeros64(top)&63] = uint8(x)
		}
		if above := holes >> (floor & 63); above != 0 {
			open += bits.OnesCount64(above)
			overhung += bits.OnesCount64(holes >> uint(tuckRow(h[:], x)))
		}
	}
	c := &f.counts
	c[countHoleRows], c[countHoles], c[countCover] = int32(bits.OnesCount64(rows)), int32(runs), int32(cover)
	c[countOpenHoles], c[countOverhung] = int32(open), int32(overhung)
	f.add(tableMess + min(runs, 7)*6 + min(mean/3, 5))
	if top := bits.Len64(filled); top <= 4 && runs == 0 {
		f.add(tableLow + top*(4*modelWidth/2+1) + min(int(c[countHeight]), 4*modelWidth)/2)
	}
	for i := 0; i < dugHoles && tops != 0; i++ {
		y := (bits.Len64(tops) - 1) & 63
		tops &^= 1 << y
		x := columnAt[y]
		depth := y + 1 - bits.Len64(s[x]&(1<<y-1))
		f.add(tableHoleCover + (i*10+min(h[x]-y-2, 9))*4 + min(depth, 4) - 1)
		f.add(tableHolePlace + (i*8+min(h[x]-floor, 7))*4 + min(max(floor-y+1, 0)/2, 3))
	}
}
