package bot

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Garbage is cleared from the top down, and each row's hole must first be uncovered by clearing the rows of
// *residue*, the player's own cells, that lie over it. Every such row wastes two and a half pieces, so
// the features say which rows each hole needs, and how well pieces will fit those rows and the hole.
const (
	// digHoles is how many of the highest holes are described, and nearHoles how many in detail.
	digHoles, nearHoles = 5, 3
	// A game has stages by its rows left, since near the end most of the residue no longer matters.
	digStages = 6
	// A column beside a hole is lower than the hole's, level with it, 1, 2 or more rows higher, or the wall.
	sides = 6
	// A step between columns is from 3 down to 3 up, or the wall.
	digSteps = 8
	// gapRows is how many of the residue's lowest rows have their gaps measured.
	gapRows = 3
	// wallHeight is above any column.
	wallHeight = 2 * movegen.MaxRows
)

// These are counted over the whole residue, with weights for each stage.
const (
	residueBias = iota
	residueCells
	residueHoles
	residueHoleRows
	residueOverhangs
	residueHeight
	residueAboveHalf
	residueCounts
)

// These are counted for each hole. Its rows are those that must clear to open it, and that no higher hole needs.
const (
	holeRows = iota
	holeRowCells
	holeRowGaps
	holeRowHoles
	holeCover
	holeHeight
	holeCounts
)

// Each of these is the index of a table's first weight.
const (
	digRowsLeft = 0
	// by stage and count
	digResidue = digRowsLeft + 1
	// by hole and count
	digHole = digResidue + digStages*residueCounts
	// by hole, and the rows of it and the higher holes
	digRowsNeeded = digHole + digHoles*holeCounts
	// by hole, and its distance from the wall
	digHoleColumn = digRowsNeeded + digHoles*5
	// by hole, and its distances from the next two
	digHoleSpacing = digHoleColumn + digHoles*3
	// by near hole, whether it is covered, its distance from the next, and its sides towards that and away
	digHoleSides = digHoleSpacing + digHoles*4*4
	// by the piece held, and the sides of the highest hole if it is open
	digHeld = digHoleSides + nearHoles*2*3*sides*sides
	// by whether a near hole is under the column, and the lower and the higher of the steps from it
	digColumn = digHeld + int(core.Garbage)*(sides*sides+1)
	// by row, whether a near hole needs it, and the gap's width
	digGap          = digColumn + 2*digSteps*digSteps
	digFeatureCount = digGap + gapRows*2*(modelWidth+1)
)

func (d *digger) add(index, count int) {
	d.sum += d.model[index] * int32(count)
	if d.terms != nil && count != 0 {
		*d.terms = append(*d.terms, Term{index, count})
	}
}

// describe adds up the features of a stack that has some rows of garbage left in view.
func (d *digger) describe(s *modelStack, rows int, held core.Kind) {
	d.sum, d.heights[0], d.heights[modelWidth+1] = 0, wallHeight, wallHeight
	for x, column := range s {
		d.residue[x] = column >> (rows & 63)
		d.heights[x+1] = bits.Len64(d.residue[x])
	}
	d.add(digRowsLeft, rows+d.hidden)
	d.describeResidue(min(max(rows+d.hidden, 1), digStages) - 1)

	// needed has a bit for each row of residue that must clear, and nearColumns one for each near hole's column.
	var needed, nearNeeded, nearColumns uint64
	for i := range min(rows, digHoles) {
		holes := d.holes[:rows-i]
		x := holes[len(holes)-1]
		needed = d.describeCover(i, x, needed)
		d.describePlace(i, holes)
		if i < nearHoles {
			nearNeeded, nearColumns = needed, nearColumns|1<<x
		}
	}
	if rows > 0 {
		d.describeHeld(held, d.holes[rows-1])
	}
	d.describeSurface(nearColumns)
	d.describeGaps(nearNeeded)
}

func (d *digger) describeResidue(stage int) {
	var filled, holed uint64
	cells, holes, overhangs := 0, 0, 0
	for x, column := range &d.residue {
		filled, cells = filled|column, cells+bits.OnesCount64(column)
		if covered := movegen.HolesIn(column); covered != 0 {
			holed, holes = holed|covered, holes+bits.OnesCount64(covered)
			overhangs += bits.OnesCount64(covered >> uint(tuckRow(d.heights[1:modelWidth+1], x)))
		}
	}
	at, height := digResidue+stage*residueCounts, bits.Len64(filled)
	d.add(at+residueBias, 1)
	d.add(at+residueCells, cells)
	d.add(at+residueHoles, holes)
	d.add(at+residueHoleRows, bits.OnesCount64(holed))
	d.add(at+residueOverhangs, overhangs)
	d.add(at+residueHeight, height)
	d.add(at+residueAboveHalf, max(height-modelHeight/4, 0))
}

