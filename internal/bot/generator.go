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

// turningRoom is the clear rows under a piece in which it can take any form and
// any column, and still be above whatever a kick could reach into the stack from.
const turningRoom = 7

// placement is a spot in which a piece can lock.
type placement struct {
	rotation, x, y uint8
	spin           core.Spin
}

// generator finds where a piece can go, by flooding whole columns at a time.
type generator struct {
	*geometry
	// instant gravity lets a piece shift and turn only where it rests.
	instant bool

	stack stack
	kind  core.Kind
	piece []form
	start spot

	// By rotation: where the piece fits, and where it can be, if only in passing.
	free, seen [4]plane
	// By rotation, bit x for column x: where something free is still unseen, and
	// where something newly seen has yet to be moved on from.
	open, fresh [4]uint64
}

// survey finds where a piece fits, and reports whether it does where it stands.
func (g *generator) survey(s stack, p core.Piece) bool {
	g.stack, g.kind, g.piece, g.start = s, p.Kind, g.forms[p.Kind], g.spotOf(p)
	for r := range g.piece {
		f, free := &g.piece[r], &g.free[r]
		if f.twin != r {
			copy(free[:len(s)], g.free[f.twin][:])
			continue
		}
		inside, columns := below(g.traits.Rows-f.height+1), len(s)-f.width+1
		a, b, c, d := s[f.cells[0].X:][:columns], s[f.cells[1].X:][:columns], s[f.cells[2].X:][:columns], s[f.cells[3].X:][:columns]
		// The last cell in reading order is in the bottom row.
		ay, by, cy := f.cells[0].Y&63, f.cells[1].Y&63, f.cells[2].Y&63
		for x := range a {
			free[x&(lanes-1)] = inside &^ (a[x]>>ay | b[x]>>by | c[x]>>cy | d[x])
		}
		for x := columns; x < len(s); x++ {
			free[x] = 0
		}
	}
	return g.fits(g.start)
}

func (g *generator) fits(at spot) bool {
	return uint(at.x) < maxWidth && g.free[at.rotation].at(at.x)>>uint(at.y)&1 != 0
}

// enter is survey for a piece that is coming into play. Some rules lower it a row
// at once; to assume that of all of them rules nothing in that is not reachable.
func (g *generator) enter(s stack, p core.Piece) bool {
	if !g.survey(s, p) {
		return false
	}
	if lower := (spot{g.start.rotation, g.start.x, g.start.y - 1}); g.fits(lower) {
		g.start = lower
	}
	return true
}

// flood finds every position that the surveyed piece can reach.
func (g *generator) flood() {
	g.open, g.fresh = [4]uint64{}, [4]uint64{}
	if !g.instant && g.stack.height()+turningRoom <= g.start.y {
		g.seedFromSky()
	} else {
		for r := range g.piece {
			clear(g.seen[r][:len(g.stack)])
			g.open[r] = below(len(g.stack) - g.piece[r].width + 1)
		}
		g.arrive(g.start.rotation, g.start.x, 1<<g.start.y)
	}
	for g.open != [4]uint64{} && g.fresh != [4]uint64{} {
		for r := range g.piece {
			if g.fresh[r] != 0 {
				g.spread(r)
			}
		}
	}
}

// seedFromSky marks all that a straight drop reaches. That is usually everything,
// and otherwise leaves only the few columns with an overhang open.
func (g *generator) seedFromSky() {
	width := len(g.stack)
	for r := range g.piece {
		f, seen := &g.piece[r], &g.seen[r]
		g.fresh[r] = below(width - f.width + 1)
		if f.twin != r {
			copy(seen[:width], g.seen[f.twin][:])
			g.open[r] = g.open[f.twin]
			continue
		}
		inside, open := below(g.traits.Rows-f.height+1), uint64(0)
		for x, free := range g.free[r][:width] {
			sky := free & (^uint64(0) << (bits.Len64(inside&^free) & 63))
			if seen[x&(lanes-1)] = sky; sky != free {
				open |= 1 << (x & 63)
			}
		}
		g.open[r] = open
	}
}

