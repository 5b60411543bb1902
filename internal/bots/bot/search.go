package bot

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

const (
	// instantMicrosPerRow is the gravity beyond which a piece lands before anyone could
	// move it. The search treats anything faster as instant.
	instantMicrosPerRow = 5000
	// pruneMargin is how far a node may fall behind the best one of its ply before it is dropped. So that
	// a wide beam can fill, the margin grows by marginGrowth each time the width doubles from wideBeam.
	pruneMargin, marginGrowth, wideBeam = 6 * attackRow, 3 * attackRow / 2, 128
)

// search is a beam search. Each ply places one more piece on each node of the
// frontier, and keeps the best few results as the next frontier.
type search struct {
	rules     *core.Rules
	traits    core.Traits
	gen       *movegen.Generator
	attacks   attacks
	evaluator evaluator
	// noise is the largest error added to a stack's value, and seed decides each error.
	noise int
	seed  uint64
	// model, if not nil, is used in place of the evaluator unless gravity is instant.
	// usesModel is whether it is in use.
	model     *Model
	usesModel bool
	features  features
	futility  futility
	// digger is used in place of either if it has a model that suits the position. digs is whether it is in use.
	digger digger
	digs   bool
	// guesses is how many pieces past the previews the search makes up, if it can count the bag.
	guesses int
	// analyser, if not nil, chooses the first moves to try, and adds its style's values to the search's own.
	analyser *Analyser
	// nodes counts the placements tried in every search so far, and expansionTime is the recent time for one node's.
	nodes         int64
	expansionTime time.Duration

	state *State
	// queue holds the piece in play, the previews and any guesses. tCounts[i] is the number
	// of T pieces in queue[i:], and outlooks[i] is the outlook when queue[i] is in play.
	outlooks  []outlook
	queue     []core.Piece
	tCounts   []int
	spawns    [core.Garbage]core.Piece
	rootMoves []rootMove

	ply      int
	frontier []node
	beam     beam
	// stacks holds the frontier's stacks end to end, and spare is the buffer for the next ply's.
	stacks, spare []uint64
	seen          transpositions
	// placements and after are scratch space for expand.
	placements []movegen.Placement
	after      movegen.Stack
}

// rootMove is a first move, with the depth and value of the best of its deepest descendants.
type rootMove struct {
	move  Move
	depth int
	value int32
}

func newSearch(rules *core.Rules, weights Weights, noise int, seed uint64) *search {
	g := movegen.NewGenerator(rules)
	s := &search{rules: rules, traits: rules.Traits(), gen: g, attacks: newAttacks(rules), noise: noise, seed: seed}
	s.evaluator = newEvaluator(&s.attacks, g.Shapes(core.T), weights)
	s.features.tShapes, s.expansionTime = g.Shapes(core.T), firstExpansionTime
	s.features.longestRun = runSteps - 1
	if s.attacks.surge(maxStreak) == 0 {
		s.features.longestRun = 1
	}
	s.after = make(movegen.Stack, s.traits.Width)
	for kind := core.I; kind <= core.L; kind++ {
		s.spawns[kind] = rules.Entry(kind)
	}
	return s
}

// setModel makes the search evaluate by a model, which must suit its rules. Nil changes nothing.
func (s *search) setModel(model *Model) {
	if model != nil {
		s.model, s.futility = model, newFutility(s.gen)
	}
}

// run returns the first moves, best first. If stop reports true, it returns the ranking so far and false.
func (s *search) run(state *State, depth, width int, stop func() bool) (moves []Move, finished bool) {
	s.begin(state, width)
	for s.ply = 0; s.ply < s.plies(depth) && !s.converged(); s.ply++ {
		for i := range s.frontier {
			if s.ply > 0 && i%16 == 0 && stop() {
				return s.ranking(), false
			}
			s.expand(i)
		}
		s.advance()
	}
	return s.ranking(), true
}

// plies returns how many pieces a search of some depth can place.
func (s *search) plies(depth int) int {
	pieces := len(s.queue)
	if !s.usesModel {
		return min(depth, pieces)
	}
	if s.state.Held.Kind == core.Empty {
		// The first hold takes a piece from the queue, and a model has no value for a hold that has been emptied.
		pieces = max(pieces-1, 1)
	}
	return min(depth+s.guesses, pieces)
}

func (s *search) begin(state *State, width int) {
	s.state, s.rootMoves = state, s.rootMoves[:0]
	s.stacks = append(s.stacks[:0], s.gen.Prepare(&state.Position)...)
	s.gen.InstantGravity = s.gen.InstantGravity || (state.MicrosPerRow > 0 && state.MicrosPerRow < s.instantBelow())
	s.evaluator.instant, s.usesModel = s.gen.InstantGravity, s.model != nil && !s.gen.InstantGravity
	s.digs = s.digger.model != nil && !s.gen.InstantGravity && s.digger.begin(state)
	s.fillQueue()
	s.frontier = append(s.frontier[:0], node{nodeState: s.attacks.rootState(state)})
	s.beam = beam{s.beam.nodes[:0], width}

	size := 64 << bits.Len(uint(width))
	s.seen = slices.Grow(s.seen[:0], size)[:size]
	clear(s.seen)
}

// instantBelow returns the microseconds a row under which gravity counts as instant. Where each
// press waits for a tick, that includes two rows a tick, at which a piece lands before it gets far.
func (s *search) instantBelow() int64 {
	if s.traits.NextTick {
		return max(instantMicrosPerRow, int64(s.traits.TickMillis)*1000/2)
	}
	return instantMicrosPerRow
}

// converged reports whether every node has the same first move, so that searching deeper would change nothing.
func (s *search) converged() bool {
	return s.ply > 0 && !slices.ContainsFunc(s.frontier, func(n node) bool { return n.root != s.frontier[0].root })
}

func (s *search) stackIn(stacks []uint64, index int) movegen.Stack {
	return stacks[index*len(s.after):][:len(s.after)]
}

// advance makes the beam the new frontier, best first, and builds its stacks.
func (s *search) advance() {
	s.frontier, s.beam.nodes = s.beam.nodes, s.frontier[:0]
	slices.SortFunc(s.frontier, func(a, b node) int { return cmp.Compare(b.value, a.value) })
	margin := int32(pruneMargin + marginGrowth*bits.Len(uint(s.beam.width/wideBeam)))
	farBehind := func(n node) bool { return n.value < s.frontier[0].value-margin }
	if end := slices.IndexFunc(s.frontier, farBehind); end >= 0 {
		s.frontier = s.frontier[:end]
	}
	size := len(s.frontier) * len(s.after)
	s.stacks, s.spare = slices.Grow(s.spare[:0], size)[:size], s.stacks
	for i := range s.frontier {
		n := &s.frontier[i]
		p, parent := n.placement, s.stackIn(s.spare, int(n.parent))
		s.stackIn(s.stacks, i).Lock(parent, &s.gen.Shapes(n.kind)[p.Rotation], int(p.X), int(p.Y))
		if c := &s.rootMoves[n.root]; c.depth <= s.ply {
			c.depth, c.value = s.ply+1, n.value
		}
	}
}

func (s *search) ranking() []Move {
	slices.SortStableFunc(s.rootMoves, func(a, b rootMove) int {
		return cmp.Or(cmp.Compare(b.depth, a.depth), cmp.Compare(b.value, a.value))
	})
	moves := make([]Move, len(s.rootMoves))
	for i, c := range s.rootMoves {
		moves[i] = c.move
	}
	return moves
}
