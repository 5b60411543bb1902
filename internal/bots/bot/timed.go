package bot

import (
	"context"
	"time"
)

const (
	// minBeam and maxBeam limit the width of a timed search. The widest keeps the memory to some tens of megabytes.
	minBeam, maxBeam = 8, 1<<15 - 1
	// clockEvery is how many nodes are expanded between looks at the clock.
	clockEvery = 4
	// firstExpansionTime stands in for the time to expand a node until that has been measured.
	firstExpansionTime = 5 * time.Microsecond
)

// runFor is run with a time in place of a width. It searches once: each ply gets an equal share of the
// time that is left, and expands its frontier, best first, until that is used. So a slow or busy
// machine narrows the search, but does not make it shallower.
func (s *search) runFor(ctx context.Context, state *State, depth int, allowed time.Duration) []Move {
	deadline := time.Now().Add(allowed)
	s.begin(state, s.widthFor(allowed/time.Duration(depth)))
	plies := s.plies(depth)
	for s.ply = 0; s.ply < plies && !s.converged() && ctx.Err() == nil; s.ply++ {
		began := time.Now()
		left := deadline.Sub(began)
		share := left / time.Duration(plies-s.ply)
		s.beam.width = minBeam // after the last ply, only the best few matter
		if later := plies - s.ply - 1; later > 0 {
			thisPly := min(share, time.Duration(len(s.frontier))*s.expansionTime)
			s.beam.width = s.widthFor((left - thisPly) / time.Duration(later))
		}
		expanded := 0
		for ; expanded < len(s.frontier); expanded++ {
			if expanded >= minBeam && expanded%clockEvery == 0 && (time.Since(began) > share || ctx.Err() != nil) {
				break
			}
			s.expand(expanded)
		}
		s.advance()
		if expanded >= minBeam {
			// One ply that the system interrupted says little about the next.
			s.expansionTime += (min(time.Since(began)/time.Duration(expanded), 2*s.expansionTime) - s.expansionTime) / 8
		}
	}
	return s.ranking()
}

// widthFor returns a few more nodes than a ply is expected to expand in a time.
func (s *search) widthFor(share time.Duration) int {
	nodes := min(share/s.expansionTime, maxBeam)
	return int(min(max(nodes+nodes/8, minBeam), maxBeam))
}
