package movegen

// reverseKick is one kick of a turn, described from the location at which it ends.
//
// After dropping and tucking, few free locations are still unreached. So the flood
// fill asks of those whether a kick ends there, which is cheaper than trying every
// kick from everything reached.
type reverseKick struct {
	// source leads back to where the turn began, and from is the rotation there.
	source offset
	from   int
	// earlier leads to where the turn's earlier kicks would have ended. This kick is used only if they are all blocked.
	earlier []offset
	// centreColumnRule is whether that rule can forbid this kick.
	centreColumnRule bool
	turn             *turn
	kick
}

func (g *geometry) addReverseKicks(to *Shape, from int, t *turn) {
	for i, k := range t.kicks {
		reverse := reverseKick{source: g.offset(-k.dx, -k.dy), from: from, turn: t, kick: k}
		reverse.centreColumnRule = t.centreColumnRule && i > 0
		g.headroom = max(g.headroom, int(g.bandsFor[max(-k.dy, 0)]))
		for _, other := range t.kicks[:i] {
			reverse.earlier = append(reverse.earlier, g.offset(other.dx-k.dx, other.dy-k.dy))
			g.headroom = max(g.headroom, int(g.bandsFor[max(other.dy-k.dy, 0)]))
		}
		to.reverseKicks = append(to.reverseKicks, reverse)
	}
}

// movable returns, by rotation, the reached locations from which the piece can shift and turn.
func (g *Generator) movable() *[4]bitboard {
	if g.InstantGravity {
		return &g.grounded
	}
	return &g.reached
}

// floodByTurning tries turns into the incomplete rotations, which are those with free locations
// still unreached. It stops when no turn reaches anything new, or when each set of equivalent
// rotations has a complete member. It reports whether it reached anything new.
func (g *Generator) floodByTurning(incomplete rotationSet) (found bool) {
	wanted := incomplete
	for r, untried := 0, incomplete; untried != 0 && wanted != 0; r++ {
		if untried&rotationBit(r) == 0 {
			continue
		}
		untried &^= rotationBit(r)
		if !g.kickInto(r & 3) {
			continue
		}
		if g.floodWithoutTurning(r & 3) {
			incomplete, wanted = incomplete&^rotationBit(r), wanted&^g.piece[r&3].equivalent
		}
		found, untried = true, incomplete&^rotationBit(r)
	}
	return found
}

// kickInto marks the unreached locations of rotation r that one turn can reach, and reports whether there were any.
func (g *Generator) kickInto(r int) (found bool) {
	shape := &g.piece[r]
	free, reached := &g.free[shape.canonical&3], &g.reached[r&3]
	for b := g.floodBands - 1; b >= 0; b-- {
		if unreached := *free.band(b) &^ *reached.band(b); unreached != 0 {
			targets := g.kickTargets(shape.reverseKicks, free, b, unreached)
			*reached.band(b) |= targets
			found = found || targets != 0
		}
	}
	return found
}

// kickTargets returns the candidates, all in band b, at which one of the kicks ends.
func (g *Generator) kickTargets(kicks []reverseKick, free *bitboard, b int, candidates uint64) (all uint64) {
	sources := g.movable()
	for i := range kicks {
		k := &kicks[i]
		targets := candidates & sources[k.from&3].bandAtOffset(b, &k.source)
		if targets == 0 {
			continue
		}
		for j := range k.earlier {
			targets &^= free.bandAtOffset(b, &k.earlier[j])
			if targets == 0 {
				break
			}
		}
		if targets != 0 && k.centreColumnRule {
			targets = g.applyCentreColumnRule(k, b, targets)
		}
		all |= targets
	}
	return all
}

// applyCentreColumnRule returns the targets of a kick, without those that the rule forbids.
func (g *Generator) applyCentreColumnRule(k *reverseKick, b int, targets uint64) uint64 {
	for left := targets; left != 0; left &= left - 1 {
		at := g.firstLocation(k.from, b, left)
		if g.centreColumnForbids(k.turn, location{k.from, at.x - k.dx, at.y - k.dy}) {
			targets &^= left & -left
		}
	}
	return targets
}
