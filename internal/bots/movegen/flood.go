package movegen

import "math/bits"

// clearance is how far above the stack a piece must start to move freely. With that
// many empty rows it can take any rotation and any column before a kick could touch the stack.
const clearance = 7

// rotationSet has bit r set for rotation r.
type rotationSet uint

func rotationBit(r int) rotationSet { return 1 << (r & 3) }

func (s rotationSet) first() int { return bits.TrailingZeros(uint(s)) & 3 }

// flood fills in g.reached for the current piece. Afterwards each canonical
// rotation also holds what its equivalent rotations reached.
//
// A piece that starts well above the stack takes a shortcut. Dropping and tucking
// usually reach every location that it fits in, and then no kick needs to be tried.
func (g *Generator) flood() {
	g.packStack()
	if g.InstantGravity || g.height+clearance > g.start.y {
		g.floodFromStart()
		g.floodByTurning(g.allRotations())
		g.turnsBackToStart = g.traits.AllSpins && g.isImmobile(g.start) && g.canTurnToStart()
		g.mergeIntoCanonical()
		return
	}
	incomplete := g.floodFromAbove()
	if incomplete == 0 {
		return
	}
	reachedMore := g.floodByTurning(incomplete)
	if reachedMore {
		g.mergeIntoCanonical()
	}
}

func (g *Generator) allRotations() rotationSet { return rotationBit(len(g.piece)-1)<<1 - 1 }

func (g *Generator) mergeIntoCanonical() {
	for r := range g.piece {
		if canonical := g.piece[r].canonical & 3; canonical != r {
			for b := range g.floodBands {
				*g.reached[canonical].band(b) |= *g.reached[r&3].band(b)
			}
		}
	}
}

// packStack converts the stack from columns to bands, and fills in g.lowered.
func (g *Generator) packStack() {
	g.stackBands = int(g.bandsFor[g.height])
	var above [3]uint64
	for b := g.stackBands - 1; b >= 0; b-- {
		by0 := g.pack(g.stack, b*g.rows)
		by1 := g.moveDown(by0, above[0])
		by2 := g.moveDown(by1, above[1])
		g.lowered[b&(MaxRows-1)] = [4]uint64{by0, by1, by2, g.moveDown(by2, above[2])}
		above = [3]uint64{by0, by1, by2}
	}
}

// collisions returns the locations in band b at which a shape overlaps the stack.
// Moving the stack down by y and left by x marks the locations at which the
// shape's cell (x, y) is blocked, so four shifts test the whole band.
func (g *Generator) collisions(shape *Shape, b int) uint64 {
	l, c := &g.lowered[b&(MaxRows-1)], &shape.cells
	return l[c[0].Y&3]>>(c[0].X&63) | l[c[1].Y&3]>>(c[1].X&63) | l[c[2].Y&3]>>(c[2].X&63) | l[c[3].Y&3]>>(c[3].X&63)
}

// floodFromStart finds where each rotation fits, and marks what the piece reaches from its start without turning.
func (g *Generator) floodFromStart() {
	all := int(g.bandsFor[g.traits.Rows])
	g.floodBands = all
	if g.InstantGravity {
		// The piece lands before it can be moved, so rows far above the stack do not matter.
		g.floodBands = int(g.bandsFor[min(g.height+clearance, g.traits.Rows)])
		g.start.y = min(g.start.y, g.height)
	}
	for r := range g.piece {
		clear(g.reached[r][:all])
		clear(g.grounded[r][:all])
		if shape := &g.piece[r]; shape.canonical == r {
			copy(g.free[r][:all], shape.inBounds[:])
			for b := range g.stackBands {
				g.free[r][b] &^= g.collisions(shape, b)
			}
		}
	}
	b, bit := g.bitOf(g.start)
	g.reached[g.start.rotation][b] = bit
	g.floodWithoutTurning(g.start.rotation)
}

// floodFromAbove marks what each rotation reaches by dropping from above the stack and tucking.
// It returns the rotations that fit somewhere that they have not reached.
func (g *Generator) floodFromAbove() (incomplete rotationSet) {
	g.floodBands = g.stackBands
	for todo := g.canonical[g.kind]; todo != 0; todo &= todo - 1 {
		if r := todo.first(); !g.floodByDropping(r) {
			incomplete |= g.piece[r].equivalent
		}
	}
	if incomplete == 0 {
		return 0
	}
	// Equivalent rotations kick differently, so each needs its own copy before turns are tried.
	for todo := g.allRotations() &^ g.canonical[g.kind]; todo != 0; todo &= todo - 1 {
		r := todo.first()
		from, to := &g.reached[g.piece[r].canonical&3], &g.reached[r]
		for b := g.stackBands + g.headroom - 1; b >= 0; b-- {
			*to.band(b) = *from.band(b)
		}
	}
	return incomplete
}

// floodByDropping is floodFromAbove for rotation r. It reports whether the piece reached every
// location that it fits in.
func (g *Generator) floodByDropping(r int) (complete bool) {
	shape, free, reached := &g.piece[r], &g.free[r&3], &g.reached[r&3]
	b := g.stackBands + g.headroom - 1
	for ; b >= g.stackBands; b-- {
		inBounds := *shape.inBounds.band(b)
		*free.band(b), *reached.band(b) = inBounds, inBounds
	}
	at, unreached := allBits, uint64(0)
	for ; b >= 0; b-- {
		collisions, inBounds := g.collisions(shape, b), *shape.inBounds.band(b)
		fits := inBounds &^ collisions
		// A straight drop misses whatever lies under a collision, or under an unreached location of the band above.
		covered := g.fillDown((collisions | g.moveDown(0, ^at)) & inBounds)
		at = g.floodBand(fits&^covered, fits, allBits)
		*free.band(b), *reached.band(b) = fits, at
		unreached |= fits &^ at
	}
	return unreached == 0
}

// floodWithoutTurning extends what rotation r has reached by shifting and falling.
// It reports whether the piece has then reached every location that it fits in.
func (g *Generator) floodWithoutTurning(r int) (complete bool) {
	free, reached := &g.free[g.piece[r].canonical&3], &g.reached[r&3]
	var unreached uint64
	for b := g.floodBands - 1; b >= 0; b-- {
		fits, canShift := *free.band(b), allBits
		if g.InstantGravity {
			// Under instant gravity a piece can shift only while it rests on something.
			canShift = ^g.airborne(free, b)
		}
		at := g.floodBand(*reached.band(b)|g.moveDown(0, *reached.band(b + 1))&fits, fits, canShift)
		*reached.band(b), *g.grounded[r&3].band(b) = at, at&canShift
		unreached |= fits &^ at
	}
	return unreached == 0
}
