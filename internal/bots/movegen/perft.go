package movegen

import "minofall/core"

// Perft counts the ways to place a queue of pieces on an empty field, with no hold,
// no half turns and no gravity. Placements that cover the same cells count as one.
// The counts can be compared with other programs', which tests the generator.
func Perft(rules *core.Rules, queue []core.Kind) (leaves int64) {
	g := &Generator{geometry: newGeometry(rules, core.TurnCW, core.TurnCCW)}
	g.traits.Spins, g.traits.AllSpins = false, false
	plies := make([]perftPly, len(queue))
	for i, kind := range queue {
		plies[i] = perftPly{piece: rules.Entry(kind), after: make(Stack, g.traits.Width)}
	}
	if len(plies) == 0 {
		return 1
	}
	return perft(g, make(Stack, g.traits.Width), plies)
}

// perftPly is one piece of the queue, with memory that every visit to its depth reuses.
type perftPly struct {
	piece      core.Piece
	placements []Placement
	after      Stack
}

func perft(g *Generator, s Stack, plies []perftPly) (leaves int64) {
	ply := &plies[0]
	switch {
	case !g.SpawnPiece(s, ply.piece):
		return 0
	case len(plies) == 1:
		return int64(g.count())
	}
	ply.placements = g.Placements(ply.placements[:0])
	for _, p := range ply.placements {
		ply.after.Lock(s, &g.shapes[ply.piece.Kind][p.Rotation], int(p.X), int(p.Y))
		leaves += perft(g, ply.after, plies[1:])
	}
	return leaves
}
