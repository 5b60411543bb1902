package opener

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
)

// The limits of a diagram that is trained.
const (
	// MaxPieces is the most that one way through it places.
	MaxPieces = 49
	// maxPages are read, with at most maxTilings ways to split each into pieces.
	maxPages, maxTilings = 100, 4
	// maxPageRows leaves room for a piece to come in above the stack.
	maxPageRows = fumen.Height
)

// The reasons why a diagram cannot be trained.
var (
	ErrNoPieces    = errors.New("the page's coloured cells are not whole pieces")
	ErrUnbuildable = errors.New("no order of the pieces builds the page")
	ErrPattern     = errors.New("no queue of the pattern builds the page")
)

// FromPages makes an opener of a diagram. Grey cells are the stack that it starts from, and coloured ones are pieces
// to place, as is a page's own piece. A later page either carries on from an earlier one, or is another choice in its
// place. FromPages stops before a page that does neither, and returns how many it used.
func FromPages(rules *core.Rules, pages []fumen.QueuedPage) (b *Book, used int, err error) {
	b, err = newBook(rules)
	if err != nil {
		return nil, 0, err
	}
	o := &Opener{drawn: &drawing{}}
	root, ways, fault := b.firstPage(o, &pages[0])
	// Every variation so far is kept, since a later page may branch from it.
	all := append([]*Variation{root}, ways...)
	o.Variations = ways
	for used = 1; used < min(len(pages), maxPages); used++ {
		from, ways, ok := carryOn(all, pictureOf(&pages[used]))
		if !ok {
			break
		}
		if len(ways) > 0 {
			all = append(all, ways...)
			o.Variations = slices.DeleteFunc(o.Variations, func(v *Variation) bool { return slices.Contains(from, v) })
			o.Variations = append(o.Variations, ways...)
		}
	}
	if len(o.Variations) == 0 {
		return nil, 0, fault
	}
	o.ID, b.Openers = idOf(o.Variations), []*Opener{o}
	return b, used, o.drawn.chooseQueues(o.Variations, &pages[0])
}

// firstPage returns a variation with only the starting stack, and those that build the page on it. Coloured
// cells that cannot be built are part of the stack. If that leaves nothing to place, fault says why.
func (b *Book) firstPage(o *Opener, page *fumen.QueuedPage) (root *Variation, ways []*Variation, fault error) {
	bases := [][]string{garbageOf(page.Board), page.Board}
	if page.Quiz && page.Piece != nil { // its queue is for the pieces from here on
		bases = bases[1:]
	}
	fault = ErrNoPieces
	for _, board := range bases {
		base := fumen.QueuedPage{Diagram: diagram.Diagram{Board: board}}
		root, o.drawn.board = &Variation{Opener: o, book: b, base: pictureOf(&base).cells}, board
		ways, tiled := root.extended(pictureOf(page), root.base, 0)
		if len(ways) > 0 {
			return root, ways, nil
		}
		if tiled {
			fault = ErrUnbuildable
		}
	}
	return root, nil, fault
}

// garbageOf returns a board without its coloured cells.
func garbageOf(board []string) (grey []string) {
	for _, row := range board {
		cells := []rune(row)
		for x, cell := range cells {
			if diagram.KindOf(cell) != core.Garbage {
				cells[x] = '.'
			}
		}
		grey = append(grey, string(cells))
	}
	return grey
}

// picture is a page with its piece painted in.
type picture struct {
	cells stack
	kinds [width][maxPageRows]core.Kind
}

// pictureOf leaves out whatever lies beyond a fumen's field.
func pictureOf(page *fumen.QueuedPage) *picture {
	p := &picture{}
	paint := func(x, y int, kind core.Kind) {
		if x < width && y < maxPageRows && kind != core.Empty {
			p.cells[x], p.kinds[x][y] = p.cells[x]|1<<y, kind
		}
	}
	for i, row := range page.Board {
		for x, cell := range []rune(row) {
			paint(x, len(page.Board)-1-i, diagram.KindOf(cell))
		}
	}
	if page.Piece != nil && page.Piece.Type != "" {
		for _, c := range page.Piece.Cells {
			paint(c[0], c[1], diagram.KindOf(rune(page.Piece.Type[0])))
		}
	}
	return p
}

// carryOn finds the latest variations that a picture stands on, and returns them with the ways to build it.
// There are none of those if it adds nothing. A page may keep the rows that earlier ones have filled, or not.
func carryOn(all []*Variation, p *picture) (from, ways []*Variation, ok bool) {
	var stoodOn stack
	for _, v := range slices.Backward(all) {
		left, cleared := v.stackOf(v.needed)
		drawn := v.drawnStack(v.needed)
		if len(from) > 0 && (drawn != stoodOn || len(ways) >= maxTilings) {
			continue
		}
		if p.cells == left || p.cells == drawn {
			// The same outline in other colours is another choice, which is found further back.
			ok = true
			continue
		}
		longer, _ := v.extended(p, left, cleared)
		if len(longer) == 0 && cleared != 0 {
			longer, _ = v.extended(p, drawn, 0)
		}
		longer = slices.DeleteFunc(longer, func(w *Variation) bool { return slices.ContainsFunc(all, w.placesAlike) })
		if len(longer) > 0 {
			from, ways, stoodOn = append(from, v), append(ways, longer...), drawn
		}
	}
	return from, ways, ok || len(ways) > 0
}

