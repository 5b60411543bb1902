package bot

import "minofall/core"

// Perft counts the ways to place a queue of pieces on an empty field, with no
// hold, no half turns and no gravity. Placements differ by their cells alone.
func Perft(rules *core.Rules, queue []core.Kind) (leaves int64) {
	g := &generator{geometry: geometryWith(rules, core.TurnCW, core.TurnCCW)}
	g.traits.Spins = false
	plies := make([]perftPly, len(queue))
	for i, kind := range queue {
		plies[i] = perftPly{piece: rules.Entry(kind), after: make(stack, g.traits.Width)}
	}
	if len(plies) == 0 {
		return 1
	}
	return perft(g, make(stack, g.traits.Width), plies)
}

// perftPly is one piece of the queue, with memory that every visit to its depth reuses.
type perftPly struct {
	piece      core.Piece
	placements []placement
	after      stack
}

func perft(g *generator, s stack, plies []perftPly) (leaves int64) {
	ply := &plies[0]
	switch {
	case !g.enter(s, ply.piece):
		return 0
	case len(plies) == 1:
		return int64(g.count())
	}
	ply.placements = g.placements(ply.placements[:0])
	for _, p := range ply.placements {
		ply.after.lock(s, &g.forms[ply.piece.Kind][p.rotation], int(p.x), int(p.y))
		leaves += perft(g, ply.after, plies[1:])
	}
	return leaves
}
