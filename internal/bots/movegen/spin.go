package movegen

import "minofall/core"

// The two sides of a T, as multiples of its stem.
const front, back = 1, -1

// spinsByCorners reports whether the three-corner rule applies to the current piece.
func (g *Generator) spinsByCorners() bool { return g.kind == core.T && g.traits.Spins }

// isImmobile reports whether a piece can move neither left, right, up nor down.
func (g *Generator) isImmobile(at location) bool {
	for _, step := range [...]core.Point{{Y: 1}, {X: -1}, {X: 1}, {Y: -1}} {
		if g.fits(location{at.rotation, at.x + step.X, at.y + step.Y}) {
			return false
		}
	}
	return true
}

// spinCandidates returns the locations in band b at which rotation r may be a spin. It can include too many.
func (g *Generator) spinCandidates(r, b int) uint64 {
	switch {
	case g.spinsByCorners():
		return allBits
	case g.traits.AllSpins:
		return ^g.moveSideways(*g.free[r&3].band(b))
	default:
		return 0
	}
}

// blockedCorners counts the blocked cells diagonal to a T's centre, on its front or its back.
func (g *Generator) blockedCorners(at location, side int) (n int) {
	t := &g.piece[at.rotation]
	x, y := at.x+t.centre.X+side*t.stem.X, at.y+t.centre.Y+side*t.stem.Y
	if g.blocked(x+t.stem.Y, y+t.stem.X) {
		n++
	}
	if g.blocked(x-t.stem.Y, y-t.stem.X) {
		n++
	}
	return n
}

// hasThreeCorners is the three-corner rule, which every full T-spin must pass.
func (g *Generator) hasThreeCorners(at location) bool {
	return g.blockedCorners(at, front)+g.blockedCorners(at, back) >= 3
}

// canSpinAt reports whether a turn that ends at a location is a spin.
func (g *Generator) canSpinAt(at location) bool {
	return g.spinsByCorners() && g.hasThreeCorners(at) || g.traits.AllSpins && g.isImmobile(at)
}

// spinAt returns the spin of a piece that a kick has just taken to a location.
func (g *Generator) spinAt(at location, k *kick) core.Spin {
	switch {
	case !g.canSpinAt(at):
		return core.NoSpin
	case g.spinsByCorners() && g.hasThreeCorners(at) && (k.fullSpin || g.blockedCorners(at, front) == 2):
		return core.FullSpin
	default:
		return core.MiniSpin
	}
}

// appendSpins appends a location that passes canSpinAt once for each spin that the piece can lock with.
func (g *Generator) appendSpins(all []Placement, at location) []Placement {
	if g.spinsByCorners() {
		return g.appendTSpins(all, at)
	}
	// Only a turn leads to where a piece is immobile, unless it starts there.
	if start := g.start; at == (location{g.piece[start.rotation].canonical, start.x, start.y}) {
		all = append(all, at.withSpin(core.NoSpin))
		if !g.turnsBackToStart {
			return all
		}
	}
	return append(all, at.withSpin(core.MiniSpin))
}

// canTurnToStart reports whether a turn can end on the cells where the piece starts.
// It needs each rotation's own reach, so it must run before mergeIntoCanonical.
func (g *Generator) canTurnToStart() bool {
	start := &g.piece[g.start.rotation]
	b, bit := g.bitOf(g.start)
	for todo := start.equivalent; todo != 0; todo &= todo - 1 {
		if g.kickTargets(g.piece[todo.first()].reverseKicks, &g.free[start.canonical], b, bit) != 0 {
			return true
		}
	}
	return false
}

// appendTSpins is appendSpins for a T. Its spin depends on the last move, and there may be
// several ways into one location.
func (g *Generator) appendTSpins(all []Placement, at location) []Placement {
	b, bit := g.bitOf(at)
	var possible [core.FullSpin + 1]bool
	shape, reached, movable := &g.piece[at.rotation], &g.reached[at.rotation], *g.movable()[at.rotation].band(b)
	withoutTurn := g.moveDown(*reached.band(b), *reached.band(b + 1)) | g.moveSideways(movable)
	possible[core.NoSpin] = at == g.start || withoutTurn&bit != 0
	for i := range shape.reverseKicks {
		if g.kickTargets(shape.reverseKicks[i:i+1], &g.free[shape.canonical], b, bit) != 0 {
			possible[g.spinAt(at, &shape.reverseKicks[i].kick)] = true
		}
	}
	for spin, ok := range possible {
		if ok {
			all = append(all, at.withSpin(core.Spin(spin)))
		}
	}
	return all
}
