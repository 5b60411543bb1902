package solver

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"minofall/core"
)

// Up to mostOrders orders of the unseen pieces are all searched. Of more, a sample is.
const mostOrders, sampleSize = 5040, 2000

// Bag is the pieces that are still to come in the current seven-bag, with bit k for kind k.
// The zero value is a new bag.
type Bag uint8

const fullBag Bag = 1<<(core.L+1) - 1<<core.I

// BagAfter returns what is left of a bag after a queue that began one.
// A piece that the bag has already dealt begins another.
func BagAfter(queue []core.Kind) (b Bag) {
	for _, kind := range queue {
		b = b.without(kind)
	}
	return b
}

// BagOf returns the bag that has some pieces left. With none, it is a new bag.
func BagOf(left []core.Kind) (b Bag) {
	for _, kind := range left {
		b |= 1 << kind
	}
	return b
}

func (b Bag) without(kind core.Kind) Bag {
	if b>>kind&1 == 0 {
		b = fullBag
	}
	return b &^ (1 << kind)
}

// Kinds returns the pieces that may come next.
func (b Bag) Kinds() (kinds []core.Kind) {
	for kind := core.I; kind <= core.L; kind++ {
		if b == 0 || b>>kind&1 != 0 {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// Odds is the share of the orders in which the unseen pieces may come for which there is a clear.
// Every order is equally likely. Each is solved with all of its pieces known, as solution-finder's
// "percent" does, so a player who must place a piece before seeing the last may do worse.
type Odds struct {
	Solved, Orders int
	// Unseen is how many pieces an order has.
	Unseen int
	// Sampled says that there are too many orders, and the counts are of a fixed random sample of them.
	Sampled bool
	// TooLarge says that the search reached its node limit. The counts are then zero.
	TooLarge bool
}

// Unseen returns how many pieces after a question's queue could have a part in a clear.
func (s *Solver) Unseen(q Question) (n int) {
	for _, target := range s.Targets(q) {
		n = max(s.reach(target)-q.Known(), 0)
	}
	return n
}

// Chance returns the odds of a clear when a question's queue goes on with the rest of a bag and then
// with new ones. The limit is for all of the orders together. The only error is the context's.
func (s *Solver) Chance(ctx context.Context, q Question, bag Bag, limit int) (Odds, error) {
	return s.chance(ctx, q, bag, limit, mostOrders, sampleSize)
}

// RoughChance is Chance with a sample of 210 wherever there are more orders than that, to keep up with play.
// It says that there is no chance only once it has tried as many orders as Chance does.
func (s *Solver) RoughChance(ctx context.Context, q Question, bag Bag, limit int) (Odds, error) {
	const orders = 210
	odds, err := s.chance(ctx, q, bag, limit, orders, orders)
	if err == nil && odds.Sampled && odds.Solved == 0 {
		return s.Chance(ctx, q, bag, limit)
	}
	return odds, err
}

// chance searches every order if there are at most so many, and otherwise a sample of a size.
func (s *Solver) chance(ctx context.Context, q Question, bag Bag, limit, most, size int) (Odds, error) {
	s.begin(ctx, limit)
	odds := Odds{Unseen: s.Unseen(q)}
	known := len(q.Queue)
	q.Queue = slices.Concat(q.Queue, make([]core.Kind, odds.Unseen))
	orders := bag.every(q.Queue[known:])
	odds.Sampled = bag.orders(odds.Unseen) > most
	if odds.Sampled {
		orders = bag.sample(q.Queue[known:], size)
	}
	for range orders {
		odds.Orders++
		switch s.solve(&q).Verdict {
		case Solved:
			odds.Solved++
		case TooLarge:
			return Odds{Unseen: odds.Unseen, TooLarge: true}, ctx.Err()
		case None:
		}
	}
	return odds, ctx.Err()
}

// orders returns in how many orders the next n pieces may come.
func (b Bag) orders(n int) int {
	if n == 0 {
		return 1
	}
	kinds := b.Kinds()
	return len(kinds) * b.without(kinds[0]).orders(n-1)
}

// every fills a slice with each order in turn.
func (b Bag) every(order []core.Kind) iter.Seq[[]core.Kind] {
	return func(yield func([]core.Kind) bool) {
		var fill func(b Bag, i int) bool
		fill = func(b Bag, i int) bool {
			if i == len(order) {
				return yield(order)
			}
			for _, kind := range b.Kinds() {
				order[i] = kind
				if !fill(b.without(kind), i+1) {
					return false
				}
			}
			return true
		}
		fill(b, 0)
	}
}

// sample fills a slice with random orders, the same ones every time.
func (b Bag) sample(order []core.Kind, size int) iter.Seq[[]core.Kind] {
	return func(yield func([]core.Kind) bool) {
		random := rand.New(rand.NewPCG(1, 1))
		for range size {
			left := b
			for i := range order {
				kinds := left.Kinds()
				order[i] = kinds[random.IntN(len(kinds))]
				left = left.without(order[i])
			}
			if !yield(order) {
				return
			}
		}
	}
}
