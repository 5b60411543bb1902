package bot

import (
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Term is a weight of a [Model], and how many times it counts in a position's value.
type Term struct{ Index, Count int }

// Sample is a position, as the terms of its value, and the value that a search from it found.
type Sample struct {
	Terms []Term
	Value int
}

// Sampler plays one endless game under garbage, a few pieces at a step, to make samples for fitting a [Model].
//
// Its samples are the positions in which a search ends. They were chosen without sight of the pieces
// that follow, so their values do not depend on a lucky queue, as those of the moves really played would.
type Sampler struct {
	search       *search
	random       *rand.Rand
	depth, width int
	// queue holds the pieces to come, bag is what is left after them, and played counts those before them.
	queue  []core.Piece
	bag    Bag
	played int
	// leaves are where the latest search ended, best first.
	leaves []leaf
}

type leaf struct {
	nodeState
	stack modelStack
}

const (
	// TopOutValue is the value of a sample that loses. That of an average position is zero.
	TopOutValue = -35 * attackRow
	// siblings is how many samples a step makes.
	siblings = 4
	// attackChance is the chance, for each piece, that an attack comes and is not cancelled.
	attackChance = 0.19
)

// NewSampler returns a sampler that searches to a depth and width. The model may be changed between steps.
func NewSampler(rules *core.Rules, model *Model, depth, width int, seed uint64) *Sampler {
	s := &Sampler{
		search: newSearch(rules, Weights{}, 0, 0), random: rand.New(rand.NewPCG(seed, 0)),
		depth: depth, width: width, bag: fullBag,
	}
	s.search.setModel(model)
	return s
}

// Step returns samples that all met the same pieces and garbage, so that luck cancels in their differences.
// The game goes on from the first of them.
func (s *Sampler) Step() []Sample {
	for len(s.queue) <= max(s.search.traits.Previews, s.depth) {
		kind := s.bag.pick(s.random.Uint64())
		s.queue, s.bag = append(s.queue, s.search.spawns[kind]), s.bag.without(kind)
	}
	if len(s.leaves) == 0 {
		s.leaves = []leaf{{nodeState: nodeState{held: fullBag.pick(s.random.Uint64())}}}
	}
	leaves, others, garbage := s.leaves, s.leaves[1:], s.garbage()
	s.random.Shuffle(len(others), func(i, k int) { others[i], others[k] = others[k], others[i] })
	samples := make([]Sample, min(siblings, len(leaves)))
	for i := range samples {
		samples[i] = Sample{s.terms(&leaves[i]), s.searchFrom(&leaves[i], garbage)}
		if i == 0 {
			s.keepLeaves(samples[0].Value)
		}
	}
	s.queue, s.played = s.queue[s.depth:], s.played+s.depth
	return samples
}

// garbage returns the hole of each row that rises in one step.
func (s *Sampler) garbage() (holes []int) {
	sizes := [...]int{1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6}
	for range s.depth {
		if s.random.Float64() < attackChance {
			holes = append(holes, slices.Repeat([]int{s.random.IntN(modelWidth)}, sizes[s.random.IntN(len(sizes))])...)
		}
	}
	return holes
}

func (s *Sampler) terms(l *leaf) (terms []Term) {
	f := &s.search.features
	f.describe(&l.stack, &l.nodeState, outlookOf(s.queue, s.bag))
	for i, count := range f.counts {
		terms = append(terms, Term{i, int(count)})
	}
	for _, i := range f.entries[:f.used] {
		terms = append(terms, Term{int(i), 1})
	}
	return terms
}

// searchFrom raises garbage under a leaf, and returns the value of the best line from there.
func (s *Sampler) searchFrom(l *leaf, garbage []int) int {
	// The held piece has been dealt too, so it is taken off the count of those locked.
	state := State{
		Locked: s.played + bagSize - 1, Clears: int(l.clears),
		DifficultClears: int(l.difficultClears), GarbageRows: int(l.garbageRows) + len(garbage),
	}
	state.Position = movegen.Position{
		Rules: s.search.rules, Piece: s.queue[0], Next: s.queue[1:],
		Held: s.search.spawns[l.held], CanHold: true, MicrosPerRow: 1_000_000,
	}
	for y, hole := range garbage {
		state.Rows[y] = (1<<modelWidth - 1) &^ (1 << hole)
	}
	for x, column := range l.stack {
		for y := len(garbage); column != 0 && y < len(state.Rows); y, column = y+1, column>>1 {
			state.Rows[y] |= uint32(column&1) << x
		}
	}
	search := s.search
	search.begin(&state, s.width)
	for search.ply = 0; search.ply < s.depth; search.ply++ {
		for i := range search.frontier {
			search.expand(i)
		}
		search.advance()
	}
	if len(search.frontier) == 0 || spawnHeightOf(l.stack[:])+len(garbage) > modelHeight {
		return TopOutValue
	}
	return max(int(search.frontier[0].value), TopOutValue)
}

// keepLeaves keeps the positions in which the latest search ended, or none if it lost.
func (s *Sampler) keepLeaves(value int) {
	s.leaves = nil
	for i := 0; value > TopOutValue && i < len(s.search.frontier); i++ {
		stack := modelStack(s.search.stackIn(s.search.stacks, i))
		s.leaves = append(s.leaves, leaf{s.search.frontier[i].nodeState, stack})
	}
}