// placesAlike reports whether two variations put the same pieces in the same places.
func (v *Variation) placesAlike(other *Variation) bool {
	return len(v.slots) == len(other.slots) && !slices.ContainsFunc(v.slots, func(s slot) bool {
		return !slices.ContainsFunc(other.slots, func(o slot) bool { return o.cells == s.cells })
	})
}

// extended returns the ways to carry the variation on to a picture, which shows it as a stack without some cleared
// rows. tiled says that what the picture adds is whole pieces, whether or not they can be placed.
func (v *Variation) extended(p *picture, shown stack, cleared uint64) (ways []*Variation, tiled bool) {
	added := p.cells.without(shown)
	if shown.without(p.cells) != (stack{}) || added == (stack{}) || len(v.slots)+added.count()/4 > MaxPieces {
		return nil, false
	}
	tried, kindAt := 0, func(c core.Point) core.Kind { return p.kinds[c.X][c.Y] }
	for slots := range tilings(v.book.rules, added, p.cells.fullRows(), kindAt) {
		longer := v.withSlots(slots, cleared)
		if longer.chooseOrder(v) {
			ways = append(ways, longer)
		}
		tried++
		if len(ways) == maxTilings || tried == 4*maxTilings {
			break
		}
	}
	return ways, tried > 0
}

// withSlots adds a page's pieces. Pages share a stage until it holds a bag's worth or clears a line.
func (v *Variation) withSlots(slots []slot, cleared uint64) *Variation {
	longer, stage := *v, 0
	if last := len(v.slots) - 1; last >= 0 {
		stage = v.slots[last].stage
		first := slices.IndexFunc(v.slots, func(s slot) bool { return s.stage == stage })
		_, clearedBefore := v.stackOf(1<<first - 1)
		_, clearedNow := v.stackOf(v.needed)
		if len(v.slots)-first+len(slots) > BagSize || clearedNow != clearedBefore {
			stage++
		}
	}
	longer.slots, longer.options = slices.Clone(v.slots), nil
	for _, s := range slots {
		s.cells, s.stage, s.anyLines = raised(s.cells, cleared), stage, true
		longer.needed = longer.needed.with(len(longer.slots))
		longer.slots = append(longer.slots, s)
	}
	return &longer
}

// chooseOrder finds an order for the slots that were added to a shorter variation, and reports whether there is one.
// A T that can clear their rows with a spin then has to.
func (v *Variation) chooseOrder(shorter *Variation) bool {
	for i := len(shorter.slots); i < len(v.slots); i++ {
		field, cleared := v.stackOf(v.needed &^ (1 << i))
		cells := lowered(v.slots[i].cells, cleared)
		lines := field.linesWith(cells)
		if v.slots[i].kind != core.T || lines == 0 || field.isClearedBy(cells) {
			continue
		}
		v.slots[i].lines, v.slots[i].anyLines, v.options = lines, false, nil
		if _, ok := v.orderFrom(shorter.needed, true); !ok {
			v.slots[i].lines, v.slots[i].anyLines, v.options = 0, true, nil
		}
	}
	order, ok := v.orderFrom(shorter.needed, false)
	if !ok {
		order, ok = v.orderFrom(shorter.needed, true)
	}
	v.order = slices.Clone(shorter.order)
	for _, s := range order {
		v.order = append(v.order, s.kind)
	}
	// A large page is built in stages, or there would be too many orders to plan among.
	if len(order) > 2*BagSize {
		for i, s := range order {
			s.stage += i / BagSize
			v.slots[len(shorter.slots)+i] = s
		}
		v.options = nil
	}
	return ok
}

// orderFrom returns the empty slots in an order that fills them. It gives up after a fixed number of tries.
func (v *Variation) orderFrom(filled slotSet, halfTurns bool) ([]slot, bool) {
	const mostDeadEnds = 2000
	deadEnds := map[slotSet]bool{}
	var order []slot
	var fill func(filled slotSet) bool
	fill = func(filled slotSet) bool {
		if filled.contains(v.needed) {
			return true
		}
		if deadEnds[filled] || len(deadEnds) > mostDeadEnds {
			return false
		}
		// The lowest piece is the least likely to be in another's way.
		options := slices.SortedStableFunc(slices.Values(v.optionsAfter(filled)), func(a, b option) int {
			return cmp.Compare(v.slots[a.slot].cells[3].Y, v.slots[b.slot].cells[3].Y)
		})
		for _, o := range options {
			if (halfTurns || !o.halfTurn) && fill(filled.with(o.slot)) {
				order = append(order, v.slots[o.slot])
				return true
			}
		}
		deadEnds[filled] = true
		return false
	}
	ok := fill(filled)
	slices.Reverse(order)
	return order, ok
}

// idOf names a diagram by its stack and its pieces' places, so that progress outlasts a new name or comment.
// Progress is stored under it, so what is hashed must not change.
func idOf(variations []*Variation) string {
	hash := fnv.New64a()
	for _, v := range variations {
		text := fmt.Append(nil, v.base)
		for _, s := range v.slots {
			for _, c := range s.cells {
				text = fmt.Appendf(text, " %d,%d", c.X, c.Y)
			}
		}
		hash.Write(text)
	}
	return fmt.Sprintf("diagram-%016x", hash.Sum64())
}
