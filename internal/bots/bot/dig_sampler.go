package bot

import (
	"math/rand/v2"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// DigSampler plays games of Dig, a few pieces at a step, to make samples for fitting a [DigModel].
// Like a [Sampler]'s, they are the positions in which a search ends.
type DigSampler struct {
	analyser *Analyser
	query    Query
	random   *rand.Rand
	bag      Bag
	// holes gives the hole of every row in the game, from the last to be cleared.
	holes []int
	// leaves are where the latest search ended, best first.
	leaves []digLeaf
}

type digLeaf struct {
	residue  modelStack
	rowsLeft int
	held     core.Kind
}

const (
	// Short games spend enough of their pieces near the end for that to be learned too.
	shortestDig, longestDig = 10, 30
	// digTopOut is how many pieces a top-out costs, beyond the model's estimate.
	digTopOut = 15
)

// NewDigSampler returns a sampler that searches to a depth and width. The model may be changed between steps.
func NewDigSampler(rules *core.Rules, model *DigModel, depth, width int, seed uint64) *DigSampler {
	s := &DigSampler{
		analyser: NewAnalyser(rules, Style{Aim: FinishGarbage}), query: Query{Depth: depth, Width: width},
		random: rand.New(rand.NewPCG(seed, 0)), bag: fullBag,
	}
	s.analyser.search.digger.model = model
	return s
}

// Step returns samples that all met the same pieces and garbage, so that luck cancels in their differences.
// The game goes on from the first of them, which is not always the best, so that untidy stacks are learned too.
func (s *DigSampler) Step() []Sample {
	if len(s.leaves) == 0 {
		s.newGame()
	}
	queue := make([]core.Piece, s.query.Depth)
	for i := range queue {
		kind := s.bag.pick(s.random.Uint64())
		queue[i], s.bag = s.analyser.search.spawns[kind], s.bag.without(kind)
	}
	leaves, shuffled := s.leaves, s.leaves[s.random.IntN(2):]
	s.random.Shuffle(len(shuffled), func(i, k int) { shuffled[i], shuffled[k] = shuffled[k], shuffled[i] })
	samples := make([]Sample, min(siblings, len(leaves)))
	for i := range samples {
		var goesOn bool
		samples[i], goesOn = s.sample(&leaves[i], queue)
		if i == 0 {
			s.keepLeaves(goesOn)
		}
	}
	return samples
}

func (s *DigSampler) newGame() {
	s.holes = append(s.holes[:0], s.random.IntN(modelWidth))
	for range shortestDig - 1 + s.random.IntN(longestDig-shortestDig+1) {
		above := (s.holes[len(s.holes)-1] + 1 + s.random.IntN(modelWidth-1)) % modelWidth
		s.holes = append(s.holes, above)
	}
	s.leaves = []digLeaf{{rowsLeft: len(s.holes), held: fullBag.pick(s.random.Uint64())}}
}

// sample searches from a leaf, and reports whether the game goes on after the best line.
func (s *DigSampler) sample(l *digLeaf, queue []core.Piece) (sample Sample, goesOn bool) {
	search, rows := s.analyser.search, min(l.rowsLeft, modelHeight/2)
	state := State{Locked: -1, GarbageRows: rows, GarbageLeft: l.rowsLeft}
	state.Position = movegen.Position{
		Rules: search.rules, Piece: queue[0], Next: queue[1:],
		Held: search.spawns[l.held], CanHold: true, MicrosPerRow: 1_000_000,
	}
	for y, hole := range s.holes[l.rowsLeft-rows : l.rowsLeft] {
		state.Rows[y] = (1<<modelWidth - 1) &^ (1 << hole)
	}
	for x, column := range l.residue {
		for y := rows; column != 0; y, column = y+1, column>>1 {
			state.Rows[y] |= uint32(column&1) << x
		}
	}
	d := &search.digger
	d.begin(&state)
	d.terms = &sample.Terms
	d.describe((*modelStack)(search.gen.Prepare(&state.Position)), rows, l.held)
	d.terms = nil
	toppedOut := int(d.sum) - digTopOut*digPiece

	sample.Value = max(s.analyser.Best(&state, s.query).Value, toppedOut)
	return sample, sample.Value > toppedOut && s.analyser.endingPly < 0
}

// keepLeaves keeps the positions in which the latest search ended, or none if the game is over.
func (s *DigSampler) keepLeaves(goesOn bool) {
	s.leaves = nil
	search := s.analyser.search
	for i := 0; goesOn && i < len(search.frontier); i++ {
		n := &search.frontier[i]
		l := digLeaf{rowsLeft: int(n.garbageRows) + search.digger.hidden, held: n.held}
		for x, column := range search.stackIn(search.stacks, i) {
			l.residue[x] = column >> n.garbageRows
		}
		s.leaves = append(s.leaves, l)
	}
}
