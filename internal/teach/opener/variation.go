package opener

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
)

// slotSet has bit i for a variation's slot i.
type slotSet uint64

func (s slotSet) has(i int) bool              { return s>>i&1 != 0 }
func (s slotSet) with(i int) slotSet          { return s | 1<<i }
func (s slotSet) contains(other slotSet) bool { return other&^s == 0 }

// Variation is one way through an opener, on one side: a shape for each stage.
type Variation struct {
	Opener   *Opener
	Mirrored bool
	// Picture is the first shape, as rows from top to bottom.
	Picture []string
	// Short says that it stops at the first shape, because the deal's later pieces allow no pay-off.
	Short bool

	book *Book
	// base is the stack before the first piece.
	base stack
	// order is a queue that builds it, if it is from a diagram.
	order []core.Kind
	// rank is its place among those with the same first shape. A plan prefers the lowest.
	rank int
	// The last shape may be followed by a perfect clear of some height, or by a T-spin of some lines.
	perfectClear, lastSpin int
	// slots are in the order of their stages. Their rows count as if no line were ever cleared.
	slots []slot
	// needed is the slots that are not spare, and first those of them in the first stage.
	needed, first slotSet
	// options remembers what can be placed next, for each set of filled slots that a search has met.
	options map[slotSet][]option
}

// with returns the variation with another stage.
func (v *Variation) with(s *shape, stage int) *Variation {
	longer := *v
	longer.slots, longer.options = slices.Clone(v.slots), nil
	_, cleared := v.stackOf(v.needed)
	for _, added := range s.slots {
		added.cells, added.stage = raised(added.cells, cleared), stage
		if !added.spare {
			longer.needed = longer.needed.with(len(longer.slots))
		}
		longer.slots = append(longer.slots, added)
	}
	if stage == 0 {
		longer.Picture, longer.first = s.rows, longer.needed
	}
	return &longer
}

// shortened returns the variation without anything after its first shape.
func (v *Variation) shortened() *Variation {
	short := &Variation{Opener: v.Opener, Mirrored: v.Mirrored, Picture: v.Picture, Short: true, book: v.book}
	short.slots = slices.DeleteFunc(slices.Clone(v.slots), func(s slot) bool { return s.stage > 0 })
	short.needed, short.first = v.first, v.first
	return short
}

// spinLines counts those that its T-spins clear.
func (v *Variation) spinLines() int {
	lines := v.lastSpin
	for _, s := range v.slots {
		lines += s.lines
	}
	return lines
}

// Lesser reports whether it ends in a T-spin double where its opener aims at a triple.
func (v *Variation) Lesser() bool {
	return v.Opener.drawn == nil && !v.Short && v.spinLines() < v.Opener.Variations[0].spinLines()
}

// hasEnding reports whether the pay-off comes after the last shape.
func (v *Variation) hasEnding() bool { return v.perfectClear > 0 || v.lastSpin > 0 }

func (v *Variation) mirror() *Variation {
	m := *v
	m.Mirrored, m.Picture, m.slots = true, diagram.Diagram{Board: v.Picture}.Mirror().Board, nil
	for _, s := range v.slots {
		m.slots = append(m.slots, s.mirror())
	}
	return &m
}

// stackOf returns what some filled slots leave in the field, and the rows that they have cleared.
func (v *Variation) stackOf(filled slotSet) (s stack, cleared uint64) {
	s = v.drawnStack(filled)
	cleared = s.clear()
	return s, cleared
}

// drawnStack is stackOf with the full rows left in.
func (v *Variation) drawnStack(filled slotSet) stack {
	s := v.base
	for i := range v.slots {
		if filled.has(i) {
			s.fill(v.slots[i].cells)
		}
	}
	return s
}

// isOpen reports whether a slot is empty, and no earlier stage still needs a piece of its kind.
func (v *Variation) isOpen(filled slotSet, i int) bool {
	for earlier, s := range v.slots[:i] {
		if s.kind == v.slots[i].kind && s.stage < v.slots[i].stage && (v.needed &^ filled).has(earlier) {
			return false
		}
	}
	return !filled.has(i)
}

