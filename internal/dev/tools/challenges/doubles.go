package main

import (
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// This file plays T-spin doubles and no other clear. A bag brings 28 cells and a double takes 20, so twenty
// fit only if nearly every T is used and no cell is left empty. So it stacks as people do for this: one well
// stays open, and the only cell that should be covered is that beside it, under the slot's roof.

const (
	fieldWidth, fieldHeight = 10, 20
)

type columns [fieldWidth]uint64

// line is some moves through the pieces in view, and where they lead.
type line struct {
	stack columns
	held  core.Kind
	next  int // in the queue
	first bot.Move
	// earned is for the moves, and value adds the stack's worth to it.
	earned, value int
}

type doublesSearch struct {
	rules      *core.Rules
	generator  *movegen.Generator
	placements []movegen.Placement
	lines      []line
	after      columns
}

func doubles(rules *core.Rules) strategy {
	s := doublesSearch{rules: rules, generator: movegen.NewGenerator(rules)}
	return func(game *core.Game) []bot.Move {
		state, _ := bot.StateOf(game)
		queue := []core.Kind{state.Piece.Kind}
		for _, p := range state.Next {
			queue = append(queue, p.Kind)
		}
		beam := []line{{stack: columns(state.Columns()), held: state.Held.Kind}}
		for range queue {
			longer := s.extend(beam, queue)
			if len(longer) == 0 {
				break
			}
			beam = longer
		}
		if beam[0].next == 0 {
			return nil
		}
		return []bot.Move{beam[0].first}
	}
}

// extend returns the best lines that are one piece longer, best first.
func (s *doublesSearch) extend(beam []line, queue []core.Kind) (best []line) {
	const indexBits = 20
	longer := s.lines[:0]
	for _, from := range beam {
		if from.next == len(queue) {
			longer = s.place(longer, from, from.held, core.Empty, from.next)
			continue
		}
		inPlay := queue[from.next]
		longer = s.place(longer, from, inPlay, from.held, from.next+1)
		switch {
		case from.held != core.Empty:
			longer = s.place(longer, from, from.held, inPlay, from.next+1)
		case from.next+1 < len(queue):
			longer = s.place(longer, from, queue[from.next+1], inPlay, from.next+2)
		}
	}
	s.lines = longer
	order := make([]int, len(longer)) // lines are too large to sort quickly
	for i := range order {
		order[i] = -longer[i].value<<indexBits | i
	}
	slices.Sort(order)
	seen := map[line]bool{}
	for _, key := range order {
		l := longer[key&(1<<indexBits-1)]
		if position := (line{stack: l.stack, held: l.held}); !seen[position] {
			seen[position], best = true, append(best, l)
		}
		if len(best) == beamWidth {
			break
		}
	}
	return best
}

// place appends a line for each placement of a piece that leaves the well open.
func (s *doublesSearch) place(lines []line, from line, kind, held core.Kind, next int) []line {
	const double, wastedT = 3000, -6000
	if kind == core.Empty || !s.generator.SpawnPiece(from.stack[:], s.rules.Entry(kind)) {
		return lines
	}
	s.placements = s.generator.Placements(s.placements[:0])
	for _, p := range s.placements {
		l := line{held: held, next: next, first: from.first, earned: from.earned}
		shape := &s.generator.Shapes(kind)[p.Rotation]
		cleared := movegen.Stack(s.after[:]).Lock(from.stack[:], shape, int(p.X), int(p.Y))
		switch {
		case core.OnlyTSpinDoubles.Includes(kind, core.Clear{Lines: cleared, Spin: p.Spin}):
			l.earned += double
		case cleared > 0 || p.Y >= fieldHeight:
			continue
		case kind == core.T:
			l.earned += wastedT
		}
		if s.after[well] != 0 {
			continue
		}
		l.stack = s.after
		if from.next == 0 {
			l.first = s.generator.MoveOf(kind, p)
		}
		l.value = l.earned + s.after.worth()
		lines = append(lines, l)
	}
	return lines
}

// slot returns the row in which the next T will lie flat, and whether it has its roof.
func (c *columns) slot() (row int, roofed bool) {
	high, low := max(c[well-1], c[well+1]), min(c[well-1], c[well+1])
	row = bits.Len64(movegen.HolesIn(high)) - 1
	if row > 0 && bits.Len64(low) <= row && high>>(row-1)&1 == 1 {
		return row, true
	}
	return max(bits.Len64(high), 1), false
}

// worth is higher for a flat stack whose next slot is nearly ready.
func (c *columns) worth() (value int) {
	row, roofed := c.slot()
	if roofed {
		value += roof - hole
	}
	var heights [fieldWidth]int
	for x, column := range c {
		heights[x] = bits.Len64(column)
		value += hole * bits.OnesCount64(movegen.HolesIn(column))
		switch x {
		case well:
		case well - 1, well + 1:
			value += missingCell * max(row-heights[x], 0)
		default:
			value += missingCell * max(row+1-heights[x], 0)
		}
		if x >= 3 && x < fieldWidth-3 {
			value += tooHigh * max(heights[x]-(fieldHeight-2), 0) // pieces spawn here
		}
	}
	for x := range fieldWidth - 1 {
		if x != well-1 && x != well {
			step := max(heights[x]-heights[x+1], heights[x+1]-heights[x])
			value += bump*step + cliff*max(step-2, 0)*step
		}
	}
	return value
}
