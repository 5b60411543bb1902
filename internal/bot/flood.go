package bot

import "math/bits"

// turningRoom is the clear rows under a piece in which it can take any form and
// any column, and still be above whatever a kick could reach into the stack from.
const turningRoom = 7

const everyColumn = 1<<maxWidth - 1

// flood finds what the surveyed piece can reach. Afterwards the first of any twins stands for them all.
func (g *generator) flood() {
	if g.instant || g.height+turningRoom > g.start.y {
		g.seedFromStart()
	} else if g.seedFromSky() {
		return
	}
	for r := 0; g.unturned != [4]uint64{}; r = (r + 1) & 3 {
		columns := g.unturned[r]
		if columns == 0 {
			continue
		}
		g.unturned[r] = 0
		turns := g.piece[r].turns
		for i := range turns {
			t := &turns[i]
			if g.open[t.to&3] == 0 {
				continue
			}
			g.turn(r, t, columns)
			if g.unshifted[t.to&3] == 0 {
				continue
			}
			g.shift(t.to)
			if g.complete() {
				g.unturned = [4]uint64{}
				break
			}
		}
	}
	for r := range g.piece {
		if twin := g.piece[r].twin & 3; twin != r {
			for xs := g.open[twin]; xs != 0; xs &= xs - 1 {
				x := bits.TrailingZeros64(xs) & (lanes - 1)
				g.unseen[twin][x] &= g.unseen[r&3][x]
			}
		}
	}
}

// complete reports whether there is no column left in which all the forms of some shape have something unseen.
func (g *generator) complete() bool {
	open := g.open
	for r := range g.piece {
		open[g.piece[r].twin&3] &= open[r&3]
	}
	var left uint64
	for r := range g.piece {
		left |= open[g.piece[r].twin&3]
	}
	return left == 0
}

func (g *generator) seedFromStart() {
	g.unturned = [4]uint64{}
	for r := range g.piece {
		copy(g.unseen[r][:len(g.stack)], g.free[r][:])
		g.open[r] = below(len(g.stack) - g.piece[r].width + 1)
	}
	g.arrive(g.start.rotation, g.start.x, 1<<g.start.y)
	g.shift(g.start.rotation)
}

// seedFromSky takes all that a straight drop reaches as seen, and adds the tucks.
// It reports whether that is everything, which it usually is.
func (g *generator) seedFromSky() (complete bool) {
	var open uint64
	for r := range g.piece {
		if g.piece[r].twin == r && g.open[r&3] != 0 {
			g.unshifted[r&3] = everyColumn
			g.shift(r)
			open |= g.open[r&3]
		}
	}
	if open == 0 {
		return true
	}
	g.unturned = [4]uint64{}
	for r := range g.piece {
		if twin := g.piece[r].twin; twin != r {
			copy(g.unseen[r][:len(g.stack)], g.unseen[twin][:])
			g.open[r] = g.open[twin]
		}
		g.unturned[r] = everyColumn
	}
	return false
}

// shift moves a form sideways from its unshifted columns, as far as it goes.
func (g *generator) shift(r int) {
	for r &= 3; g.unshifted[r] != 0; {
		from := g.unshifted[r]
		g.unshifted[r] = 0
		for xs := g.open[r] & (from<<1 | from>>1); xs != 0; xs &= xs - 1 {
			x := bits.TrailingZeros64(xs)
			if rows := g.unseen[r].at(x) & (g.steerable(r, x-1) | g.steerable(r, x+1)); rows != 0 {
				g.arrive(r, x, rows)
			}
		}
	}
}

// turn makes a turn from those of some columns of a form that a kick leads from to an open one.
func (g *generator) turn(r int, t *turn, columns uint64) {
	kicks, free, unseen := t.kicks, g.free[t.to&3], &g.unseen[t.to&3]
	var useful uint64
	for xs := g.open[t.to&3]; xs != 0; xs &= xs - 1 {
		useful |= bits.RotateLeft64(t.sources, bits.TrailingZeros64(xs))
	}
	for xs := columns & useful; xs != 0; xs &= xs - 1 {
		x := bits.TrailingZeros64(xs)
		// Each kick gets the rows for which those before it failed.
		for i, rows := 0, g.steerable(r, x); i < len(kicks) && rows != 0; i++ {
			k := &kicks[i]
			through := rows & k.back(free.at(x+k.dx))
			if news := k.forward(through) & unseen.at(x+k.dx); news != 0 {
				g.arrive(t.to, x+k.dx, news)
			}
			rows &^= through
			if t.fussy && i == 0 {
				rows &^= g.refused(t, x)
			}
		}
	}
}

// needing returns those of some rows of a column from which a turn gets as far as trying kick n.
func (g *generator) needing(t *turn, n, x int, rows uint64) uint64 {
	free := g.free[t.to&3]
	for i := range t.kicks[:n] {
		k := &t.kicks[i]
		rows &^= k.back(free.at(x + k.dx))
	}
	if t.fussy && n > 0 && rows != 0 {
		rows &^= g.refused(t, x)
	}
	return rows
}

// refused returns the rows of a column from which the centre-column rule forbids a turn to kick.
func (g *generator) refused(t *turn, x int) (rows uint64) {
	f, inPlace := &g.piece[t.to], &t.kicks[0]
	undecided := ^uint64(0)
	for _, c := range f.cells {
		blocked := g.blocked(x+inPlace.dx+c.X, inPlace.dy+c.Y)
		if c.X == f.origin.X+1 {
			rows |= blocked & undecided
		}
		undecided &^= blocked
	}
	return rows
}

// arrive marks some unseen rows of a column as seen, with all that the piece can fall to from them.
func (g *generator) arrive(r, x int, rows uint64) {
	r, x = r&3, x&(lanes-1)
	free, unseen, before := g.free[r][x], g.unseen[r][x], g.steerable(r, x)
	for rows != 0 {
		under := ^uint64(0) >> (bits.LeadingZeros64(rows) & 63)
		unseen &^= under &^ below(bits.Len64(under&^free))
		rows &= unseen
	}
	g.unseen[r][x] = unseen
	if g.steerable(r, x) != before {
		g.unshifted[r] |= 1 << x
		g.unturned[r] |= 1 << x
	}
	if unseen == 0 {
		g.open[r] &^= 1 << x
	}
}

// seen returns the rows of a column in which the piece can be, if only in passing.
func (g *generator) seen(r, x int) uint64 { return g.free[r&3].at(x) &^ g.unseen[r&3].at(x) }

// resting returns the rows of a column in which the piece can come to rest.
func (g *generator) resting(r, x int) uint64 { return g.seen(r, x) &^ (g.free[r&3].at(x) << 1) }

// steerable returns the rows of a column from which the piece can shift or turn.
func (g *generator) steerable(r, x int) uint64 {
	free := g.free[r&3][x&(lanes-1)]
	rows := free &^ g.unseen[r&3][x&(lanes-1)]
	if g.instant {
		return rows &^ (free << 1)
	}
	return rows
}
