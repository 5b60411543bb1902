package bot

// arrival is one kick of a turn, as seen from where it ends.
type arrival struct {
	// source leads to where the turn began, and from is the rotation there.
	source offset
	from   int
	// earlier leads to where the kicks before this one would have ended. They must all fail.
	earlier []offset
	// refusable is whether the centre-column rule can forbid it.
	refusable bool
	turn      *turn
	kick
}

func (g *geometry) addArrivals(to *form, from int, t *turn) {
	for i, k := range t.kicks {
		a := arrival{source: g.offset(-k.dx, -k.dy), from: from, refusable: t.fussy && i > 0, turn: t, kick: k}
		g.headroom = max(g.headroom, int(g.bandsFor[max(-k.dy, 0)]))
		for _, other := range t.kicks[:i] {
			a.earlier = append(a.earlier, g.offset(other.dx-k.dx, other.dy-k.dy))
			g.headroom = max(g.headroom, int(g.bandsFor[max(other.dy-k.dy, 0)]))
		}
		to.arrivals = append(to.arrivals, a)
	}
}

// steerable returns, by rotation, where the piece can shift and turn.
func (g *generator) steerable() *[4]plane {
	if g.instant {
		return &g.rested
	}
	return &g.seen
}

// turnInto turns into the rotations that have something unseen, until no turn leads anywhere
// new or one of each set of twins has seen it all. It reports whether any turn did.
func (g *generator) turnInto(open rotations) (found bool) {
	lacking := open
	for r, untried := 0, open; untried != 0 && lacking != 0; r++ {
		if untried&rotation(r) == 0 {
			continue
		}
		untried &^= rotation(r)
		if !g.arrive(r & 3) {
			continue
		}
		if g.spread(r & 3) {
			open, lacking = open&^rotation(r), lacking&^g.piece[r&3].twins
		}
		found, untried = true, open&^rotation(r)
	}
	return found
}

// arrive takes the unseen positions of a form that a turn ends in as seen, and reports whether
// there were any. They are few, so it works back from them and not forward from all that is seen.
func (g *generator) arrive(r int) (found bool) {
	f := &g.piece[r]
	free, seen := &g.free[f.twin&3], &g.seen[r&3]
	for b := g.flooded - 1; b >= 0; b-- {
		if unseen := *free.band(b) &^ *seen.band(b); unseen != 0 {
			ends := g.ends(f.arrivals, free, b, unseen)
			*seen.band(b) |= ends
			found = found || ends != 0
		}
	}
	return found
}

// ends returns those of some positions in a band that some arrival ends in.
func (g *generator) ends(arrivals []arrival, free *plane, b int, wanted uint64) (all uint64) {
	sources := g.steerable()
	for i := range arrivals {
		a := &arrivals[i]
		ends := wanted & sources[a.from&3].window(b, &a.source)
		if ends == 0 {
			continue
		}
		for j := range a.earlier {
			if ends &^= free.window(b, &a.earlier[j]); ends == 0 {
				break
			}
		}
		if ends != 0 && a.refusable {
			ends = g.unrefused(a, b, ends)
		}
		all |= ends
	}
	return all
}

// unrefused returns those of some ends of an arrival that the centre-column rule allows.
func (g *generator) unrefused(a *arrival, b int, ends uint64) uint64 {
	for left := ends; left != 0; left &= left - 1 {
		if at := g.first(a.from, b, left); g.refuses(a.turn, spot{a.from, at.x - a.dx, at.y - a.dy}) {
			ends &^= left & -left
		}
	}
	return ends
}
