package opener

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
)

// Hand is the pieces that are left to play.
type Hand struct {
	// Queue holds the piece in play and those after it. When it runs out, the held piece is played.
	Queue []core.Kind
	Hold  core.Kind
	// HoldUsed says that the piece in play has come from a hold, and must be placed.
	HoldUsed bool
}

// play returns the hand after a piece of a kind has been placed, whether that takes a hold, and whether it can be done.
func (h Hand) play(kind core.Kind) (after Hand, held, ok bool) {
	switch {
	case len(h.Queue) == 0:
		return Hand{}, false, kind == h.Hold
	case kind == h.Queue[0]:
		return Hand{Queue: h.Queue[1:], Hold: h.Hold}, false, true
	case h.HoldUsed:
	case kind == h.Hold:
		return Hand{Queue: h.Queue[1:], Hold: h.Queue[0]}, true, true
	case h.Hold == core.Empty && len(h.Queue) > 1 && kind == h.Queue[1]:
		return Hand{Queue: h.Queue[2:], Hold: h.Queue[0]}, true, true
	}
	return h, false, false
}

// Step is one piece of a plan.
type Step struct {
	Move movegen.Move
	// Hold says that the step begins with a hold.
	Hold bool
	// Cells is where the piece goes in the field as it stands now, before the plan clears any line.
	Cells [4]core.Point
	// Stage counts the opener's shapes from zero. A perfect clear comes after the last.
	Stage int
	Lines int
	// Tucked says that the piece goes under an overhang, where a hard drop cannot take it.
	Tucked bool
}

// Plan is a way to finish a variation.
type Plan struct {
	Variation *Variation
	Steps     []Step
	effort    int
}

// What a plan avoids if it can. Each piece adds one.
const holdEffort, outOfTurnEffort, softDropEffort = 1, 3, 4

// option is a slot that can be filled next.
type option struct {
	slot   int
	move   movegen.Move
	effort int
}

// optionsAfter returns the slots that a piece can reach and rest in, once some are filled.
func (v *Variation) optionsAfter(filled slotSet) []option {
	if options, known := v.options[filled]; known {
		return options
	}
	var options []option
	field, cleared := v.stackOf(filled)
	current := v.slots[bits.TrailingZeros32(uint32(v.needed&^filled))].stage
	for i, s := range v.slots {
		if !v.isOpen(filled, i) {
			continue
		}
		s.cells = lowered(s.cells, cleared)
		if move, ok := v.book.reach(field, s); ok {
			o := option{slot: i, move: move, effort: 1}
			if field.covers(s.cells) {
				o.effort += softDropEffort
			}
			if s.stage > current {
				o.effort += outOfTurnEffort
			}
			options = append(options, o)
		}
	}
	if v.options == nil {
		v.options = map[slotSet][]option{}
	}
	v.options[filled] = options
	return options
}

// reach returns a move that fills a slot as it asks, with the least spin that will do.
func (b *Book) reach(field stack, s slot) (move movegen.Move, ok bool) {
	after := field
	after.fill(s.cells)
	lines := bits.OnesCount64(after.fullRows())
	if !b.gen.SpawnPiece(field[:], b.rules.Entry(s.kind)) {
		return move, false
	}
	var room [128]movegen.Placement
	for _, p := range b.gen.Placements(room[:0]) {
		m := b.gen.MoveOf(s.kind, p)
		if b.rules.Cells(m.Piece) == s.cells && s.accepts(m.Spin, lines) && (!ok || m.Spin < move.Spin) {
			move, ok = m, true
		}
	}
	return move, ok
}

// search finds the easiest order in which one hand fills some slots of a variation.
type search struct {
	*Variation
	goal slotSet
	// toPayOff goes on to the perfect clear, if the opener has one.
	toPayOff bool
	// anyOrder stops at the first order that works.
	anyOrder bool
	known    map[searchState]*continuation
}

type searchState struct {
	filled slotSet
	left   uint8 // pieces in the queue
	hold   core.Kind
}

// continuation is a linked list of moves, with the effort of them all. The last link has no move.
type continuation struct {
	move   movegen.Move
	stage  int
	effort int
	next   *continuation
}

// from returns the easiest way on, or nil if there is none.
func (s *search) from(filled slotSet, hand Hand) (best *continuation) {
	state := searchState{filled, uint8(len(hand.Queue)), hand.Hold}
	if known, ok := s.known[state]; ok {
		return known
	}
	if s.known == nil {
		s.known = map[searchState]*continuation{}
	}
	defer func() { s.known[state] = best }()

	if filled.contains(s.goal) {
		if s.toPayOff && s.Opener.perfectClear > 0 {
			field, _ := s.stackOf(filled)
			return s.perfectClear(progress{stack: field}, hand)
		}
		return &continuation{}
	}
	for _, o := range s.optionsAfter(filled) {
		after, held, ok := hand.play(o.move.Piece.Kind)
		if !ok || (!s.toPayOff && !s.goal.has(o.slot)) {
			continue
		}
		rest := s.from(filled.with(o.slot), after)
		if rest == nil {
			continue
		}
		effort := o.effort + rest.effort
		if held {
			effort += holdEffort
		}
		if best == nil || effort < best.effort {
			best = &continuation{o.move, s.slots[o.slot].stage, effort, rest}
		}
		if s.anyOrder {
			break
		}
	}
	return best
}

// Builds reports whether a first bag can build the variation's first shape.
func (v *Variation) Builds(bag []core.Kind) bool {
	s := search{Variation: v, goal: v.first, anyOrder: true}
	return s.from(0, Hand{Queue: bag}) != nil
}

// finishes reports whether a queue can take the variation from an empty field to its pay-off.
func (v *Variation) finishes(queue []core.Kind) bool {
	s := search{Variation: v, goal: v.needed, toPayOff: true, anyOrder: true}
	return s.from(0, Hand{Queue: queue}) != nil
}

// Easiest returns the easiest way to the pay-off of any of some variations, after the moves
// that have been played from an empty field. It returns false if there is no way.
func Easiest(variations []*Variation, played []movegen.Move, hand Hand) (best Plan, ok bool) {
	for _, v := range variations {
		p, fit := v.follow(played)
		if fit != Following {
			continue
		}
		var way *continuation
		if p.filled.contains(v.needed) {
			way = v.perfectClear(p, hand)
		} else {
			way = (&search{Variation: v, goal: v.needed, toPayOff: true}).from(p.filled, hand)
		}
		if way != nil && (!ok || way.effort < best.effort) {
			best, ok = Plan{v, v.steps(way, p.stack, hand), way.effort}, true
		}
	}
	return best, ok
}

// steps spells out a continuation from a stack and a hand.
func (v *Variation) steps(way *continuation, field stack, hand Hand) (steps []Step) {
	// drawn is the same stack with its full rows left in.
	drawn := field
	for ; way.next != nil; way = way.next {
		cells := v.book.rules.Cells(way.move.Piece)
		step := Step{Move: way.move, Stage: way.stage, Tucked: field.covers(cells)}
		step.Cells = raised(cells, drawn.fullRows())
		hand, step.Hold, _ = hand.play(way.move.Piece.Kind)
		field.fill(cells)
		drawn.fill(step.Cells)
		step.Lines = bits.OnesCount64(field.clear())
		steps = append(steps, step)
	}
	return steps
}
