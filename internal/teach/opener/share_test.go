package opener

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/solver"
)

// orders returns every way to draw n of some pieces.
func orders(pieces []core.Kind, n int) (all [][]core.Kind) {
	if n == 0 {
		return [][]core.Kind{nil}
	}
	for i, last := range pieces {
		for _, order := range orders(slices.Delete(slices.Clone(pieces), i, i+1), n-1) {
			all = append(all, append(order, last))
		}
	}
	return all
}

func builds(variations []*Variation, bag []core.Kind) bool {
	return slices.ContainsFunc(variations, func(v *Variation) bool { return v.Builds(bag) })
}

// canPlace says whether a piece may be next, once a set of them, with bit k for kind k, is down.
type canPlace func(down uint, next core.Kind) bool

// fitsWithHold models the hold afresh: of the first two pieces that are left, either may be placed.
func fitsWithHold(first core.Kind, rest []core.Kind, down uint, pieces int, can canPlace) bool {
	switch {
	case bits.OnesCount(down) == pieces:
		return true
	case len(rest) == 0:
		return can(down, first)
	}
	return (can(down, first) && fitsWithHold(rest[0], rest[1:], down|1<<first, pieces, can)) ||
		(can(down, rest[0]) && fitsWithHold(first, rest[1:], down|1<<rest[0], pieces, can))
}

// byHand works out what can be placed from a picture and the rules' kicks alone.
// It shares nothing with movegen or the search.
func byHand(rules *core.Rules, picture []string) (can canPlace, pieces int) {
	kindAt := func(c core.Point) core.Kind {
		if c.X < 0 || c.X >= width || c.Y < 0 {
			return core.Garbage
		}
		if c.Y >= len(picture) {
			return core.Empty
		}
		kind, _ := core.ParseKind(rune(picture[len(picture)-1-c.Y][c.X]))
		return kind
	}
	var inFullRows uint
	for _, row := range picture {
		pieces += width - strings.Count(row, ".")
		if !strings.Contains(row, ".") {
			for _, kind := range kinds(row) {
				inFullRows |= 1 << kind
			}
		}
	}
	var known, possible [1 << core.Garbage][core.Garbage]bool
	return func(down uint, next core.Kind) bool {
		if !known[down][next] {
			spin := next == core.T && inFullRows != 0
			known[down][next] = true
			possible[down][next] = (!spin || inFullRows&^down == 1<<core.T) &&
				walk(rules, next, spin, len(picture), func(c core.Point) (filled, target bool) {
					kind := kindAt(c)
					return kind == core.Garbage || down>>kind&1 != 0, kind == next
				})
		}
		return possible[down][next]
	}, pieces / 4
}

// walk tries every shift, fall and turn of a piece, and reports whether it can come to rest on the target.
func walk(rules *core.Rules, kind core.Kind, spin bool, height int, cell func(core.Point) (filled, target bool)) bool {
	look := func(p core.Piece) (fits, arrived bool) {
		fits, arrived = true, true
		for _, c := range rules.Cells(p) {
			filled, target := cell(c)
			fits, arrived = fits && !filled, arrived && target
		}
		return fits, arrived
	}
	start := core.Piece{Kind: kind, X: 4, Y: height + 3}
	todo, seen, found := []core.Piece{start}, map[core.Piece]bool{}, false
	try := func(p core.Piece, dx, dy int, turned bool) bool {
		p.X, p.Y = p.X+dx, p.Y+dy
		fits, arrived := look(p)
		if fits && !seen[p] && p.Y <= start.Y {
			seen[p], todo = true, append(todo, p)
		}
		if arrived && (!spin || turned) {
			corners, centre := 0, centreOfT(rules.Cells(p))
			for _, d := range []core.Point{{X: -1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: 1, Y: 1}} {
				if filled, _ := cell(core.Point{X: centre.X + d.X, Y: centre.Y + d.Y}); filled {
					corners++
				}
			}
			p.Y--
			falls, _ := look(p)
			found = found || (!falls && (!spin || corners >= 3))
		}
		return fits
	}
	for i := 0; i < len(todo) && !found; i++ {
		p := todo[i]
		try(p, -1, 0, false)
		try(p, 1, 0, false)
		try(p, 0, -1, false)
		for _, turn := range []core.Turn{core.Clockwise, core.CounterClockwise} {
			turned := p
			turned.Rotation = (p.Rotation + int(turn)) % rules.Rotations(kind)
			_ = slices.IndexFunc(rules.Kicks(p, turn), func(k core.Point) bool { return try(turned, k.X, k.Y, true) })
		}
	}
	return found
}

// centreOfT returns the cell of a T that touches the other three, which is in its middle row and column.
func centreOfT(cells [4]core.Point) core.Point {
	var sum core.Point
	for _, c := range cells {
		sum.X, sum.Y = sum.X+c.X, sum.Y+c.Y
	}
	return core.Point{X: (sum.X + 2) / 4, Y: (sum.Y + 2) / 4}
}