// spread makes every shift and turn from a form's fresh columns that could end in an open one.
func (g *generator) spread(r int) {
	var columns uint64
	for g.fresh[r] != 0 {
		fresh := g.fresh[r]
		columns, g.fresh[r] = columns|fresh, 0
		for xs := fresh & (g.open[r]<<1 | g.open[r]>>1); xs != 0; xs &= xs - 1 {
			x := bits.TrailingZeros64(xs)
			from := g.steerable(r, x)
			g.arrive(r, x-1, from)
			g.arrive(r, x+1, from)
		}
	}
	turns := g.piece[r].turns
	for i := range turns {
		t := &turns[i]
		open := g.open[t.to&3]
		if open == 0 {
			continue
		}
		var useful uint64
		for k := range t.kicks {
			useful |= bits.RotateLeft64(open, -t.kicks[k].dx)
		}
		for xs := columns & useful; xs != 0; xs &= xs - 1 {
			x := bits.TrailingZeros64(xs)
			g.turn(t, x, g.steerable(r, x))
		}
	}
}

// turn tries the kicks in order, each on the rows for which those before it failed.
func (g *generator) turn(t *turn, x int, rows uint64) {
	free := &g.free[t.to&3]
	for i := 0; i < len(t.kicks) && rows != 0; i++ {
		k := &t.kicks[i]
		if through := rows & k.back(free.at(x+k.dx)); through != 0 {
			g.arrive(t.to, x+k.dx, k.forward(through))
			rows &^= through
		}
		if t.fussy && i == 0 {
			rows &^= g.refused(t, x)
		}
	}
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

// blocked returns the rows y for which the cell at x, y+dy is filled or outside the field.
func (g *generator) blocked(x, dy int) uint64 {
	if x < 0 || x >= len(g.stack) {
		return ^uint64(0)
	}
	empty := below(g.traits.Rows) &^ g.stack[x]
	return ^(empty >> max(dy, 0) << max(-dy, 0))
}

// arrive notes that the piece is moved into some rows of a column, as far as it fits there.
func (g *generator) arrive(r, x int, rows uint64) {
	if rows &= g.free[r&3][x&(lanes-1)] &^ g.seen[r&3][x&(lanes-1)]; rows != 0 {
		g.fall(r&3, x&(lanes-1), rows)
	}
}

// fall marks some rows of a column as seen, with all that the piece can fall to from them.
func (g *generator) fall(r, x int, rows uint64) {
	free, seen, before := g.free[r][x], g.seen[r][x], g.steerable(r, x)
	for rows != 0 {
		under := ^uint64(0) >> (bits.LeadingZeros64(rows) & 63)
		seen |= under &^ below(bits.Len64(under&^free))
		rows &^= seen
	}
	if g.seen[r][x] = seen; g.steerable(r, x) != before {
		g.fresh[r] |= 1 << x
	}
	if seen == free {
		g.open[r] &^= 1 << x
	}
}

// resting returns the rows of a column in which the piece can come to rest.
func (g *generator) resting(r, x int) uint64 { return g.seen[r&3].at(x) &^ (g.free[r&3].at(x) << 1) }

// steerable returns the rows of a column from which the piece can shift or turn.
func (g *generator) steerable(r, x int) uint64 {
	if g.instant {
		return g.resting(r, x)
	}
	return g.seen[r&3].at(x)
}

// mergeTwins credits each form with what later forms of the same cells reached. It ends a flood.
func (g *generator) mergeTwins() {
	for r := range g.piece {
		if twin := g.piece[r].twin; twin != r && g.open[twin] != 0 {
			for x, rows := range g.seen[r][:len(g.stack)] {
				g.seen[twin][x] |= rows
			}
		}
	}
}

// count returns how many different sets of cells the surveyed piece can lock in.
func (g *generator) count() (n int) {
	g.flood()
	g.mergeTwins()
	for r := range g.piece {
		if g.piece[r].twin == r {
			for x := range len(g.stack) - g.piece[r].width + 1 {
				n += bits.OnesCount64(g.resting(r, x))
			}
		}
	}
	return n
}

// placements appends every placement of the surveyed piece. The same cells
// appear again only with another spin.
func (g *generator) placements(all []placement) []placement {
	g.flood()
	g.mergeTwins()
	spins := g.kind == core.T && g.traits.Spins
	for r := range g.piece {
		if g.piece[r].twin != r {
			continue
		}
		for x := range len(g.stack) - g.piece[r].width + 1 {
			plain := g.resting(r, x)
			if spins {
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
