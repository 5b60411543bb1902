package bot

import (
	"math/bits"

	"minofall/core"
)

// lanes is twice the widest field. Indices wrap, so a step through either wall
// lands in a lane that is always empty and needs no test of its own.
const lanes = 2 * maxWidth

// plane is a set of positions of one form: bit y of lane x.
type plane [lanes]uint64

func (p *plane) at(x int) uint64 { return p[x&(lanes-1)] }

// placement is a spot in which a piece can lock.
type placement struct {
	rotation, x, y uint8
	spin           core.Spin
}

// generator finds where a piece can go: first where it fits, then, by flooding
// whole columns at a time, which of that it can reach.
type generator struct {
	*geometry
	// instant gravity lets a piece shift and turn only where it rests.
	instant bool

	stack  stack
	height int
	kind   core.Kind
	piece  []form
	start  spot

	// By rotation: where the piece fits, and which of that it is not yet known to
	// reach. Twins share one plane of the first sort.
	free   [4]*plane
	unseen [4]plane
	// By rotation, bit x for column x: where something is unseen, and where
	// something newly seen has yet to be shifted or turned.
	open, unshifted, unturned [4]uint64

	planes [4]plane
	// lowered[dy] is the stack moved down by dy rows.
	lowered [4]plane
}

// survey finds where a piece fits, and reports whether it does where it stands.
func (g *generator) survey(s stack, p core.Piece) bool {
	g.stack, g.kind, g.piece, g.start = s, p.Kind, g.forms[p.Kind], g.spotOf(p)
	var filled uint64
	for x, column := range s[:min(len(s), maxWidth)] {
		g.lowered[0][x], g.lowered[1][x], g.lowered[2][x], g.lowered[3][x] = column, column>>1, column>>2, column>>3
		filled |= column
	}
	g.height = bits.Len64(filled)
	for r := range g.piece {
		f := &g.piece[r]
		g.free[r&3] = &g.planes[f.twin&3]
		if f.twin == r {
			g.open[r&3] = g.fit(f, &g.planes[r&3], &g.unseen[r&3])
		}
	}
	return g.fits(g.start)
}

// fit finds where a form fits, and which of that is hidden from a straight drop.
// It returns the columns in which something is.
func (g *generator) fit(f *form, free, hidden *plane) (overhung uint64) {
	columns := len(g.stack) - f.width + 1
	a, b, c, d := g.under(f.cells[0]), g.under(f.cells[1]), g.under(f.cells[2]), g.under(f.cells[3])
	inside := below(g.traits.Rows - f.height + 1)
	for x := range a[:columns] {
		blocked := a[x] | b[x] | c[x] | d[x]
		// Adding one carries through the solid rows at the bottom, and leaves whatever lies above a gap.
		roof := blocked & (blocked + 1)
		free[x], hidden[x] = inside&^blocked, roof
		overhung = overhung>>1 | (roof|-roof)&(1<<63)
	}
	overhung >>= (64 - columns) & 63
	for xs := overhung; xs != 0; xs &= xs - 1 {
		x := bits.TrailingZeros64(xs) & (lanes - 1)
		hidden[x] = free[x] & below(bits.Len64(hidden[x]))
	}
	// A narrower form may have used the last lanes before.
	for x := columns; x < len(g.stack); x++ {
		free[x&(lanes-1)], hidden[x&(lanes-1)] = 0, 0
	}
	return overhung
}

// under returns the positions of a form at which one of its cells is blocked.
func (g *generator) under(cell core.Point) *[maxWidth]uint64 {
	return (*[maxWidth]uint64)(g.lowered[cell.Y&3][cell.X&3:])
}

func (g *generator) fits(at spot) bool {
	return uint(at.x) < maxWidth && g.free[at.rotation].at(at.x)>>uint(at.y)&1 != 0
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

// floats reports whether the piece could fall from a spot.
func (g *generator) floats(at spot) bool { return g.fits(spot{at.rotation, at.x, at.y - 1}) }

// blocked returns the rows y for which the cell at x, y+dy is filled or outside the field.
func (g *generator) blocked(x, dy int) uint64 {
	if x < 0 || x >= len(g.stack) {
		return ^uint64(0)
	}
	empty := below(g.traits.Rows) &^ g.stack[x]
	return ^(empty >> max(dy, 0) << max(-dy, 0))
}

func (g *generator) spins() bool { return g.kind == core.T && g.traits.Spins }

// count returns how many different sets of cells the surveyed piece can lock in.
func (g *generator) count() (n int) {
	g.flood()
	for r := range g.piece {
		if f := &g.piece[r]; f.twin == r {
			unseen := &g.unseen[r&3]
			for x, free := range g.free[r&3][:len(g.stack)-f.width+1] {
				n += bits.OnesCount64(free &^ (free << 1) &^ unseen[x])
			}
		}
	}
	return n
}

// placements appends every placement of the surveyed piece. The same cells
// appear again only with another spin.
func (g *generator) placements(all []placement) []placement {
	g.flood()
	for r := range g.piece {
		if g.piece[r].twin != r {
			continue
		}
		for x := range len(g.stack) - g.piece[r].width + 1 {
			plain := g.resting(r, x)
			if g.spins() {
				var mini, full uint64
				plain, mini, full = g.bySpin(r, x, plain)
				all = appendRows(appendRows(all, r, x, full, core.FullSpin), r, x, mini, core.MiniSpin)
			}
			all = appendRows(all, r, x, plain, core.NoSpin)
		}
	}
	return all
}

func appendRows(all []placement, r, x int, rows uint64, spin core.Spin) []placement {
	for ; rows != 0; rows &= rows - 1 {
		all = append(all, placement{uint8(r), uint8(x), uint8(bits.TrailingZeros64(rows)), spin})
	}
	return all
}