// describeCover describes what lies over hole i, in column x. It takes the rows that the higher holes need,
// and returns them with this one's.
func (d *digger) describeCover(i, x int, before uint64) (needed uint64) {
	at := digHole + i*holeCounts
	needed = before | d.residue[x]
	if needed != before {
		needed = withCover(d.residue[:], needed)
		own, beside := needed&^before, ^uint64(0)
		cells, gaps, holes := 0, 0, 0
		for _, column := range &d.residue {
			cells += bits.OnesCount64(own &^ column)
			gaps += bits.OnesCount64(own &^ column & beside)
			holes += bits.OnesCount64(own & movegen.HolesIn(column))
			beside = column
		}
		d.add(at+holeRows, bits.OnesCount64(own))
		d.add(at+holeRowCells, cells)
		d.add(at+holeRowGaps, gaps)
		d.add(at+holeRowHoles, holes)
	}
	d.add(at+holeCover, bits.OnesCount64(d.residue[x]))
	d.add(at+holeHeight, d.heights[x+1])
	d.add(digRowsNeeded+i*5+min(bits.OnesCount64(needed), 4), 1)
	return needed
}

// withCover returns some rows of a stack, and every row that must clear before their empty cells can be filled.
func withCover(s movegen.Stack, rows uint64) uint64 {
	for known := uint64(0); known != rows; {
		known = rows
		for _, column := range s {
			rows |= column &^ movegen.Below(bits.TrailingZeros64(known&^column))
		}
	}
	return rows
}

// describePlace describes where hole i is, which is the last of some holes. The piece that fills
// a hole leaves three cells above and beside it, so it matters which side is free and where the next holes are.
func (d *digger) describePlace(i int, holes []int) {
	last := len(holes) - 1
	x, next, second := holes[last], holes[max(last-1, 0)], holes[max(last-2, 0)]
	d.add(digHoleColumn+i*3+min(x, modelWidth-1-x, 2), 1)
	// A distance of zero to the next hole means that there is none.
	distance := min(abs(next-x), 3)
	d.add(digHoleSpacing+(i*4+distance)*4+min(abs(second-x), 3), 1)
	if i >= nearHoles {
		return
	}
	towards, away := d.sidesOf(x)
	if next > x {
		towards, away = away, towards
	}
	if distance == 0 || distance == 3 {
		distance, towards, away = 0, min(towards, away), max(towards, away)
	}
	covered := min(d.heights[x+1], 1)
	d.add(digHoleSides+(((i*2+covered)*3+distance)*sides+towards)*sides+away, 1)
}

func (d *digger) sidesOf(x int) (left, right int) {
	side := func(height int) int {
		if height == wallHeight {
			return sides - 1
		}
		return min(max(height-d.heights[x+1], -1), 3) + 1
	}
	return side(d.heights[x]), side(d.heights[x+2])
}

// describeHeld describes how the held piece suits the highest hole, in column x.
func (d *digger) describeHeld(held core.Kind, x int) {
	at := digHeld + int(held)*(sides*sides+1)
	d.add(at, 1)
	if d.residue[x] == 0 {
		left, right := d.sidesOf(x)
		d.add(at+1+left*sides+right, 1)
	}
}

func (d *digger) describeSurface(nearColumns uint64) {
	left := digSteps - 1
	for x := range modelWidth {
		rise := min(max(d.heights[x+2]-d.heights[x+1], -3), 3)
		right := 3 + rise
		if x == modelWidth-1 {
			right = digSteps - 1
		}
		near := int(nearColumns >> x & 1)
		d.add(digColumn+(near*digSteps+min(left, right))*digSteps+max(left, right), 1)
		left = 3 - rise
	}
}

// describeGaps describes each run of empty cells in the residue's lowest rows.
func (d *digger) describeGaps(needed uint64) {
	for y := range gapRows {
		empty := uint64(0)
		for x, column := range &d.residue {
			empty |= ^column >> y & 1 << x
		}
		at := digGap + (y*2+int(needed>>y&1))*(modelWidth+1)
		for empty != 0 {
			empty >>= bits.TrailingZeros64(empty)
			width := bits.TrailingZeros64(^empty)
			d.add(at+width, 1)
			empty >>= width
		}
	}
}
