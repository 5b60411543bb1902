package solver

import (
	"cmp"
	"context"
	"iter"
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
)

// The limits of a listing.
const (
	// MaxSolutions is how many are kept. Queues are still counted after that.
	MaxSolutions = 1000
	// MaxPieces is the most that one solution places.
	MaxPieces = 15
)

// Problem is a position, a goal, and the queues that it may be played with.
type Problem struct {
	// Position gives the stack and the hold. Its queue plays no part.
	Position diagram.Diagram
	Goal     diagram.Goal
	Queues   iter.Seq[[]core.Kind]
}

// Solution is one set of places for the pieces, in whatever order they are played.
type Solution struct {
	// Moves are one order that works, with the pieces of Queue.
	Moves []movegen.Move
	Queue []core.Kind
	// Queues counts those that it was found for.
	Queues int
}

// Listing is every solution of a problem.
type Listing struct {
	// Solutions has those that suit the most queues first.
	Solutions []Solution
	// Queues counts those that were searched to the end, and Solved those of them that have a solution.
	Solved, Queues int
	// More says that there are over MaxSolutions, and TooLarge that the search reached its node limit.
	More, TooLarge bool
}

// List finds every perfect clear of a problem. For any other goal, it finds every solution that takes the fewest
// pieces that its queue allows, since longer ones mostly add pieces that do nothing. The only error is the context's.
func (s *Solver) List(ctx context.Context, p Problem, limit int) (Listing, error) {
	return s.list(ctx, p, limit, MaxSolutions)
}

// Find is List for when one solution will do. It stops at the first queue that has one.
func (s *Solver) Find(ctx context.Context, p Problem, limit int) (Listing, error) {
	return s.list(ctx, p, limit, 1)
}

func (s *Solver) list(ctx context.Context, p Problem, limit, most int) (Listing, error) {
	s.begin(ctx, limit)
	l := newLister(s, &p, most)
	queues := slices.Collect(p.Queues)
	for i, queue := range queues {
		job.Report(ctx, float32(i)/float32(len(queues)))
		found := l.solve(queue)
		for _, solution := range found.solutions {
			l.Solutions[solution].Queues++
		}
		if s.stopped {
			l.TooLarge = true
			break
		}
		l.Queues++
		if found.any {
			l.Solved++
		}
		if found.any && most == 1 {
			break
		}
	}
	slices.SortStableFunc(l.Solutions, func(a, b Solution) int { return cmp.Compare(b.Queues, a.Queues) })
	return l.Listing, ctx.Err()
}

// finding is the solutions of one queue.
type finding struct {
	// solutions indexes those that were kept.
	solutions []int
	any       bool
}

// lister is the state of one listing.
type lister struct {
	*Solver
	Listing
	problem *Problem
	rows    []uint32
	most    int
	start   node
	// indexOf finds a solution by its layout.
	indexOf map[uint64]int
	// known holds what was found with each start of a queue, since many queues share one.
	known map[round]finding

	// These belong to the round that is under way.
	round round
	queue []core.Kind
	found finding
	moves []movegen.Move
	seen  cache
	// reachable holds the placements of every position on the way to the current one.
	reachable []movegen.Placement
}

// round is a search for the solutions that place exactly some number of pieces.
type round struct {
	pieces queue
	length int
}

func newLister(s *Solver, p *Problem, most int) *lister {
	l := &lister{
		Solver: s, problem: p, rows: p.Position.Rows(), most: most,
		indexOf: map[uint64]int{}, known: map[round]finding{},
	}
	for y, row := range l.rows {
		for x := range s.width {
			l.start.stack[x] |= uint64(row>>x&1) << y
		}
	}
	l.start.garbage = p.Position.GarbageRows()
	l.start.clearLines(s.width)
	return l
}

// solve returns the solutions of one queue.
func (l *lister) solve(queue []core.Kind) (all finding) {
	q := Question{Rows: l.rows, Queue: queue, Hold: l.problem.Position.Held(), Height: l.problem.Goal.Count}
	q.OrLower, l.queue = true, queue
	if l.problem.Goal.Kind != diagram.PerfectClear {
		for length := 1; length <= min(q.Known(), MaxPieces) && !all.any; length++ {
			all = l.search(&q, length)
		}
		return all
	}
	for _, target := range l.Targets(q) {
		if target.Pieces <= q.Known() {
			found := l.search(&q, target.Pieces)
			all = finding{append(all.solutions, found.solutions...), all.any || found.any}
		}
	}
	return all
}

func (l *lister) search(q *Question, length int) finding {
	l.round = round{queueOf(q, l.reach(Target{Pieces: length})), length}
	if found, ok := l.known[l.round]; ok {
		return found
	}
	l.found = finding{}
	l.seen.reset(smallestCache)
	if l.mayReachGoal(&l.start, l.round.pieces, length) {
		l.expand(&l.start, l.round.pieces)
	}
	l.known[l.round] = l.found
	return l.found
}

// keep notes that the moves so far are a solution.
func (l *lister) keep(layout uint64) {
	l.found.any = true
	i, ok := l.indexOf[layout]
	if !ok {
		if len(l.Solutions) == l.most {
			l.More = true
			return
		}
		i = len(l.Solutions)
		l.indexOf[layout] = i
		l.Solutions = append(l.Solutions, Solution{Moves: slices.Clone(l.moves), Queue: l.queue})
	}
	if !slices.Contains(l.found.solutions, i) {
		l.found.solutions = append(l.found.solutions, i)
	}
}

// fullRows counts those that the position starts with.
func (l *lister) fullRows() int { return bits.OnesCount64(l.start.cleared) }
