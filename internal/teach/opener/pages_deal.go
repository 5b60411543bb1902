package opener

import (
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/bots/solver"
	"minofall/internal/game/fumen"
	"minofall/internal/game/pattern"
)

// drawing is how a player's diagram is dealt.
type drawing struct {
	board []string
	hold  core.Kind
	// queues, if there are any, are those of the page's pattern or queue that build it.
	queues [][]core.Kind
}

// chooseQueues takes the page's pattern, or else its queue if that was stated and builds it.
func (d *drawing) chooseQueues(variations []*Variation, page *fumen.QueuedPage) error {
	var queues [][]core.Kind
	switch {
	case page.Pattern != "":
		parsed, err := pattern.Parse(page.Pattern)
		if err != nil {
			return err
		}
		queues = slices.Collect(parsed.Queues())
	case page.Quiz || page.Piece == nil:
		queue := solver.Kinds(page.Queue)
		queues = append(queues, queue[:min(len(queue), MaxPieces+1)])
	}
	for _, halfTurns := range []bool{false, true} {
		for _, queue := range queues {
			if anyFinishes(variations, Hand{Queue: queue, Hold: page.Held()}, halfTurns) {
				d.queues, d.hold = append(d.queues, queue), page.Held()
			}
		}
		if len(d.queues) > 0 {
			return nil
		}
	}
	if page.Pattern != "" {
		return ErrPattern
	}
	return nil
}

func anyFinishes(variations []*Variation, hand Hand, halfTurns bool) bool {
	return slices.ContainsFunc(variations, func(v *Variation) bool { return v.finishes(hand, halfTurns) })
}

// deal adds a bag to the pieces that build the diagram, so that the last of them can come out of the hold.
func (d *drawing) deal(variations []*Variation, random *rand.Rand) Deal {
	hand := Hand{Queue: slices.Concat(d.queue(variations, random), bags(1, random)), Hold: d.hold}
	finishing := slices.DeleteFunc(slices.Clone(variations), func(v *Variation) bool { return !v.finishes(hand, true) })
	return Deal{d.board, hand, finishing}
}

// queue returns one of the page's own queues. Without any, it tries real bags, then
// the diagram's pieces shuffled, and last of all an order that is known to work.
func (d *drawing) queue(variations []*Variation, random *rand.Rand) []core.Kind {
	const tries = 200
	if len(d.queues) > 0 {
		return d.queues[random.IntN(len(d.queues))]
	}
	order := variations[random.IntN(len(variations))].order
	for try := range 2 * tries {
		queue := slices.Clone(order)
		if try < tries {
			queue = bags(len(order)/BagSize+1, random)
		} else {
			random.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
		}
		if anyFinishes(variations, Hand{Queue: queue}, false) {
			return queue
		}
	}
	return order
}
