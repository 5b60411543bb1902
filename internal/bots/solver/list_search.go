package solver

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
)

// node is a position in a listing. Unlike cells, it holds a stack of any height.
type node struct {
	stack [MaxWidth]uint64
	// garbage has a bit for each row that holds some. cleared has one for each row of the diagram that has gone.
	garbage, cleared uint64
	// layout is a hash of where the pieces have gone, whatever their order.
	layout uint64
	// combo counts the pieces in a row that have cleared lines.
	combo int
}

// diagramRow returns the row of the diagram that is now at y.
func (n *node) diagramRow(y int) int {
	for gone := n.cleared; gone != 0 && bits.TrailingZeros64(gone) <= y; gone &= gone - 1 {
		y++
	}
	return y
}

// clearLines removes the full rows, and returns how many there were.
func (n *node) clearLines(width int) (lines int) {
	full := ^uint64(0)
	for _, column := range n.stack[:width] {
		full &= column
	}
	for ; full != 0; lines++ {
		y := bits.Len64(full) - 1
		under := movegen.Below(y)
		for x, column := range n.stack {
			n.stack[x] = column&under | column>>1&^under
		}
		n.garbage = n.garbage&under | n.garbage>>1&^under
		n.cleared |= 1 << n.diagramRow(y)
		full &= under
	}
	return lines
}

// mix is the finaliser of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// place returns the position after a placement, and how the attempt then stands.
func (l *lister) place(n *node, kind core.Kind, p movegen.Placement) (node, diagram.Tally) {
	after, piece := *n, uint64(kind)
	for left := uint64(l.shapes[kind][p.Rotation].cells); left != 0; left &= left - 1 {
		cell := bits.TrailingZeros64(left)
		x, y := int(p.X)+cell/MaxHeight, int(p.Y)+cell%MaxHeight
		after.stack[x] |= 1 << y
		piece = piece<<12 | uint64(x<<8|n.diagramRow(y))
	}
	after.layout += mix(piece)
	lines := after.clearLines(l.width)
	after.combo = min(lines, 1) * (n.combo + 1)
	return after, diagram.Tally{
		Piece: kind, Lines: l.linesAt(&after), FullRows: l.fullRows(), GarbageLeft: after.garbage != 0,
		Clear: core.Clear{Lines: lines, Spin: p.Spin, Combo: n.combo, Perfect: after.stack == [MaxWidth]uint64{}},
	}
}

func (l *lister) linesAt(n *node) int { return bits.OnesCount64(n.cleared) - l.fullRows() }

// expand tries both pieces that may be played next.
func (l *lister) expand(n *node, pieces queue) {
	l.tryFirst(n, pieces)
	if l.hold && pieces.rest() != 0 && pieces.swapped() != pieces {
		l.tryFirst(n, pieces.swapped())
	}
}

// tryFirst follows every placement of the first of some pieces.
func (l *lister) tryFirst(n *node, pieces queue) {
	kind, rest, left := pieces.first(), pieces.rest(), l.round.length-len(l.moves)-1
	copy(l.stack, n.stack[:])
	if l.stopped || !l.generator.SpawnPiece(l.stack, l.entries[kind]) {
		return
	}
	from := len(l.reachable)
	l.reachable = l.generator.Placements(l.reachable)
	for _, p := range l.reachable[from:] {
		// Once no more can be kept, it only matters whether a queue has a solution.
		if !l.visit() || (l.found.any && len(l.Solutions) == l.most && (l.More || l.most == 1)) {
			break
		}
		after, tally := l.place(n, kind, p)
		l.moves = append(l.moves, l.generator.MoveOf(kind, p))
		switch reached := l.problem.Goal.ReachedBy(tally); {
		case reached && left == 0:
			l.keep(after.layout)
		case !reached && left > 0 && l.isNew(&after, rest) && l.mayReachGoal(&after, rest, left):
			l.expand(&after, rest)
		}
		l.moves = l.moves[:len(l.moves)-1]
	}
	l.reachable = l.reachable[:from]
}

// isNew reports whether the round has yet to reach a position by another order. It may forget, which only costs time.
func (l *lister) isNew(n *node, pieces queue) bool {
	key := cells(n.layout+uint64(n.combo)) &^ yes
	if _, found := l.seen.load(key, uint64(pieces)); found {
		return false
	}
	l.seen.store(key, uint64(pieces), true)
	return true
}

// mayReachGoal is false only if so many more pieces cannot reach the goal.
func (l *lister) mayReachGoal(n *node, pieces queue, left int) bool {
	stack := movegen.Stack(n.stack[:l.width])
	switch goal := l.problem.Goal; goal.Kind {
	case diagram.PerfectClear:
		return l.mayClearAll(n, pieces, left)
	case diagram.TSpin:
		return pieces.supply().count(core.T) > 0 && stack.CellsToFill(goal.Count) <= 4*left
	case diagram.Quad:
		return pieces.supply().count(core.I) > 0 && stack.CellsToFill(4) <= 4*left
	case diagram.Lines:
		return stack.CellsToFill(goal.Count-l.linesAt(n)) <= 4*left
	case diagram.Combo:
		return n.combo+left >= goal.Count && stack.CellsToFill(goal.Count-n.combo) <= 4*left
	case diagram.Dig:
		return stack.Lacking(n.garbage) <= 4*left
	default:
		return false
	}
}

// mayClearAll asks the search for one perfect clear, so a listing enters no position that has none.
func (l *lister) mayClearAll(n *node, pieces queue, left int) bool {
	height := (movegen.Stack(n.stack[:]).Cells() + 4*left) / l.width
	var empty cells
	for x, column := range n.stack[:l.width] {
		if column>>height != 0 {
			return false
		}
		empty |= cells(^column&movegen.Below(height)) << (x * MaxHeight)
	}
	l.path = l.path[:0]
	return l.canClear(empty, height, pieces, false)
}
