// Package solver finds perfect clears of up to six rows, or proves that there is none.
//
// The search tries every placement that movegen lists, so it makes the rules' own tucks and
// kicks, as if there were no gravity. Before it goes into a position, it asks whether the pieces
// left could tile the empty cells at all (tiling.go), which rules out nearly every one.
package solver

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// The largest clear that can be searched for: its cells fit in one word.
const (
	MaxHeight = 6
	MaxWidth  = 10
)

// DefaultLimit is a node limit for when a person is waiting for the answer.
const DefaultLimit = 100_000_000

// Verdict is how a search ended.
type Verdict uint8

// The verdicts.
const (
	// TooLarge means that the search reached its node limit. There may be a clear, or not.
	TooLarge Verdict = iota
	// Solved means that there is a clear.
	Solved
	// None means that there is proved to be no clear.
	None
)

// Answer is the result of a search.
type Answer struct {
	Verdict Verdict
	// Moves are a solution's placements in order, each on the field as the clears before it have left it.
	Moves []movegen.Move
	// Height is how many lines they clear, plus the question's full rows.
	Height int
}

// Solver answers questions under one rule set, on one goroutine at a time. It reuses
// its memory, which grows with the search to 16 MB, but no answer depends on an earlier one.
type Solver struct {
	width     int
	hold      bool
	generator *movegen.Generator
	entries   [core.Garbage]core.Piece
	shapes    [core.Garbage][]shape // by kind, then by rotation
	tiles     [MaxHeight + 1]*tileSet

	cache      cache
	stack      movegen.Stack
	placements []movegen.Placement
	children   []child // of every position on the way to the current one
	path       []movegen.Move

	done         <-chan struct{}
	nodes, limit int
	// stopped makes every position fail, so that the search unwinds. The cache is then worthless.
	stopped bool
	// searched is nodes, published now and then for other goroutines.
	searched atomic.Int64
}

// New returns a solver, or an error if the rules' field is wider than [MaxWidth].
func New(rules *core.Rules) (*Solver, error) {
	traits := rules.Traits()
	if traits.Width > MaxWidth {
		return nil, fmt.Errorf("the field is %d wide, and the solver's limit is %d", traits.Width, MaxWidth)
	}
	s := &Solver{
		width: traits.Width, hold: traits.Hold,
		generator: movegen.NewGenerator(rules), stack: make(movegen.Stack, traits.Width),
	}
	for kind := core.I; kind <= core.L; kind++ {
		s.entries[kind] = rules.Entry(kind)
		for r := range rules.Rotations(kind) {
			s.shapes[kind] = append(s.shapes[kind], shapeOf(rules.Cells(core.Piece{Kind: kind, Rotation: r})))
		}
	}
	return s, nil
}

// Solve looks for a clear with the question's pieces, visiting at most limit nodes.
// The same question and limit always get the same answer. The only error is the context's.
func (s *Solver) Solve(ctx context.Context, q Question, limit int) (Answer, error) {
	s.begin(ctx, limit)
	answer := s.solve(&q)
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	if answer.Verdict == Solved {
		answer.Moves = slices.Clone(s.path)
		slices.Reverse(answer.Moves)
	}
	return answer, nil
}

// Nodes returns roughly how many nodes the current or last search has visited. Any goroutine may call it.
func (s *Solver) Nodes() int { return int(s.searched.Load()) }

func (s *Solver) begin(ctx context.Context, limit int) {
	s.done, s.nodes, s.limit, s.stopped = ctx.Done(), 0, limit, false
	s.searched.Store(0)
	s.cache.reset(smallestCache)
}

// solve leaves a solution's moves in s.path.
func (s *Solver) solve(q *Question) Answer {
	for _, target := range s.Targets(*q) {
		if q.Known() < target.Pieces {
			break
		}
		s.path = s.path[:0]
		empty, height := emptyCells(q.Rows, s.width, target.Height).clearLines(target.Height)
		pieces := queueOf(q, s.reach(target))
		if s.canClear(empty, height, pieces, q.HoldUsed && q.Hold != core.Empty && len(q.Queue) > 0) {
			return Answer{Verdict: Solved, Height: target.Height}
		}
	}
	if s.stopped {
		return Answer{Verdict: TooLarge}
	}
	return Answer{Verdict: None}
}

// reach returns how many pieces can have a part in a clear. With a hold, one may be left over.
func (s *Solver) reach(t Target) int {
	if s.hold {
		return t.Pieces + 1
	}
	return t.Pieces
}

// visit counts a node, and reports whether the search may go on.
func (s *Solver) visit() bool {
	const nodesPerCheck = 1 << 12
	if s.nodes%nodesPerCheck == 0 {
		s.searched.Store(int64(s.nodes))
		select {
		case <-s.done:
			s.stopped = true
		default:
		}
	}
	s.nodes++
	s.stopped = s.stopped || s.nodes > s.limit
	return !s.stopped
}

// WithoutHalfTurns returns the same rules with no half turn, as most published solutions assume.
func WithoutHalfTurns(rules *core.Rules) (*core.Rules, error) {
	return rules.With("without half turns", "rotation.half_turn = false")
}
