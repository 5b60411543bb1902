package bot

import "minofall/core"

// corners returns the rows of a column in which a T has three corners filled, and
// those in which both of the corners that it points at are.
func (g *generator) corners(r, x int) (three, front uint64) {
	f := &g.piece[r]
	x += f.centre.X
	lowLeft, highLeft := g.blocked(x-1, f.centre.Y-1), g.blocked(x-1, f.centre.Y+1)
	lowRight, highRight := g.blocked(x+1, f.centre.Y-1), g.blocked(x+1, f.centre.Y+1)
	three = lowLeft&highLeft&(lowRight|highRight) | lowRight&highRight&(lowLeft|highLeft)
	switch f.pointing {
	case core.Point{X: -1}:
		return three, lowLeft & highLeft
	case core.Point{X: 1}:
		return three, lowRight & highRight
	case core.Point{Y: -1}:
		return three, lowLeft & lowRight
	default:
		return three, highLeft & highRight
	}
}

// bySpin sorts the rows in which a T rests by the spins that it can lock there with.
func (g *generator) bySpin(r, x int, rows uint64) (plain, mini, full uint64) {
	three, front := g.corners(r, x)
	three &= rows
	if three == 0 {
		return rows, 0, 0
	}
	unturned := g.seen(r, x)>>1 | g.steerable(r, x-1) | g.steerable(r, x+1)
	if g.start.rotation == r && g.start.x == x {
		unturned |= 1 << g.start.y
	}
	early, fifth := g.turnedInto(r, x, three)
	return rows &^ (three &^ unturned), early &^ front, early&front | fifth
}

// turnedInto returns which of some rows a turn can end in, by the fifth kick and by any other.
func (g *generator) turnedInto(r, x int, rows uint64) (early, fifth uint64) {
	for from := range g.piece {
		for i := range g.piece[from].turns {
			t := &g.piece[from].turns[i]
			if t.to != r {
				continue
			}
			for n := range t.kicks {
				k := &t.kicks[n]
				ends := k.forward(g.needing(t, n, x-k.dx, g.steerable(from, x-k.dx)&k.back(rows)))
				if k.fifth {
					fifth |= ends
				} else {
					early |= ends
				}
			}
		}
	}
	return early, fifth
}

// spinAt judges a piece that has just taken a kick into a spot.
func (g *generator) spinAt(at spot, k *kick) core.Spin {
	if !g.spins() {
		return core.NoSpin
	}
	switch three, front := g.corners(at.rotation, at.x); {
	case three>>at.y&1 == 0:
		return core.NoSpin
	case front>>at.y&1 != 0 || k.fifth:
		return core.FullSpin
	default:
		return core.MiniSpin
	}
}
