package bot

import "minofall/core"

func (g *generator) spins() bool { return g.kind == core.T && g.traits.Spins }

// corners counts the blocked corners of a T on one side: 1 for the side that it points at, -1 for its back.
func (g *generator) corners(at spot, side int) (n int) {
	f := &g.piece[at.rotation]
	x, y := at.x+f.centre.X+side*f.pointing.X, at.y+f.centre.Y+side*f.pointing.Y
	if g.blocked(x+f.pointing.Y, y+f.pointing.X) {
		n++
	}
	if g.blocked(x-f.pointing.Y, y-f.pointing.X) {
		n++
	}
	return n
}

func (g *generator) cornered(at spot) bool { return g.corners(at, 1)+g.corners(at, -1) >= 3 }

// spinAt judges a piece that has just taken a kick into a spot.
func (g *generator) spinAt(at spot, k *kick) core.Spin {
	switch {
	case !g.spins() || !g.cornered(at):
		return core.NoSpin
	case k.fifth || g.corners(at, 1) == 2:
		return core.FullSpin
	default:
		return core.MiniSpin
	}
}

// appendSpins appends a cornered T once for each spin that it can lock with.
func (g *generator) appendSpins(all []placement, at spot) []placement {
	b, bit := g.bitOf(at)
	var possible [core.FullSpin + 1]bool
	f, seen, steerable := &g.piece[at.rotation], &g.seen[at.rotation], *g.steerable()[at.rotation].band(b)
	unturned := g.fall(*seen.band(b), *seen.band(b + 1)) | g.shifted(steerable)
	possible[core.NoSpin] = at == g.start || unturned&bit != 0
	for i := range f.arrivals {
		if g.ends(f.arrivals[i:i+1], &g.free[f.twin], b, bit) != 0 {
			possible[g.spinAt(at, &f.arrivals[i].kick)] = true
		}
	}
	for spin, ok := range possible {
		if ok {
			all = append(all, at.with(core.Spin(spin)))
		}
	}
	return all
}
