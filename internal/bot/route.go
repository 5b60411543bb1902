package bot

import (
	"slices"

	"minofall/core"
)

// Handling returns the timing that a bot's seat is set up with. Its soft drop goes
// one row for a tap and to the floor when held, so a route can use either.
func Handling() core.Handling { return core.Handling{DAS: 167, ARR: 33, SDF: 10_000} }

// Step is one tap of a button, and where it leaves the piece. A tap of the soft drop is one row.
type Step struct {
	Button core.Button
	Piece  core.Piece
}

// Navigator lists moves and finds the buttons for them. The zero value is ready
// to use, by one goroutine at a time; it keeps its memory between calls.
type Navigator struct {
	generator
	trail   []waypoint
	visited visits
}

// visits is a set of waypoints: by spin, rotation and column, bit y for row y.
type visits [core.FullSpin + 1][4][maxWidth]uint64

// waypoint is a state of the piece, and the tap that first led to it.
type waypoint struct {
	spot
	spin   core.Spin
	button core.Button
	from   int
}

// face turns the generator to a sight's rules and gravity, and returns its stack.
func (g *generator) face(sight *Sight) stack {
	if g.geometry == nil || g.rules != sight.Rules {
		*g = generator{geometry: newGeometry(sight.Rules)}
	}
	s := stackOf(&sight.Rows, g.traits.Width)
	// A piece that hangs in the air under instant gravity shows that gravity is turned off.
	g.instant = sight.MicrosPerRow == 0 && g.survey(s, sight.Piece) && !g.floats(g.start)
	return s
}

// swap returns the piece that a hold would bring into play, if it is in sight and of another kind.
func (s *Sight) swap() (core.Piece, bool) {
	p := s.Held
	if p.Kind == core.Empty && len(s.Next) > 0 {
		p = s.Next[0]
	}
	return p, s.CanHold && p.Kind != core.Empty && p.Kind != s.Piece.Kind
}

// take surveys the piece of a kind that can be played now, and reports whether there is one.
func (n *Navigator) take(sight *Sight, kind core.Kind) bool {
	s := n.face(sight)
	if kind == sight.Piece.Kind {
		return n.survey(s, sight.Piece)
	}
	other, ok := sight.swap()
	return ok && other.Kind == kind && n.enter(s, other)
}

// Moves returns every move that can be made, with the hold and without.
func (n *Navigator) Moves(sight *Sight) (moves []Move) {
	for kind := core.I; kind <= core.L; kind++ {
		if n.take(sight, kind) {
			for _, p := range n.placements(nil) {
				moves = append(moves, n.moveOf(kind, p))
			}
		}
	}
	return moves
}

// Legal returns those of some moves that could be made if the piece did not fall:
// an outside bot is never told the gravity. Programs differ on what counts as a
// spin, so a move whose spin cannot be had is given one that can.
func (n *Navigator) Legal(sight Sight, moves []Move) (legal []Move) {
	sight.MicrosPerRow = max(sight.MicrosPerRow, 1)
	possible := n.Moves(&sight)
	for _, m := range moves {
		if !n.knows(m.Piece) {
			continue
		}
		found := -1
		for i, p := range possible {
			if p.Piece.Kind == m.Piece.Kind && n.cellsOf(p.Piece) == n.cellsOf(m.Piece) && (found < 0 || p.Spin == m.Spin) {
				found = i
			}
		}
		if found >= 0 && !slices.Contains(legal, possible[found]) {
			legal = append(legal, possible[found])
		}
	}
	return legal
}

// Route returns the fewest taps after which dropping the piece makes a move, or
// false if it is out of reach.
func (n *Navigator) Route(sight *Sight, move Move) ([]Step, bool) {
	if !n.take(sight, move.Piece.Kind) || !n.knows(move.Piece) {
		return nil, false
	}
	goal := n.cellsOf(move.Piece)
	n.trail, n.visited = n.trail[:0], visits{}
	n.visit(waypoint{spot: n.start, button: core.Hold, from: -1})
	for i := 0; i < len(n.trail); i++ {
		end := n.landed(n.trail[i])
		end.rotation = n.piece[end.rotation].twin
		if end.spot == goal && end.spin == move.Spin {
			return n.stepsTo(i, move.Piece.Kind != sight.Piece.Kind), true
		}
		n.branch(i)
	}
	return nil, false
}

// branch tries each button from a waypoint. The soft drop comes last, so that of
// two routes of one length the one that steers while the piece is high wins.
func (n *Navigator) branch(from int) {
	at := n.trail[from].spot
	turns := n.piece[at.rotation].turns
	for i := range turns {
		t := &turns[i]
		for j := range t.kicks {
			k := &t.kicks[j]
			if to := (spot{t.to, at.x + k.dx, at.y + k.dy}); n.fits(to) {
				n.visit(waypoint{to, n.spinAt(to, k), t.button, from})
				break
			}
			if t.fussy && j == 0 && n.refuses(t, at) {
				break
			}
		}
	}
	n.visit(waypoint{spot: spot{at.rotation, at.x - 1, at.y}, button: core.Left, from: from})
	n.visit(waypoint{spot: spot{at.rotation, at.x + 1, at.y}, button: core.Right, from: from})
	n.visit(waypoint{spot: spot{at.rotation, at.x, at.y - 1}, button: core.SoftDrop, from: from})
}

func (n *Navigator) visit(w waypoint) {
	if !n.fits(w.spot) {
		return
	}
	if n.instant {
		w = n.landed(w)
	}
	if rows := &n.visited[w.spin][w.rotation][w.x]; *rows>>w.y&1 == 0 {
		*rows |= 1 << w.y
		n.trail = append(n.trail, w)
	}
}

// landed returns a waypoint after a fall, which undoes a spin.
func (n *Navigator) landed(w waypoint) waypoint {
	for n.floats(w.spot) {
		w.y, w.spin = w.y-1, core.NoSpin
	}
	return w
}

func (n *Navigator) stepsTo(end int, hold bool) (steps []Step) {
	for i := end; i > 0 || (i == 0 && hold); i = n.trail[i].from {
		w := &n.trail[i]
		steps = append(steps, Step{w.button, n.moveOf(n.kind, w.with(w.spin)).Piece})
	}
	slices.Reverse(steps)
	return steps
}
