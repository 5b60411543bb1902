package opener

import (
	"iter"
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
	// Stage counts the opener's shapes from zero. An ending comes after the last.
	Stage int
	Lines int
	// Tucked says that the piece goes under an overhang, where a hard drop cannot take it.
	Tucked bool
	// HalfTurn says that it cannot get there without one.
	HalfTurn bool
	// Aside says that it only has to keep out of the way of the last T-spin.
	Aside bool
}

// Plan is a way to finish a variation.
type Plan struct {
	Variation *Variation
	Steps     []Step
	effort    int
}

// What a plan avoids if it can. Each piece adds one.
const (
	holdEffort, outOfTurnEffort, softDropEffort = 1, 3, 4
	// These outweigh the rest, so that a plan prefers any pay-off to none, and then the follow-up of lowest rank.
	rankEffort, shortEffort = 100, 10_000
)

// halfTurnEffort makes a half turn the last resort, unless the player has asked for them.
func (b *Book) halfTurnEffort() int {
	if b.HalfTurns {
		return softDropEffort
	}
	return 2 * shortEffort
}

// option is a slot that can be filled next.
type option struct {
	slot   int
	move   movegen.Move
	effort int
	// halfTurn says that the move needs one.
	halfTurn bool
}

// optionsAfter returns the slots that a piece can reach and rest in, once some are filled.
func (v *Variation) optionsAfter(filled slotSet) []option {
	if options, known := v.options[filled]; known {
		return options
	}
	var options []option
	field, cleared := v.stackOf(filled)
	current := v.slots[bits.TrailingZeros64(uint64(v.needed&^filled))].stage
	for i, s := range v.slots {
		if !v.isOpen(filled, i) {
			continue
		}
		s.cells = lowered(s.cells, cleared)
		o, ok := option{slot: i, effort: 1}, false
		o.move, ok = v.book.reach(v.book.plain.gen, field, s)
		if !ok {
			o.move, o.halfTurn = v.book.reach(v.book.full.gen, field, s)
		}
		if field.covers(s.cells) {
			o.effort += softDropEffort
		}
		if s.stage > current {
			o.effort += outOfTurnEffort
		}
		if ok || o.halfTurn {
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
func (b *Book) reach(gen *movegen.Generator, field stack, s slot) (move movegen.Move, ok bool) {
	lines := field.linesWith(s.cells)
	for m := range b.moves(gen, field, s.kind) {
		if b.rules.Cells(m.Piece) == s.cells && s.accepts(m.Spin, lines) && (!ok || m.Spin < move.Spin) {
			move, ok = m, true
		}
	}
	return move, ok
}

// moves yields everywhere that a piece can lock.
func (b *Book) moves(gen *movegen.Generator, field stack, kind core.Kind) iter.Seq[movegen.Move] {
	return func(yield func(movegen.Move) bool) {
		if !gen.SpawnPiece(field[:], b.rules.Entry(kind)) {
			return
		}
		var room [128]movegen.Placement
		for _, p := range gen.Placements(room[:0]) {
			if !yield(gen.MoveOf(kind, p)) {
				return
			}
		}
	}
}

// search finds the easiest order in which one hand fills some slots of a variation.
type search struct {
	*Variation
	goal slotSet
	// toPayOff goes on to the ending, if the variation has one.
	toPayOff  bool
	halfTurns bool
	// anyOrder stops at the first order that works.
	anyOrder bool
	known    map[searchState]*continuation
}

type searchState struct {
	filled slotSet
	left   int // pieces in the queue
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
	state := searchState{filled, len(hand.Queue), hand.Hold}
	if known, ok := s.known[state]; ok {
		return known
	}
	if s.known == nil {
		s.known = map[searchState]*continuation{}
	}
	defer func() { s.known[state] = best }()

	if filled.contains(s.goal) {
		if s.toPayOff && s.hasEnding() {
			field, _ := s.stackOf(filled)
			return s.ending(progress{stack: field}, hand, s.halfTurns)
		}
		return &continuation{}
	}
	for _, o := range s.optionsAfter(filled) {
		after, held, ok := hand.play(o.move.Piece.Kind)
		if !ok || (o.halfTurn && !s.halfTurns) || (!s.toPayOff && !s.goal.has(o.slot)) {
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
		if o.halfTurn {
			effort += s.book.halfTurnEffort()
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
	s := search{Variation: v, goal: v.first, anyOrder: true, halfTurns: v.book.HalfTurns}
	return s.from(0, Hand{Queue: bag}) != nil
}

// finishes reports whether a hand can take the variation from its start to its pay-off.
func (v *Variation) finishes(hand Hand, halfTurns bool) bool {
	s := search{Variation: v, goal: v.needed, toPayOff: true, anyOrder: true, halfTurns: halfTurns}
	return s.from(0, hand) != nil
}

// Easiest returns the easiest way to the pay-off of any of some variations, after the moves
// that have been played from the start. It returns false if there is no way.
func Easiest(variations []*Variation, played []movegen.Move, hand Hand) (best Plan, ok bool) {
	for _, v := range variations {
		p, fit := v.follow(played)
		if fit != Following {
			continue
		}
		var way *continuation
		if p.filled.contains(v.needed) {
			way = v.ending(p, hand, true)
		} else {
			way = (&search{Variation: v, goal: v.needed, toPayOff: true, halfTurns: true}).from(p.filled, hand)
		}
		if way == nil {
			continue
		}
		effort := way.effort + rankEffort*v.rank
		if v.Short {
			effort += shortEffort
		}
		if !ok || effort < best.effort {
			best, ok = Plan{v, v.steps(way, p.stack, hand), effort}, true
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
		step.Aside = v.lastSpin > 0 && way.stage == v.endingStage() && way.next.next != nil
		step.HalfTurn = !v.book.reachesPlainly(field, way.move)
		field.fill(cells)
		drawn.fill(step.Cells)
		step.Lines = bits.OnesCount64(field.clear())
		steps = append(steps, step)
	}
	return steps
}

// reachesPlainly reports whether a move can be made without a half turn. Its spin matters only to a T that clears.
func (b *Book) reachesPlainly(field stack, move movegen.Move) bool {
	s := slot{kind: move.Piece.Kind, cells: b.rules.Cells(move.Piece)}
	s.lines = field.linesWith(s.cells)
	s.anyLines = s.kind != core.T || move.Spin != core.FullSpin || field.isClearedBy(s.cells)
	_, ok := b.reach(b.plain.gen, field, s)
	return ok
}
