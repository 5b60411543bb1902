package bot

import (
	"math/bits"

	"minofall/core"
)

// placement is a spot in which a piece can lock.
type placement struct {
	rotation, x, y uint8
	spin           core.Spin
}

func (at spot) with(spin core.Spin) placement {
	return placement{uint8(at.rotation), uint8(at.x), uint8(at.y), spin}
}

// generator finds where a piece can go: first where it fits, then, by flooding
// whole bands at a time, which of that it can reach.
//
// Its inner loops mask rotations with &3 and shifts with &63. That changes no
// value, but lets the compiler leave out its range checks.
type generator struct {
	*geometry
	// instant gravity lets a piece shift and turn only where it rests.
	instant bool

	stack  stack
	height int
	kind   core.Kind
	piece  []form
	start  spot

	// lowered is, by band, the stack as it is and moved down by one, two and three rows.
	lowered [maxRows][4]uint64
	// By rotation: where the piece fits (kept for the first of any twins alone), where it can be, if
	// only in passing, and under instant gravity where it can come to rest.
	free, seen, rested [4]plane
	// The stack lies in the lowest stacked bands, and all that is left to find in the lowest flooded.
	stacked, flooded int
}

// survey takes up a piece, and reports whether it fits where it stands.
func (g *generator) survey(s stack, p core.Piece) bool {
	g.stack, g.height = s, s.height()
	g.kind, g.piece, g.start = p.Kind, g.forms[p.Kind], g.spotOf(p)
	return g.fits(g.start)
}

// enter is survey for a piece that is coming into play. Some rules lower it a row
// at once; assuming that of them all can miss a placement, but never invent one.
func (g *generator) enter(s stack, p core.Piece) bool {
	if !g.survey(s, p) {
		return false
	}
	if g.floats(g.start) {
		g.start.y--
	}
	return true
}

func (g *generator) fits(at spot) bool {
	f := &g.piece[at.rotation]
	if at.x < 0 || at.y < 0 || at.x+f.width > len(g.stack) || at.y+f.height > g.traits.Rows {
		return false
	}
	return at.y >= g.height || !g.stack.overlaps(f, at.x, at.y)
}

// floats reports whether the piece could fall from a spot.
func (g *generator) floats(at spot) bool { return g.fits(spot{at.rotation, at.x, at.y - 1}) }

// blocked reports whether a cell is filled or outside the field.
func (g *generator) blocked(x, y int) bool {
	return x < 0 || x >= len(g.stack) || y < 0 || y >= g.traits.Rows || g.stack[x]>>y&1 != 0
}

// refuses reports whether the centre-column rule forbids a turn from a spot to kick.
func (g *generator) refuses(t *turn, from spot) bool {
	f, inPlace := &g.piece[t.to], &t.kicks[0]
	for _, c := range f.cells {
		if g.blocked(from.x+inPlace.dx+c.X, from.y+inPlace.dy+c.Y) {
			return c.X == f.origin.X+1
		}
	}
	return false
}

// resting returns the positions in a band at which the flooded piece can come to rest.
func (g *generator) resting(r, b int) uint64 {
	return *g.seen[r&3].band(b) &^ g.floating(&g.free[r&3], b)
}

// count returns how many different sets of cells the surveyed piece can lock in.
func (g *generator) count() (n int) {
	g.flood()
	bands := int(g.bandsFor[g.height+1])
	for shapes := g.shapes[g.kind]; shapes != 0; shapes &= shapes - 1 {
		for r, b := shapes.first(), 0; b < bands; b++ {
			n += bits.OnesCount64(g.resting(r, b))
		}
	}
	return n
}

// placements appends every placement of the surveyed piece. The same cells
// appear again only with another spin.
func (g *generator) placements(all []placement) []placement {
	g.flood()
	bands := int(g.bandsFor[g.height+1])
	spins := g.spins()
	for shapes := g.shapes[g.kind]; shapes != 0; shapes &= shapes - 1 {
		for r, b := shapes.first(), 0; b < bands; b++ {
			for left := g.resting(r, b); left != 0; left &= left - 1 {
				if at := g.first(r, b, left); spins && g.cornered(at) {
					all = g.appendSpins(all, at)
				} else {
					all = append(all, at.with(core.NoSpin))
				}
			}
		}
	}
	return all
}
