package movegen

import (
	"slices"

	"minofall/core"
)

// Step is one tap of a button, and where it leaves the piece. A tap of the soft drop moves it one row.
type Step struct {
	Button core.Button
	Piece  core.Piece
}

// Move returns the step as a move that takes no time. Unlike a press, that acts at once under any rules.
func (s Step) Move() core.Move {
	return [...]core.Move{
		core.Left: core.MoveLeft, core.Right: core.MoveRight, core.SoftDrop: core.MoveDown,
		core.HardDrop: core.MoveHard, core.TurnCW: core.MoveCW, core.TurnCCW: core.MoveCCW,
		core.TurnHalf: core.MoveHalf, core.Hold: core.MoveHold,
	}[s.Button]
}

// Pathfinder lists a position's moves and finds the buttons for them. The zero value
// is ready to use, by one goroutine at a time. It reuses its memory between calls.
type Pathfinder struct {
	gen Generator
	// nodes is the queue of the breadth-first search. Nodes stay in it, so that a route can be traced back.
	nodes   []routeNode
	visited visitedSet
}

// visitedSet is indexed by spin, rotation and column, and has bit y for row y.
type visitedSet [core.FullSpin + 1][4][MaxWidth]uint64

// routeNode is a state of the piece, with the tap that first led to it and the index of the node before.
type routeNode struct {
	location
	spin   core.Spin
	button core.Button
	parent int
}

// selectPiece gives the generator the piece of a kind, either the one in play or the
// one that a hold brings. It reports whether there is such a piece and it fits.
func (f *Pathfinder) selectPiece(position *Position, kind core.Kind) bool {
	if f.gen.geometry == nil || f.gen.rules != position.Rules {
		f.gen = *NewGenerator(position.Rules)
	}
	s := f.gen.Prepare(position)
	if kind == position.Piece.Kind {
		return f.gen.SetPiece(s, position.Piece)
	}
	other, ok := position.pieceAfterHold()
	return ok && other.Kind == kind && f.gen.SpawnPiece(s, other)
}

// Moves returns every move that can be made, with the hold and without.
func (f *Pathfinder) Moves(position *Position) (moves []Move) {
	for kind := core.I; kind <= core.L; kind++ {
		if f.selectPiece(position, kind) {
			for _, p := range f.gen.Placements(nil) {
				moves = append(moves, f.gen.MoveOf(kind, p))
			}
		}
	}
	return moves
}

// Route returns the fewest taps that, followed by a hard drop, make a move.
// It returns false if the move cannot be reached.
func (f *Pathfinder) Route(position *Position, move Move) ([]Step, bool) {
	g := &f.gen
	if !f.selectPiece(position, move.Piece.Kind) || !g.hasShape(move.Piece) {
		return nil, false
	}
	goal := g.canonicalLocationOf(move.Piece)
	f.nodes, f.visited = f.nodes[:0], visitedSet{}
	f.visit(routeNode{location: g.start, button: core.Hold, parent: -1})
	for i := 0; i < len(f.nodes); i++ {
		end := f.dropped(f.nodes[i])
		end.rotation = g.piece[end.rotation].canonical
		if end.location == goal && end.spin == move.Spin {
			return f.stepsTo(i, move.Piece.Kind != position.Piece.Kind), true
		}
		f.expand(i)
	}
	return nil, false
}

// expand tries each button from a node. The soft drop comes last, so that among
// equally short routes the one that moves the piece while it is still high wins.
func (f *Pathfinder) expand(parent int) {
	g, at := &f.gen, f.nodes[parent].location
	turns := g.piece[at.rotation].turns
	for i := range turns {
		t := &turns[i]
		for j := range t.kicks {
			k := &t.kicks[j]
			if to := (location{t.to, at.x + k.dx, at.y + k.dy}); g.fits(to) {
				f.visit(routeNode{to, g.spinAt(to, k), t.button, parent})
				break
			}
			if t.centreColumnRule && j == 0 && g.centreColumnForbids(t, at) {
				break
			}
		}
	}
	f.visit(routeNode{location: location{at.rotation, at.x - 1, at.y}, button: core.Left, parent: parent})
	f.visit(routeNode{location: location{at.rotation, at.x + 1, at.y}, button: core.Right, parent: parent})
	f.visit(routeNode{location: location{at.rotation, at.x, at.y - 1}, button: core.SoftDrop, parent: parent})
}

func (f *Pathfinder) visit(n routeNode) {
	if !f.gen.fits(n.location) {
		return
	}
	if f.gen.InstantGravity {
		n = f.dropped(n)
	}
	if rows := &f.visited[n.spin][n.rotation][n.x]; *rows>>n.y&1 == 0 {
		*rows |= 1 << n.y
		f.nodes = append(f.nodes, n)
	}
}

// dropped returns a node after the piece has fallen as far as it can. Any fall cancels a spin.
func (f *Pathfinder) dropped(n routeNode) routeNode {
	for f.gen.canFall(n.location) {
		n.y, n.spin = n.y-1, core.NoSpin
	}
	return n
}

// stepsTo traces the route to a node. The first node is a step only if the route begins with a hold.
func (f *Pathfinder) stepsTo(end int, hold bool) (steps []Step) {
	for i := end; i > 0 || (i == 0 && hold); i = f.nodes[i].parent {
		n := &f.nodes[i]
		steps = append(steps, Step{n.button, f.gen.MoveOf(f.gen.kind, n.withSpin(n.spin)).Piece})
	}
	slices.Reverse(steps)
	return steps
}

// Place makes a placement by any route, and reports whether there is one.
func (f *Pathfinder) Place(game *core.Game, move Move) bool {
	position, _ := PositionOf(game)
	route, found := f.Route(&position, move)
	if !found {
		return false
	}
	for _, step := range route {
		game.Do(step.Move(), nil)
	}
	game.Do(core.MoveHard, nil)
	return true
}

// AwaitPiece lets time pass until a piece is in play, or the game is over.
func AwaitPiece(game *core.Game) {
	for _, inPlay := game.Piece(); !inPlay && !game.Over(); _, inPlay = game.Piece() {
		game.Advance(1, nil)
	}
}

// MovesFor returns the moves that make some placements in turn, from where a game stands.
// It stops at one that cannot be reached, and then returns false.
func MovesFor(game core.Game, placements []Move) (moves []core.Move, all bool) {
	var finder Pathfinder
	for _, placement := range placements {
		AwaitPiece(&game)
		position, inPlay := PositionOf(&game)
		if !inPlay {
			return moves, false
		}
		route, found := finder.Route(&position, placement)
		if !found {
			return moves, false
		}
		from := len(moves)
		for _, step := range route {
			moves = append(moves, step.Move())
		}
		moves = append(moves, core.MoveHard)
		for _, move := range moves[from:] {
			game.Do(move, nil)
		}
	}
	return moves, true
}