// Fit says how well some moves keep to a variation. A greater one is closer.
type Fit int

// The fits.
const (
	// Strayed: a piece went where the variation has no place for it.
	Strayed Fit = iota
	// Unspun: a piece went to its place, but not as the T-spin or with the lines that belong there.
	Unspun
	// Following: all is well so far.
	Following
	// Finished: the pay-off has been made.
	Finished
)

// progress is how far a game has got through a variation.
type progress struct {
	filled slotSet
	stack  stack
	// lines counts those cleared towards the perfect clear.
	lines int
}

// Fit compares a game's moves, from the start, with the variation.
func (v *Variation) Fit(played []movegen.Move) Fit {
	_, fit := v.follow(played)
	return fit
}

func (v *Variation) follow(played []movegen.Move) (p progress, fit Fit) {
	p.stack, _ = v.stackOf(0)
	fit = Following
	for _, m := range played {
		fit = v.advance(&p, m)
		if fit != Following {
			break
		}
	}
	return p, fit
}

// advance makes one move. Unless it fits, the progress stays as it was.
func (v *Variation) advance(p *progress, m movegen.Move) Fit {
	cells, after := v.book.rules.Cells(m.Piece), p.stack
	after.fill(cells)
	lines := bits.OnesCount64(after.clear())

	// Once the last shape stands, the pay-off may be made in any way.
	if p.filled.contains(v.needed) {
		if v.perfectClear > 0 && cells[0].Y >= v.perfectClear-p.lines {
			return Strayed
		}
		p.stack, p.lines = after, p.lines+lines
		spun := m.Piece.Kind == core.T && m.Spin == core.FullSpin && lines == v.lastSpin
		if (v.lastSpin > 0 && spun) || (v.perfectClear > 0 && after == stack{}) {
			return Finished
		}
		return Following
	}

	_, cleared := v.stackOf(p.filled)
	for i, s := range v.slots {
		if s.kind != m.Piece.Kind || !v.isOpen(p.filled, i) || lowered(s.cells, cleared) != cells {
			continue
		}
		if !s.accepts(m.Spin, lines) {
			return Unspun
		}
		p.filled, p.stack = p.filled.with(i), after
		if p.filled.contains(v.needed) && !v.hasEnding() {
			return Finished
		}
		return Following
	}
	return Strayed
}

func (s slot) accepts(spin core.Spin, lines int) bool {
	return s.anyLines || (lines == s.lines && (lines == 0 || spin == core.FullSpin))
}

// Recognition is an opener that a game began with.
type Recognition struct {
	Variation *Variation
	// Pieces is how many of the game's first moves belong to it.
	Pieces int
	// Built is whether those complete its first shape, and Finished whether they reach its pay-off.
	Built, Finished bool
}

// Recognise returns the opener that a game's moves, from an empty field, keep to for longest. It
// searches nothing and allocates nothing. A piece or two fit some opener by chance, so look at Built.
func (b *Book) Recognise(played []movegen.Move) (best Recognition) {
	for _, o := range b.Openers {
		for _, v := range o.Variations {
			r := v.recognise(played)
			if r.Pieces > 0 && !best.Finished && (r.Pieces > best.Pieces || r.Finished) {
				best = r
			}
		}
	}
	return best
}

func (v *Variation) recognise(played []movegen.Move) Recognition {
	var p progress
	r := Recognition{Variation: v}
	for i, move := range played {
		fit := v.advance(&p, move)
		if fit < Following {
			break
		}
		// The moves of a perfect clear count only if it is completed.
		r.Pieces, r.Built = bits.OnesCount64(uint64(p.filled)), p.filled.contains(v.first)
		if fit == Finished {
			r.Pieces, r.Finished = i+1, true
			break
		}
	}
	return r
}
