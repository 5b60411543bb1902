package movegen

import (
	"cmp"
	"slices"

	"minofall/core"
)

// Legal returns those of the given moves that could be made from where the piece spawns or from
// where it is, in their order. An outside bot is told neither the gravity nor how far the piece
// has fallen, so both are ignored.
func (f *Pathfinder) Legal(position Position, moves []Move) []Move {
	position.MicrosPerRow = max(position.MicrosPerRow, 1)
	possible := f.Moves(&position)
	position.Piece, position.CanHold = position.Rules.Entry(position.Piece.Kind), false
	return f.among(append(possible, f.Moves(&position)...), moves)
}

// InReach returns those of some legal moves that can be made from where the piece is, under its
// gravity. If there are none, it returns the nearest that the first move's piece can get to that move.
func (f *Pathfinder) InReach(position *Position, legal []Move) []Move {
	possible := f.Moves(position)
	if found := f.among(possible, legal); len(found) > 0 || len(legal) == 0 {
		return found
	}
	possible = slices.DeleteFunc(possible, func(m Move) bool { return m.Piece.Kind != legal[0].Piece.Kind })
	if len(possible) == 0 {
		return nil
	}
	miss := func(m Move) int { return distance(position.Rules, m.Piece, legal[0].Piece) }
	return []Move{slices.MinFunc(possible, func(a, b Move) int { return cmp.Compare(miss(a), miss(b)) })}
}

// among returns those of the moves that are possible, in their order. Programs disagree on what
// counts as a spin, so a move that claims an impossible spin is kept with a possible one.
func (f *Pathfinder) among(possible, moves []Move) (kept []Move) {
	g := &f.gen
	for _, m := range moves {
		if !g.hasShape(m.Piece) {
			continue
		}
		found := -1
		for i, p := range possible {
			sameCells := p.Piece.Kind == m.Piece.Kind &&
				g.canonicalLocationOf(p.Piece) == g.canonicalLocationOf(m.Piece)
			if sameCells && (found < 0 || (p.Spin == m.Spin && possible[found].Spin != m.Spin)) {
				found = i
			}
		}
		if found >= 0 && !slices.Contains(kept, possible[found]) {
			kept = append(kept, possible[found])
		}
	}
	return kept
}

// distance adds up how far each cell of one piece is from the same cell, in reading order, of another.
func distance(rules *core.Rules, a, b core.Piece) (sum int) {
	others := rules.Cells(b)
	for i, c := range rules.Cells(a) {
		dx, dy := c.X-others[i].X, c.Y-others[i].Y
		sum += max(dx, -dx) + max(dy, -dy)
	}
	return sum
}
