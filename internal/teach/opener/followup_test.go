package opener

import (
	"cmp"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// followUpGoal is what a second bag is to make: a T-spin of some lines, which may have to leave another.
type followUpGoal struct{ lines, then int }

// followUpGoals gives each opener's own goal, and then the lesser one for bags that cannot reach it.
func followUpGoals() map[string][]followUpGoal {
	double, triple := followUpGoal{2, 0}, followUpGoal{3, 0}
	return map[string][]followUpGoal{
		"mko": {double}, "dt-cannon": {{2, 3}, double},
		"hachispin": {triple}, "albatross": {triple, double}, "pelican": {triple, double},
	}
}

// secondBags is the bags that may follow one first shape.
type secondBags struct {
	followUpGoal
	// lesser says that the goal is not the opener's own, so only neat ways to it are tried.
	lesser bool
	// book is the variations that begin with the shape.
	book  []*Variation
	first *Variation
	// held is the piece that the first shape leaves over, if any.
	held core.Kind
	base stack
	// open holds the bags that no follow-up covers yet.
	open [][]core.Kind
}

// secondBagsOf returns them for each different stack that an opener's first shapes leave.
func secondBagsOf(o *Opener) (all []*secondBags) {
	for _, group := range byFirstShape(o.Variations) {
		s := &secondBags{book: group, first: group[0].shortened()}
		s.base, _ = s.first.stackOf(s.first.needed)
		if s.first.Mirrored || slices.ContainsFunc(all, func(other *secondBags) bool { return other.base == s.base }) {
			continue
		}
		if len(s.first.slots) < BagSize {
			s.held = core.T
		}
		s.open = orders(kinds("IOTSZJL"), BagSize)
		all = append(all, s)
	}
	return all
}

// covers reports whether a hand fills the rest of a variation without a half turn.
func (s *secondBags) covers(v *Variation, filled slotSet, hand Hand) bool {
	if filled.contains(v.needed) {
		left, _ := v.stackOf(filled)
		return s.then == 0 || v.book.hasSpin(left, s.then)
	}
	return slices.ContainsFunc(v.optionsAfter(filled), func(o option) bool {
		after, _, ok := hand.play(o.move.Piece.Kind)
		return ok && !o.halfTurn && s.covers(v, filled.with(o.slot), after)
	})
}

func (s *secondBags) coversBag(v *Variation, bag []core.Kind) bool {
	return v.needed != v.first && s.covers(v, v.first, Hand{Queue: bag, Hold: s.held})
}

// aimAt takes up a goal, and closes the bags for which the book reaches it.
func (s *secondBags) aimAt(goal followUpGoal, lesser bool) {
	s.followUpGoal, s.lesser = goal, lesser
	for _, v := range s.book {
		if slices.ContainsFunc(v.slots[len(s.first.slots):], func(t slot) bool { return t.lines == goal.lines }) {
			s.open = slices.DeleteFunc(s.open, func(bag []core.Kind) bool { return s.coversBag(v, bag) })
		}
	}
}

// TestFindFollowUps is the search that wrote the book's later follow-ups. Paste what it prints into an opener's
// second stage. It tries every slot, and every way for the bag to fill that slot's rows.
func TestFindFollowUps(t *testing.T) {
	if os.Getenv("FOLLOWUPS") == "" {
		t.Skip("it is a tool, and runs with FOLLOWUPS=1")
	}
	for _, o := range load(t).Openers {
		if _, ok := followUpGoals()[o.ID]; ok {
			t.Run(o.ID, func(t *testing.T) { printFollowUps(t, o) })
		}
	}
}

func printFollowUps(t *testing.T, o *Opener) {
	t.Helper()
	for _, s := range secondBagsOf(o) {
		for i, goal := range followUpGoals()[o.ID] {
			s.aimAt(goal, i > 0)
			for found := s.search(); len(found) > 0; found = s.search() {
				for _, c := range found {
					fmt.Printf("  \"\"\"\n  %s\n  \"\"\",\n", strings.Join(c.rows, "\n  "))
				}
				t.Errorf("the book lacks %d follow-ups", len(found))
			}
			fmt.Printf("  # %v covers %d bags\n", goal, AllBags-len(s.open))
		}
	}
}

// site is a place for the T, with the cells that must be filled around it and those that must stay empty.
type site struct {
	t                  [4]core.Point
	required, reserved stack
}

// placings returns every place for a piece in the lowest rows.
func placings(rules *core.Rules, kind core.Kind, rows int) (all [][4]core.Point) {
	for y := range rows {
		for x := range width {
			for _, cells := range piecesFrom(rules, kind, core.Point{X: x, Y: y}, 0) {
				if !slices.ContainsFunc(cells[:], func(c core.Point) bool { return c.X < 0 || c.X >= width }) {
					all = append(all, cells)
				}
			}
		}
	}
	return all
}

func overlaps(s stack, cells [4]core.Point) bool { return slices.ContainsFunc(cells[:], s.has) }

func rowsOf(cells [4]core.Point) (rows uint64) {
	for _, c := range cells {
		rows |= 1 << c.Y
	}
	return rows
}

// sites returns those that six pieces could fill, with the nearest to full first.
func (s *secondBags) sites() (all []site) {
	add := func(ts ...[4]core.Point) {
		at := site{t: ts[0]}
		for _, t := range ts {
			at.reserved.fill(t)
			for x := range width {
				at.required[x] |= rowsOf(t)
			}
		}
		at.required = at.required.without(s.base)
		at.required = at.required.without(at.reserved)
		if at.reserved.without(s.base) == at.reserved && at.required.count() <= 4*len(s.pieces()) {
			all = append(all, at)
		}
	}
	ts := placings(s.first.book.rules, core.T, 7)
	for _, t := range ts {
		if bits.OnesCount64(rowsOf(t)) != s.lines {
			continue
		}
		if s.then == 0 {
			add(t)
		}
		for _, next := range ts {
			if bits.OnesCount64(rowsOf(next)) == s.then {
				add(t, raised(next, rowsOf(t)))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b site) int { return a.required.count() - b.required.count() })
	if all[0].required == (stack{}) {
		return all[:1] // the first shape has built the slot, and only its roof is missing
	}
	return all
}

// pieces returns those that the second bag has besides the T that spins.
func (s *secondBags) pieces() []core.Kind {
	if s.held == core.T {
		return kinds("IOSZJLT")
	}
	return kinds("IOSZJL")
}

// draft is a follow-up that is being drawn.
type draft struct {
	filled stack
	slots  []slot
	left   []core.Kind
}

func (d *draft) with(i int, cells [4]core.Point) draft {
	next := draft{d.filled, append(slices.Clip(d.slots), slot{kind: d.left[i], cells: cells}), slices.Clone(d.left)}
	next.filled.fill(cells)
	next.left = slices.Delete(next.left, i, i+1)
	return next
}

// places returns where a piece fits a draft, resting on something.
func (d *draft) places(at *site, all [][4]core.Point) [][4]core.Point {
	rests := func(c core.Point) bool { return c.Y == 0 || d.filled.has(core.Point{X: c.X, Y: c.Y - 1}) }
	return slices.DeleteFunc(slices.Clone(all), func(cells [4]core.Point) bool {
		return overlaps(d.filled, cells) || overlaps(at.reserved, cells) || !slices.ContainsFunc(cells[:], rests)
	})
}

// paysOff returns the stack after the spins, if they can be made.
func (s *secondBags) paysOff(at *site, field stack) (stack, bool) {
	b := s.first.book
	if _, ok := b.reach(b.plain.gen, field, slot{kind: core.T, cells: at.t, lines: s.lines}); !ok {
		return field, false
	}
	field.fill(at.t)
	field.clear()
	if s.then == 0 {
		return field, true
	}
	next, ok := b.spinOn(field, s.then)
	if ok {
		field.fill(b.rules.Cells(next.Piece))
		field.clear()
	}
	return field, ok
}

// drafts returns every way to fill a site's rows, each finished with the pieces that are left.
func (s *secondBags) drafts(at *site) (all []draft) {
	var places [core.Garbage][][4]core.Point
	for _, kind := range s.pieces() {
		places[kind] = placings(s.first.book.rules, kind, 10)
	}
	var fill func(d draft)
	fill = func(d draft) {
		empty := at.required.without(d.filled)
		if empty == (stack{}) {
			all = append(all, s.finished(at, d, &places)...)
			return
		}
		first := empty.firstCell()
		for i, kind := range d.left {
			for _, cells := range places[kind] {
				fits := slices.Contains(cells[:], first) && !overlaps(d.filled, cells) && !overlaps(at.reserved, cells)
				if fits && empty.count() <= 4*len(d.left) {
					fill(d.with(i, cells))
				}
			}
		}
	}
	fill(draft{filled: s.base, left: s.pieces()})
	return all
}

// finished places the pieces that are left. One or two go everywhere. More go to
// their neatest places, in the orders of a few of the open bags.
func (s *secondBags) finished(at *site, d draft, places *[core.Garbage][][4]core.Point) (all []draft) {
	const beamWidth = 3
	if len(d.left) == 0 {
		return []draft{d}
	}
	if len(d.left) == 1 || (len(d.left) == 2 && !s.lesser) {
		for i, kind := range d.left {
			for _, cells := range d.places(at, places[kind]) {
				all = append(all, s.finished(at, d.with(i, cells), places)...)
			}
		}
		return all
	}
	samples := min(1<<(len(d.left)-1), len(s.open))
	for sample := range samples {
		beam := []draft{d}
		for _, kind := range s.open[sample*len(s.open)/samples] {
			if i := slices.Index(beam[0].left, kind); i >= 0 {
				beam = s.neatest(at, beam, i, places[kind])
				beam = beam[:min(len(beam), beamWidth)]
			}
			if len(beam) == 0 {
				break
			}
		}
		all = append(all, beam...)
	}
	return all
}

// neatest adds one piece to some drafts in every way. Those that allow the spin come first.
func (s *secondBags) neatest(at *site, drafts []draft, piece int, places [][4]core.Point) (next []draft) {
	const noSpin = 1000
	cost := map[stack]int{}
	for _, d := range drafts {
		for _, cells := range d.places(at, places) {
			longer := d.with(piece, cells)
			after, ok := s.paysOff(at, longer.filled)
			cost[longer.filled], next = after.untidiness(), append(next, longer)
			if !ok {
				cost[longer.filled] += noSpin
			}
		}
	}
	slices.SortStableFunc(next, func(a, b draft) int { return cost[a.filled] - cost[b.filled] })
	return next
}

// candidate is a follow-up, and the bags that it adds.
type candidate struct {
	rows              []string
	holes, untidiness int
	bags              []bool
}

// candidateOf draws a draft, with small letters for the pieces that the spins can do without.
func (s *secondBags) candidateOf(at *site, d draft) (c candidate, v *Variation) {
	after, ok := s.paysOff(at, d.filled)
	if !ok || (s.lesser && after.holes() > 2) {
		return c, nil
	}
	c.holes, c.untidiness = after.holes(), after.untidiness()
	needed := d.filled
	d.filled.fill(at.t)
	grid := make([][]rune, movegen.Stack(d.filled[:]).Height())
	for y := range grid {
		grid[y] = []rune(strings.Repeat(".", width))
		for x := range width {
			if s.base.has(core.Point{X: x, Y: y}) {
				grid[y][x] = 'X'
			}
		}
	}
	for i, piece := range slices.Backward(append(slices.Clip(d.slots), slot{kind: core.T, cells: at.t})) {
		var own stack
		own.fill(piece.cells)
		letter := rune(piece.kind.String()[0])
		if _, spare := s.paysOff(at, needed.without(own)); spare && i < len(d.slots) {
			needed, letter = needed.without(own), unicode.ToLower(letter)
		} else if piece.kind == core.T && i < len(d.slots) {
			return c, nil // a picture has one letter for the T that is needed
		}
		for _, cell := range piece.cells {
			grid[cell.Y][cell.X] = letter
		}
	}
	for _, row := range slices.Backward(grid) {
		c.rows = append(c.rows, string(row))
	}
	drawn, err := parseShape(s.first.book.rules, c.rows)
	if err != nil {
		return c, nil
	}
	return c, s.first.with(&drawn, 1)
}

// search returns follow-ups for as many of the open bags as it can, and closes those.
func (s *secondBags) search() []candidate {
	var all []candidate
	seen, coverable := map[string]bool{}, make([]bool, len(s.open))
	for _, at := range s.sites() {
		if count(coverable) == len(s.open) {
			break
		}
		for _, d := range s.drafts(&at) {
			c, v := s.candidateOf(&at, d)
			if v == nil || seen[strings.Join(c.rows, "")] {
				continue
			}
			seen[strings.Join(c.rows, "")] = true
			if _, ok := v.orderFrom(v.first, false); !ok {
				continue
			}
			c.bags = make([]bool, len(s.open))
			for i, bag := range s.open {
				c.bags[i] = s.coversBag(v, bag)
				coverable[i] = coverable[i] || c.bags[i]
			}
			if count(c.bags) > 0 {
				all = append(all, c)
			}
		}
	}
	chosen := choose(all, slices.Clone(coverable))
	var open [][]core.Kind
	for i, bag := range s.open {
		if !coverable[i] {
			open = append(open, bag)
		}
	}
	s.open = open
	return chosen
}

// choose takes the candidate that adds most until no wanted bag is left. Each hole halves what one is worth.
func choose(all []candidate, wanted []bool) (chosen []candidate) {
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.untidiness, b.untidiness) })
	for count(wanted) > 0 {
		best, most := 0, 0
		for i, c := range all {
			adds := 0
			for bag, covered := range c.bags {
				if covered && wanted[bag] {
					adds++
				}
			}
			if worth := adds << max(20-c.holes, 0); worth > most {
				best, most = i, worth
			}
		}
		for bag, covered := range all[best].bags {
			wanted[bag] = wanted[bag] && !covered
		}
		chosen = append(chosen, all[best])
	}
	return chosen
}
