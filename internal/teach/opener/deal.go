package opener

import (
	"math/rand/v2"
	"slices"

	"minofall/core"
)

// BagSize is the number of pieces in a bag: one of each kind.
const BagSize = int(core.L - core.I + 1)

// Deal is three bags to practise on.
type Deal struct {
	Queue []core.Kind
	// Variations holds those that the first bag can build and the whole queue can finish.
	Variations []*Variation
}

// NewDeal shuffles a first bag until it builds one of some openers, and then two more until
// whatever it builds can be carried to its pay-off. A player chooses an opener before those
// bags are in sight, and should not fail by luck.
func NewDeal(openers []*Opener, random *rand.Rand) Deal {
	sameShape := func(a, b *Variation) bool { return slices.Equal(a.Picture, b.Picture) }
	sameSide := func(a, b *Variation) bool { return a.Opener == b.Opener && a.Mirrored == b.Mirrored }
	queue := make([]core.Kind, 3*BagSize)
	for {
		shuffle(queue[:BagSize], random)
		var built []*Variation
		for _, o := range openers {
			for _, v := range o.Variations {
				if v.Builds(queue[:BagSize]) {
					built = append(built, v)
				}
			}
		}
		if len(built) == 0 {
			continue
		}
		dealt := dealLaterBags(queue, grouped(built, sameShape), random)
		if !dealt {
			// No later bags suit every first shape, so one on each side will do.
			dealt = dealLaterBags(queue, grouped(built, sameSide), random)
		}
		if dealt {
			return Deal{queue, slices.DeleteFunc(built, func(v *Variation) bool { return !v.finishes(queue) })}
		}
	}
}

func shuffle(bag []core.Kind, random *rand.Rand) {
	for i, n := range random.Perm(BagSize) {
		bag[i] = core.I + core.Kind(n)
	}
}

// grouped splits variations into runs of the same.
func grouped(variations []*Variation, same func(a, b *Variation) bool) (groups [][]*Variation) {
	for i, v := range variations {
		if i == 0 || !same(variations[i-1], v) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], v)
	}
	return groups
}

// dealLaterBags shuffles a queue's later bags until it finishes a variation of each group.
// It reports whether it found such bags.
func dealLaterBags(queue []core.Kind, groups [][]*Variation, random *rand.Rand) bool {
	const tries = 500
	isStuck := func(group []*Variation) bool {
		return !slices.ContainsFunc(group, func(v *Variation) bool { return v.finishes(queue) })
	}
	for range tries {
		shuffle(queue[BagSize:2*BagSize], random)
		shuffle(queue[2*BagSize:], random)
		stuck := slices.IndexFunc(groups, isStuck)
		if stuck < 0 {
			return true
		}
		// That group is the likeliest to fail with the next bags too, so it is tried first.
		groups[0], groups[stuck] = groups[stuck], groups[0]
	}
	return false
}
