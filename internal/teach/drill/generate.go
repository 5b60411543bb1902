package drill

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/teach/lesson"
)

const (
	// mostRows is the tallest stack that an exercise starts from.
	mostRows = 12
	// closeEnough is how far a rating may be from the one wanted.
	closeEnough = 100
	// patience is the effort after which the closest exercise so far will do, and mostEffort that after which
	// there is taken to be none. Placing one of the bot's pieces is one effort.
	patience, mostEffort = 400, 100_000
	// ratingEffort is for each piece of a candidate.
	ratingEffort, newGameEffort = 2, 3
)

// generator makes one exercise.
type generator struct {
	kind   Kind
	wanted int
	// rules have no half turns, so no solution needs one.
	rules  *core.Rules
	random *rand.Rand
	search *lesson.Search
	solver *solver.Solver
	finder movegen.Pathfinder
	// weights are the bot's usual ones.
	weights bot.Weights
	// pieces is how many the next candidate should have. It moves towards the rating wanted.
	pieces int
	// effort stands in for time, which would give another exercise on another machine.
	effort int
}

// candidate is a position and a goal, which may have no solution or the wrong rating.
type candidate struct {
	Exercise
	// known is how the bot reached the goal, if it did.
	known []movegen.Move
}

// New returns the exercise that a kind, a rating and a seed stand for. Its own rating is the nearest that was found
// in a few hundredths of a second. Its solution has been played, and needs no half turn.
func New(ctx context.Context, kind Kind, rating int, seed uint64) (Exercise, error) {
	rules, err := lesson.PuzzleRules()
	if err != nil {
		return Exercise{}, err
	}
	g := &generator{
		kind: kind, wanted: min(max(rating, LeastRating), MostRating), rules: rules,
		random: rand.New(rand.NewPCG(seed, uint64(kind))),
		search: lesson.NewSearch(rules), weights: bot.WeightsFor(rules),
	}
	if kind == PerfectClear {
		g.solver, err = solver.New(rules)
		if err != nil {
			return Exercise{}, err
		}
	}
	g.setPieces(1 + (g.wanted-LeastRating+g.random.IntN(400))/450)
	var best Exercise
	for g.effort < mostEffort && ctx.Err() == nil {
		for c := range g.candidates(ctx) {
			if c != nil && g.rate(c) && (best.Solution == nil || g.miss(&c.Exercise) < g.miss(&best)) {
				best = c.Exercise
			}
			if best.Solution != nil && (g.miss(&best) <= closeEnough || g.effort > patience) {
				return best, nil
			}
		}
	}
	if ctx.Err() != nil {
		return Exercise{}, ctx.Err()
	}
	return Exercise{}, fmt.Errorf("found no %s exercise for seed %d", kind.ID(), seed)
}

// Series yields exercises without end. It passes over any whose board and queue it has given before.
func Series(ctx context.Context, kind Kind, rating int, seed uint64) iter.Seq2[Exercise, error] {
	// mostRepeats lets a series go on that has used up its easiest exercises.
	const mostRepeats = 50
	return func(yield func(Exercise, error) bool) {
		seeds, seen := rand.NewPCG(seed, 0), map[string]bool{}
		for repeats := 0; ; repeats++ {
			e, err := New(ctx, kind, rating, seeds.Uint64())
			key := fmt.Sprint(e.Rows(), e.Queue)
			if err == nil && seen[key] && repeats < mostRepeats {
				continue
			}
			seen[key], repeats = true, 0
			if !yield(e, err) || err != nil {
				return
			}
		}
	}
}

func (g *generator) miss(e *Exercise) int { return max(e.Rating-g.wanted, g.wanted-e.Rating) }

func (g *generator) setPieces(pieces int) {
	g.pieces = min(max(pieces, scaleOf(g.kind).leastPieces), lesson.MaxPuzzlePieces)
}

// rate gives a candidate its solution and its rating, and reports whether it makes a good exercise.
func (g *generator) rate(c *candidate) bool {
	if len(c.Board) < 2 || len(c.Board) > mostRows || !c.Grounded() {
		return false
	}
	start, err := c.Start(g.rules)
	if err != nil {
		return false
	}
	g.effort += ratingEffort * len(c.Queue)
	line, chance := g.search.Likeliest(&start, &c.Goal, nil, c.known)
	// One piece may be left over, as long as the rest make an exercise.
	if len(line) < max(len(c.Queue)-1, scaleOf(g.kind).leastPieces) {
		return false
	}
	// The further back a spin's position is, the less likely it is to have its slot.
	switch slot := g.hasSlot(&start, line); {
	case g.kind == FindSpin && !slot:
		g.setPieces(g.pieces - 1)
		return false
	case g.kind == BuildSpin && slot:
		g.setPieces(g.pieces + 1)
		return false
	}
	c.Solution = movesFor(start, line)
	if _, err := c.Prove(g.rules); err != nil {
		return false
	}
	c.Rating = scaleOf(g.kind).rating(start, c.Solution, chance)
	if g.kind == Decide {
		c.setClock(g.wanted)
	}
	// Random steps keep exercises of one rating from all having the same length.
	if g.miss(&c.Exercise) > closeEnough+g.random.IntN(300) {
		g.setPieces(g.pieces + min(max(g.wanted-c.Rating, -1), 1))
	}
	return true
}

// hasSlot reports whether the place of a line's first T-spin is a slot from the start.
func (g *generator) hasSlot(start *core.Game, line []movegen.Move) bool {
	first := slices.IndexFunc(line, func(m movegen.Move) bool { return m.Spin == core.FullSpin })
	if first < 0 {
		return false
	}
	position, _ := movegen.PositionOf(start)
	position.Piece, position.CanHold = g.rules.Entry(core.T), false
	// Clears on the way may have lowered it.
	return slices.ContainsFunc(g.finder.Moves(&position), func(slot movegen.Move) bool {
		return slot.Spin == core.FullSpin && slot.Piece.X == line[first].Piece.X && slot.Piece.Y >= line[first].Piece.Y
	})
}
