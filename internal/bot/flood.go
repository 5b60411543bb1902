package bot

import "math/bits"

// turningRoom is the clear rows under a piece in which it can take any form and
// any column, and still be above whatever a kick could reach into the stack from.
const turningRoom = 7

// rotations is a set, with bit r for rotation r.
type rotations uint

func rotation(r int) rotations { return 1 << (r & 3) }

func (s rotations) first() int { return bits.TrailingZeros(uint(s)) & 3 }

// flood finds what the surveyed piece can reach. Afterwards the first of any twins stands for them all.
func (g *generator) flood() {
	g.cut()
	if g.instant || g.height+turningRoom > g.start.y {
		g.seedFromStart()
		g.turnInto(g.everyRotation())
		g.mergeTwins()
	} else if open := g.seedFromSky(); open != 0 && g.turnInto(open) {
		g.mergeTwins()
	}
}

func (g *generator) everyRotation() rotations { return rotation(len(g.piece)-1)<<1 - 1 }

func (g *generator) mergeTwins() {
	for r := range g.piece {
		if twin := g.piece[r].twin & 3; twin != r {
			for b := range g.flooded {
				*g.seen[twin].band(b) |= *g.seen[r&3].band(b)
			}
		}
	}
}

// cut lays the stack out in bands.
func (g *generator) cut() {
	g.stacked = int(g.bandsFor[g.height])
	var above [3]uint64
	for b := g.stacked - 1; b >= 0; b-- {
		by0 := g.pack(g.stack, b*g.rows)
		by1 := g.fall(by0, above[0])
		by2 := g.fall(by1, above[1])
		g.lowered[b&(maxRows-1)] = [4]uint64{by0, by1, by2, g.fall(by2, above[2])}
		above = [3]uint64{by0, by1, by2}
	}
}

// collisions returns the positions in a stacked band at which a form overlaps the stack.
func (g *generator) collisions(f *form, b int) uint64 {
	l, c := &g.lowered[b&(maxRows-1)], &f.cells
	return l[c[0].Y&3]>>(c[0].X&63) | l[c[1].Y&3]>>(c[1].X&63) | l[c[2].Y&3]>>(c[2].X&63) | l[c[3].Y&3]>>(c[3].X&63)
}

// seedFromStart takes what the piece reaches without turning as seen.
func (g *generator) seedFromStart() {
	all := int(g.bandsFor[g.traits.Rows])
	g.flooded = all
	if g.instant {
		// The piece lands before it can be steered, so most of the sky is of no interest.
		g.flooded = int(g.bandsFor[min(g.height+turningRoom, g.traits.Rows)])
		g.start.y = min(g.start.y, g.height)
	}
	for r := range g.piece {
		clear(g.seen[r][:all])
		clear(g.rested[r][:all])
		if f := &g.piece[r]; f.twin == r {
			copy(g.free[r][:all], f.inside[:])
			for b := range g.stacked {
				g.free[r][b] &^= g.collisions(f, b)
			}
		}
	}
	b, bit := g.bitOf(g.start)
	g.seen[g.start.rotation][b] = bit
	g.spread(g.start.rotation)
}

// seedFromSky takes all that a straight drop reaches as seen, and adds the tucks.
// It returns the rotations in which something is still unseen.
func (g *generator) seedFromSky() (open rotations) {
	g.flooded = g.stacked
	for shapes := g.shapes[g.kind]; shapes != 0; shapes &= shapes - 1 {
		if r := shapes.first(); !g.drop(r) {
			open |= g.piece[r].twins
		}
	}
	if open == 0 {
		return 0
	}
	for twins := g.everyRotation() &^ g.shapes[g.kind]; twins != 0; twins &= twins - 1 {
		r := twins.first()
		from, to := &g.seen[g.piece[r].twin&3], &g.seen[r]
		for b := g.stacked + g.headroom - 1; b >= 0; b-- {
			*to.band(b) = *from.band(b)
		}
	}
	return open
}

// drop finds where a form fits and what it reaches from the sky without turning, and reports whether those are the same.
func (g *generator) drop(r int) (complete bool) {
	f, free, seen := &g.piece[r], &g.free[r&3], &g.seen[r&3]
	b := g.stacked + g.headroom - 1
	for ; b >= g.stacked; b-- {
		inside := *f.inside.band(b)
		*free.band(b), *seen.band(b) = inside, inside
	}
	at, unseen := everywhere, uint64(0)
	for ; b >= 0; b-- {
		collisions, inside := g.collisions(f, b), *f.inside.band(b)
		room := inside &^ collisions
		shadow := g.shade((collisions | g.fall(0, ^at)) & inside)
		at = g.slide(room&^shadow, room, everywhere)
		*free.band(b), *seen.band(b) = room, at
		unseen |= room &^ at
	}
	return unseen == 0
}

// spread lets a form shift and fall from where it is seen, and reports whether it is then seen wherever it fits.
func (g *generator) spread(r int) (complete bool) {
	free, seen := &g.free[g.piece[r].twin&3], &g.seen[r&3]
	var unseen uint64
	for b := g.flooded - 1; b >= 0; b-- {
		room, grip := *free.band(b), everywhere
		if g.instant {
			grip = ^g.floating(free, b)
		}
		at := g.slide(*seen.band(b)|g.fall(0, *seen.band(b + 1))&room, room, grip)
		*seen.band(b), *g.rested[r&3].band(b) = at, at&grip
		unseen |= room &^ at
	}
	return unseen == 0
}