func TestSharesOfAllFirstBags(t *testing.T) {
	b, bags := load(t), orders(kinds("IOTSZJL"), BagSize)
	manual, err := os.ReadFile("../../../docs/play/learning.md")
	if err != nil || len(bags) != AllBags {
		t.Fatal(len(bags), err)
	}
	if testing.Short() {
		rand.New(rand.NewPCG(1, 2)).Shuffle(AllBags, func(i, j int) { bags[i], bags[j] = bags[j], bags[i] })
		bags = bags[:200]
	}
	covered := make([]bool, AllBags)
	for _, o := range b.Openers {
		sides := [2][]bool{make([]bool, AllBags), make([]bool, AllBags)}
		for i, v := range o.Variations {
			if i > 0 && slices.Equal(v.Picture, o.Variations[i-1].Picture) {
				continue
			}
			can, pieces := byHand(b.rules, v.Picture)
			for n, bag := range bags {
				got := v.Builds(bag)
				if got != fitsWithHold(bag[0], bag[1:], 0, pieces, can) {
					t.Fatalf("Builds(%s) is %v for\n%s", letters(bag), got, strings.Join(v.Picture, "\n"))
				}
				sides[0][n] = sides[0][n] || (got && !v.Mirrored)
				sides[1][n], covered[n] = sides[1][n] || got, covered[n] || got
			}
		}
		if testing.Short() {
			continue
		}
		oneSide, either := count(sides[0]), count(sides[1])
		if either != o.Bags {
			t.Errorf("%s: %d bags build it, and its file says %d", o.ID, either, o.Bags)
		}
		if row := fmt.Sprintf("| `%s` | %s | %s |",
			o.ID, share(oneSide), share(either)); !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks %s", row)
		}
	}
	row := fmt.Sprintf("| Any of them | | | | %s |", share(count(covered)))
	if !testing.Short() && !strings.Contains(string(manual), row) {
		t.Errorf("the manual lacks %s", row)
	}
}

func TestSharesOfAllSecondBags(t *testing.T) {
	// For each stack that a first shape leaves: the bags that reach the opener's goal, then those that reach any.
	want := map[string][]int{
		"mko": {5035, 5030}, "dt-cannon": {4948, 5040}, "hachispin": {5040, 5040},
		"albatross": {2520, 5040}, "pelican": {1064, 5040},
	}
	b := load(t)
	for id, goals := range followUpGoals() {
		var got []int
		for _, s := range secondBagsOf(b.named(id)) {
			for i, goal := range goals {
				s.aimAt(goal, i > 0)
				got = append(got, AllBags-len(s.open))
			}
		}
		if !slices.Equal(got, want[id]) {
			t.Errorf("%s covers %v second bags, want %v", id, got, want[id])
		}
	}
}

func count(flags []bool) int {
	return len(slices.DeleteFunc(slices.Clone(flags), func(on bool) bool { return !on }))
}

func share(bags int) string { return fmt.Sprintf("%d (%.1f%%)", bags, 100*float64(bags)/AllBags) }

// In MKO the S stands on the J and the Z on the L, nothing else touches, and the T has no place yet.
func TestMKONeedsOnlyItsTwoOrders(t *testing.T) {
	mko := load(t).named("mko")
	can := func(down uint, next core.Kind) bool {
		return next != core.T && (next != core.S || down>>core.J&1 != 0) && (next != core.Z || down>>core.L&1 != 0)
	}
	for _, bag := range orders(kinds("IOTSZJL"), BagSize) {
		if got := builds(mko.Variations, bag); got != fitsWithHold(bag[0], bag[1:], 0, 6, can) {
			t.Fatalf("Builds(%s) is %v", letters(bag), got)
		}
	}
}

// four.lol says of the DT cannon that a bag which starts with a J always builds it.
func TestDTCannonFromAJ(t *testing.T) {
	dt := load(t).named("dt-cannon")
	for _, rest := range orders(kinds("IOTSZL"), 6) {
		if bag := append([]core.Kind{core.J}, rest...); !builds(dt.Variations, bag) {
			t.Fatalf("%s does not build it", letters(bag))
		}
	}
}

// Without half turns, the published rates are 84.6% with the I in the hold and 61.2% with it upright.
func TestThePerfectClearHasItsPublishedRates(t *testing.T) {
	rules, err := solver.WithoutHalfTurns(load(t).rules)
	if err != nil {
		t.Fatal(err)
	}
	b, err := Load(rules)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		variation int
		bag       string
		want      int
	}{{0, "JOLZTSI", 711}, {2, "JOLZTSI", 514}} {
		got := 0
		for _, next := range orders(kinds("IOTSZJL"), 4) {
			hand := Hand{Queue: append(kinds(c.bag), next...)}
			if b.named("perfect-clear").Variations[c.variation].finishes(hand, false) {
				got++
			}
		}
		if got != c.want {
			t.Errorf("variation %d clears with %d of 840 queues, want %d", c.variation, got, c.want)
		}
	}
}
